#include "app/cli/report.h"
#include "core/index/export.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <unistd.h>

namespace suffixscope::cli {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_)
            .add("--what", array_, "The array: isa is the inverse of sa")
            .required()
            .oneOf(arrays_)
            .add("--as", format_, "The format; raw, little-endian entries by default")
            .oneOf(formats_)
            .add("--width", width_, "Bytes an entry; any that the values fit in")
            .between(1, 8)
            .add("--sentinel", request_.sentinel, "Add the row of the empty suffix")
            .add("-o,--output", output_, "The file to write, or - for standard output")
            .required()
            .addBudget(budget_)
            .add("--temp", request_.temp, "Where scratch files go");
    }

    ExitCode run(const Console& console) override {
        request_.array = ExportArray(std::ranges::find(arrays_, array_) - arrays_.begin());
        request_.format = ExportFormat(std::ranges::find(formats_, format_) - formats_.begin());
        request_.width = width_;
        const bool piped = output_ == "-";
        if (piped && console.json)
            throw Error(ErrorKind::Refused, "--json and -o - both need standard output. Drop one.");
        if (piped && request_.format != ExportFormat::Csv && ::isatty(STDOUT_FILENO) == 1)
            throw Error(ErrorKind::Refused, "Raw bytes could garble the terminal. Redirect the "
                                            "output, name a file (-o), or use --as csv.");
        if (piped && request_.temp.empty())
            request_.temp = std::filesystem::temp_directory_path();
        const Index index = console.open(index_);
        Job job(budget_.value_or(defaultBudget()));
        ExportResult result;
        console.watch(job, [&] {
            result = piped ? exportArray(index, request_, job,
                                         [](std::string_view bytes) { fmt::print("{}", bytes); })
                           : exportArray(index, request_, output_, job);
            job.finish();
        });
        if (!piped)
            report(console, result);
        else if (result.primaryIndex)
            fmt::print(stderr, "Primary index: {}\n", *result.primaryIndex);
        return ExitCode::Done;
    }

private:
    void report(const Console& console, const ExportResult& result) const {
        if (console.json) {
            Json object{{"output", output_.native()},
                        {"entries", result.entries},
                        {"width", result.width > 0 ? Json(result.width) : Json()},
                        {"bytes", result.bytes}};
            if (result.primaryIndex)
                object["primary_index"] = *result.primaryIndex;
            return console.print(object);
        }
        printFact("Exported", fmt::format("{}: {} entries in {}", output_.native(),
                                          formatCount(result.entries), formatSize(result.bytes)));
        if (result.primaryIndex)
            printFact("Primary index", std::to_string(*result.primaryIndex));
    }

    // In the order of their enumerations.
    const std::vector<std::string> arrays_{"sa", "lcp", "bwt", "isa"};
    const std::vector<std::string> formats_{"raw", "npy", "csv"};

    std::filesystem::path index_;
    std::filesystem::path output_;
    std::string array_;
    std::string format_ = "raw";
    std::optional<std::uint64_t> width_;
    std::optional<std::uint64_t> budget_;
    ExportRequest request_;
};

const bool registeredExport = registerCommand<ExportCommand>(
    100, "export", "Write the suffix array, LCP array, BWT or inverse for another program");

} // namespace
} // namespace suffixscope::cli
