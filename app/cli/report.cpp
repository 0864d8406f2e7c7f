#include "app/cli/report.h"

#include "core/base/escape.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {

void printFact(std::string_view label, std::string_view value) {
    fmt::print("{}", factLine(label, value));
}

Json statisticsJson(const BuildStatistics& statistics) {
    Json stages = Json::array();
    for (const StageSeconds& stage : statistics.stages)
        stages.push_back({{"name", stage.name}, {"seconds", stage.seconds}});
    return {{"chunks", statistics.chunks},
            {"budget", statistics.budget},
            {"threads", statistics.threads},
            {"seconds", statistics.seconds},
            {"peak_memory", statistics.peakMemory},
            {"peak_temp_disk", statistics.peakTempDisk},
            {"peak_open_files", statistics.peakOpenFiles},
            {"io_bytes", statistics.ioBytes},
            {"resumed", statistics.resumed},
            {"stages", stages}};
}

Json verdictJson(const std::optional<Verdict>& verdict) {
    if (!verdict)
        return nullptr;
    return {{"ok", verdict->ok},
            {"cause", verdict->cause.empty() ? Json() : Json(verdict->cause)},
            {"message", verdict->message},
            {"finding_count", verdict->findingCount}};
}

Json preparationJson(const Preparation& preparation) {
    return {
        {"copied", preparation.copied},
        {"compression", preparation.compression.empty() ? Json() : Json(preparation.compression)},
        {"fasta", preparation.fasta},
        {"left_out", preparation.leftOut},
        {"description", describePreparation(preparation)}};
}

ExitCode reportBuild(const Console& console, const BuildResult& result) {
    const Manifest& manifest = result.manifest;
    const BuildStatistics& run = result.statistics;
    for (const std::string& note : result.notes)
        console.note(note);
    if (console.json) {
        Json object{{"index", result.folder.native()},
                    {"n", manifest.n},
                    {"width", manifest.width},
                    {"lcp_width", manifest.lcpWidth > 0 ? Json(manifest.lcpWidth) : Json()},
                    {"verdict", verdictJson(manifest.verdict)}};
        object.update(statisticsJson(run));
        object["notes"] = result.notes;
        console.print(object);
    } else {
        printFact("Index", result.folder.native());
        printFact("Suffixes", fmt::format("{}{}", formatCount(manifest.n),
                                          manifest.lcpWidth > 0 ? ", with LCP" : ""));
        if (manifest.verdict)
            printFact(manifest.failedCheck() ? "FAILED" : "Verified", manifest.verdict->message);
        if (run.stages.empty())
            printFact("Up to date", "Nothing was missing. --force on `build` makes it anew.");
        else
            printFact("Took", fmt::format("{}, with at most {} of memory and {} of scratch space",
                                          formatDuration(run.seconds), formatSize(run.peakMemory),
                                          formatSize(run.peakTempDisk)));
    }
    return manifest.failedCheck() ? ExitCode::WrongArray : ExitCode::Done;
}

} // namespace suffixscope::cli
