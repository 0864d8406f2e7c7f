// `verify` and `import`, which take the same arrays and give the same report.
#include "app/cli/report.h"
#include "core/diagnose/diagnose.h"
#include "core/pipeline/diagnosis.h"
#include "core/pipeline/diagnosis_report.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

constexpr std::uint64_t kFindingsInText = 10;
constexpr std::uint64_t kFindingsInJson = 1000;

Json findingJson(const Finding& finding, const std::optional<Parting>& parting) {
    Json object{{"kind", findingKindName(finding.kind)}, {"row", finding.row}};
    const auto add = [&](const char* name, std::optional<std::uint64_t> value) {
        if (value)
            object[name] = static_cast<std::int64_t>(*value);
    };
    add("position", finding.position);
    add("expected", finding.expected);
    add("found", finding.found);
    add("other_row", finding.otherRow);
    add("other_position", finding.otherPosition);
    if (parting)
        object["offset"] = parting->offset;
    return object;
}

class CheckingCommand : public Command {
protected:
    void declareChecking(Arguments& arguments, bool required) {
        arguments.add("--text", request_.text, "The text that another program's array is for");
        if (required)
            arguments.required();
        arguments.add("--sa", request_.arrays.suffixArray,
                      "That array: a file in any known layout, or a folder of numbered parts");
        if (required)
            arguments.required();
        arguments.add("--lcp", request_.arrays.lcp, "Its LCP array")
            .add("--width", width_, "Bytes an entry, where the contents cannot tell")
            .between(1, 8)
            .add("--lcp-width", lcpWidth_, "The same for the LCP array")
            .between(1, 8)
            .addFormat(format_, "How to read the text; as bytes by default")
            .addBudget(budget_)
            .add("--temp", request_.temp, "Where scratch files go")
            .add("--limit", limit_, "How many findings to list; 10, or 1000 with --json")
            .add("--skip", skip_, "How many findings to pass before listing");
    }

    const CheckRequest& request() {
        request_.arrays.width = width_;
        request_.arrays.lcpWidth = lcpWidth_;
        request_.format = format_.value_or(InputFormat::Raw);
        return request_;
    }

    ExitCode check(const Console& console, const std::function<VerifyResult(Job&)>& work) const {
        Job job(budget_.value_or(defaultBudget()));
        VerifyResult result;
        console.watch(job, [&] { result = work(job); });
        const bool hasFolder = result.index && !result.index->isInPlace();
        if (console.json) {
            Json object = verdictJson(result.verdict);
            if (hasFolder)
                object["index"] = result.index->folder().native();
            printWithFindings(object, result, job);
        } else {
            if (hasFolder && !request_.text.empty())
                printFact("Index", result.index->folder().native());
            writeReport(result, skip_, limit_.value_or(kFindingsInText), job,
                        [](std::string_view text) { fmt::print("{}", text); });
        }
        return result.verdict.ok ? ExitCode::Done : ExitCode::WrongArray;
    }

    bool hasArrayOptions() const {
        return !request_.text.empty() || !request_.arrays.suffixArray.empty() ||
               !request_.arrays.lcp.empty() || width_ || lcpWidth_ || format_;
    }

private:
    /// The findings are streamed, since any number may be asked for.
    void printWithFindings(Json& object, const VerifyResult& result, Job& job) const {
        if (result.index) {
            const Index& index = *result.index;
            object["n"] = index.size();
            if (!index.manifest().importedFrom.empty())
                object["array"] = index.manifest().importedFrom;
            if (!result.verdict.cause.empty())
                object["mend"] = mendFor(result.verdict.cause);
            const std::optional<FindingList> list = findingsOf(index);
            for (std::size_t kind = 0; kind < kFindingKinds; ++kind)
                object["counts"][std::string(findingKindName(FindingKind(kind)))] =
                    list ? list->counts().byKind[kind] : 0;
        }
        std::string head = jsonText(object);
        head.pop_back();
        fmt::print("{},\"findings\":[", head);
        std::string_view separator;
        if (result.index)
            forEachFinding(*result.index, skip_, limit_.value_or(kFindingsInJson), job,
                           [&](const Finding& finding, const auto& parting) {
                               fmt::print("{}{}", std::exchange(separator, ","),
                                          findingJson(finding, parting).dump());
                           });
        fmt::print("]}}\n");
    }

    CheckRequest request_;
    std::optional<std::uint64_t> width_;
    std::optional<std::uint64_t> lcpWidth_;
    std::optional<InputFormat> format_;
    std::optional<std::uint64_t> budget_;
    std::optional<std::uint64_t> limit_;
    std::uint64_t skip_ = 0;
};

class VerifyCommand final : public CheckingCommand {
public:
    void declare(Arguments& arguments) override {
        arguments.add("INDEX", index_, "An index folder, or the input that it stands beside");
        declareChecking(arguments, false);
        arguments.add("--strict", strict_, "Fail an array that has a sentinel row");
    }

    ExitCode run(const Console& console) override {
        CheckRequest foreign = request();
        foreign.arrays.strict = strict_;
        if (index_.empty() ? foreign.text.empty() || foreign.arrays.suffixArray.empty()
                           : hasArrayOptions())
            throw Error(ErrorKind::Refused,
                        "Give either an INDEX alone, or another program's array with both --text "
                        "and --sa.");
        return check(console, [&](Job& job) {
            return index_.empty() ? verifyArrays(foreign, job)
                                  : verifyIndex(index_, job, foreign.temp);
        });
    }

private:
    std::filesystem::path index_;
    bool strict_ = false;
};

class ImportCommand final : public CheckingCommand {
public:
    void declare(Arguments& arguments) override {
        declareChecking(arguments, true);
        arguments.add("-o,--output", output_, "The index folder; beside the text by default");
    }

    ExitCode run(const Console& console) override {
        return check(console, [&](Job& job) { return importArrays(request(), output_, job); });
    }

private:
    std::filesystem::path output_;
};

const bool registeredVerify = registerCommand<VerifyCommand>(
    20, "verify", "Check arrays against their text, and explain a failure");
const bool registeredImport =
    registerCommand<ImportCommand>(30, "import", "Make an index from another program's arrays");

} // namespace
} // namespace suffixscope::cli
