// count and locate
#include "app/cli/command.h"
#include "app/cli/pattern_file.h"
#include "core/base/escape.h"
#include "core/io/system_call.h"
#include "core/query/compare.h"
#include "core/query/reading.h"
#include "core/query/search.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

void declareSearchOptions(Arguments& arguments, SearchOptions& options) {
    arguments.add("--hex", options.hex, "Patterns are hexadecimal, such as \"7f 45 4c 46\"")
        .add("-i,--ignore-case", options.ignoreCase, "Letters match in either case")
        .add("--reverse-complement", options.reverseComplement,
             "Also find a nucleotide pattern's reverse complement");
}

void writeResults(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        throw ioError(IoOperation::Write, "standard output", errno);
}

class CountCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_)
            .add("PATTERN", typed_, "Put -- before a pattern that starts with a dash")
            .add("--patterns", file_, "A file with one pattern a line, or - for standard input");
        declareSearchOptions(arguments, options_);
    }

    ExitCode run(const Console& console) override {
        if (typed_.empty() && file_.empty())
            throw Error(ErrorKind::Refused, "Give a pattern, or a file of them with --patterns.");
        const Index index = console.open(index_);
        index.requireRightArrays();
        Job job;
        std::vector<Pattern> batch;
        std::vector<std::uint64_t> all;
        const auto flush = [&] {
            const std::vector<std::uint64_t> counts = countEach(index, batch, job);
            if (console.json)
                all.insert(all.end(), counts.begin(), counts.end());
            else if (!counts.empty())
                writeResults(fmt::format("{}\n", fmt::join(counts, "\n")));
            batch.clear();
        };
        for (const std::string& pattern : typed_)
            batch.push_back(parsePattern(pattern, options_, index.isFasta()));
        if (!file_.empty())
            forEachPattern(file_, options_, index.isFasta(),
                           [&, bytes = 0UL](Pattern pattern) mutable {
                               bytes += sizeof pattern + 64 + pattern.length;
                               batch.push_back(std::move(pattern));
                               if (bytes >= kBatchBytes) {
                                   flush();
                                   bytes = 0;
                               }
                           });
        flush();
        if (console.json)
            console.print({{"counts", all}});
        return ExitCode::Done;
    }

private:
    /// The more patterns are sorted together, the more probes they share.
    static constexpr std::uint64_t kBatchBytes = 16 * kMiB;

    std::filesystem::path index_;
    std::vector<std::string> typed_;
    std::filesystem::path file_;
    SearchOptions options_;
};

class LocateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_)
            .add("PATTERN", typed_, "Put -- before a pattern that starts with a dash")
            .required()
            .add("--limit", limit_, "Print the first N hits only")
            .add("--from", from_, "Start at this position of the text, for the next page of hits");
        declareSearchOptions(arguments, options_);
    }

    ExitCode run(const Console& console) override {
        const Index index = console.open(index_);
        Job job;
        const Matches matches = search(index, parsePattern(typed_, options_, index.isFasta()), job);
        DocumentCursor documents(index);
        // The JSON is streamed too, since it may hold more hits than fit in memory.
        std::string text =
            console.json ? fmt::format(R"({{"count": {}, "hits": [)", matches.count) : "";
        const char* separator = "\n  ";
        locate(index, matches, from_, limit_, job, [&](std::span<const Hit> hits) {
            for (const Hit hit : hits) {
                const Document* document =
                    index.isCollection() ? &documents.at(hit.position) : nullptr;
                if (console.json)
                    addObject(text += std::exchange(separator, ",\n  "), hit, document);
                else
                    addLine(text, hit, document);
            }
            writeResults(text);
            text.clear();
        });
        writeResults(text + (console.json ? "\n]}\n" : ""));
        return ExitCode::Done;
    }

private:
    void addLine(std::string& text, Hit hit, const Document* document) const {
        if (document != nullptr)
            text += escapeBytes(asBytes(document->name)) + '\t';
        const fmt::format_int offset(hit.position - (document != nullptr ? document->begin : 0));
        text.append(offset.data(), offset.size());
        if (options_.reverseComplement)
            text += hit.reverse ? "\t-" : "\t+";
        text += '\n';
    }

    void addObject(std::string& text, Hit hit, const Document* document) const {
        text += R"({"position": )" + fmt::to_string(hit.position);
        if (document != nullptr)
            text += fmt::format(R"(, "document": {}, "offset": {})", jsonText(document->name),
                                hit.position - document->begin);
        if (options_.reverseComplement)
            text += hit.reverse ? R"(, "strand": "-")" : R"(, "strand": "+")";
        text += '}';
    }

    std::filesystem::path index_;
    std::string typed_;
    std::uint64_t limit_ = kUnlimited;
    std::uint64_t from_ = 0;
    SearchOptions options_;
};

const bool registeredCount =
    registerCommand<CountCommand>(70, "count", "Count each pattern's occurrences");
const bool registeredLocate =
    registerCommand<LocateCommand>(80, "locate", "List a pattern's occurrences in text order");

} // namespace
} // namespace suffixscope::cli
