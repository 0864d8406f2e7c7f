#include "app/cli/report.h"
#include "core/index/draft.h"
#include "core/query/statistics.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

Json summaryJson(const Index& index) {
    const std::optional<Summary> summary = loadSummary(index);
    if (!summary)
        return {};
    std::vector<std::uint64_t> counts;
    for (std::size_t byte = 0; byte < kByteValues; ++byte)
        counts.push_back(summary->bucket(byte).size());
    Json figures{{"alphabet_size", summary->alphabetSize()},
                 {"entropy", summary->entropy()},
                 {"byte_counts", counts}};
    if (const auto runs = bwtRuns(index))
        figures["bwt_runs"] = *runs;
    if (const std::optional<LcpSummary>& lcp = summary->lcp) {
        const __uint128_t distinct = summary->distinctSubstrings();
        figures["longest_lcp"] = lcp->longest;
        figures["mean_lcp"] = summary->meanLcp();
        figures["distinct_substrings"] = distinct >> 64 == 0
                                             ? Json(static_cast<std::uint64_t>(distinct))
                                             : Json(static_cast<double>(distinct));
        for (int digits = 0; digits <= std::bit_width(lcp->longest); ++digits)
            figures["lcp_histogram"].push_back({{"from", lcpClassBounds(digits)[0]},
                                                {"to", lcpClassBounds(digits)[1]},
                                                {"rows", lcp->histogram[digits]}});
    }
    return figures;
}

Json indexJson(const Index& index) {
    const Manifest& manifest = index.manifest();
    Json inputs = Json::array();
    for (const InputRecord& input : manifest.inputs)
        inputs.push_back({{"path", input.path.native()},
                          {"size", input.fingerprint.size},
                          {"xxh3_128", input.fingerprint.hash}});
    return {{"index", index.folder().native()},
            {"format_version", kFormatVersion},
            {"n", manifest.n},
            {"width", manifest.width},
            {"lcp_width", manifest.lcpWidth > 0 ? Json(manifest.lcpWidth) : Json()},
            {"inputs", inputs},
            {"preparation", preparationJson(manifest.preparation)},
            {"documents", index.documents().size()},
            {"imported_from", manifest.importedFrom.empty() ? Json() : Json(manifest.importedFrom)},
            {"verdict", verdictJson(manifest.verdict)},
            {"statistics", summaryJson(index)},
            {"build", statisticsJson(manifest.statistics)},
            {"kept_bytes", keptBytes(index.folder())}};
}

void printIndex(const Index& index) {
    const Manifest& manifest = index.manifest();
    const BuildStatistics& build = manifest.statistics;
    std::uint64_t bytes = 0;
    for (const auto& listed : manifest.files)
        bytes += listed.second.size;
    printFact("Index", fmt::format("{} ({})", index.folder().native(), formatSize(bytes)));
    for (const InputRecord& input : manifest.inputs)
        printFact("Input",
                  fmt::format("{} ({})",
                              input.kind == InputKind::Pipe ? "a pipe" : input.path.native(),
                              formatSize(input.fingerprint.size)));
    printFact("Text", describePreparation(manifest.preparation));
    if (index.isCollection())
        printFact(index.isFasta() ? "Records" : "Documents", formatCount(index.documents().size()));
    if (manifest.preparation.leftOut > 0)
        printFact("Left out", formatCount(manifest.preparation.leftOut) +
                                  " (hidden folders, indexes, links to folders and special files)");
    printFact("Suffixes",
              fmt::format("{}, {} bytes each", formatCount(manifest.n), manifest.width));
    printFact("LCP", manifest.lcpWidth > 0 ? fmt::format("{} bytes each", manifest.lcpWidth)
                                           : "none; \"suffixscope lcp\" adds it");
    printFact(manifest.failedCheck() ? "FAILED" : "Verified",
              manifest.verdict ? manifest.verdict->message
                               : "not yet; \"suffixscope verify\" checks it");
    if (const std::optional<Summary> summary = loadSummary(index))
        for (const Statistic& statistic : listStatistics(index, *summary))
            printFact(statistic.name, statistic.value);
    if (!manifest.importedFrom.empty())
        printFact("Imported", manifest.importedFrom);
    else
        printFact("Built", fmt::format("in {} as {} chunk{}, with at most {} of a {} budget",
                                       formatDuration(build.seconds), formatCount(build.chunks),
                                       build.chunks == 1 ? "" : "s", formatSize(build.peakMemory),
                                       formatSize(build.budget)));
    if (const std::uint64_t kept = keptBytes(index.folder()); kept > 0)
        printFact("Unfinished", fmt::format("a build keeps {}; \"suffixscope discard\" removes it",
                                            formatSize(kept)));
}

class InfoCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.addIndex(index_); }

    ExitCode run(const Console& console) override {
        const Index index = console.open(index_);
        console.json ? console.print(indexJson(index)) : printIndex(index);
        return ExitCode::Done;
    }

private:
    std::filesystem::path index_;
};

const bool registeredInfo = registerCommand<InfoCommand>(50, "info", "Describe an index");

} // namespace
} // namespace suffixscope::cli
