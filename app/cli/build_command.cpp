#include "app/cli/report.h"
#include "core/index/draft.h"
#include "core/index/folder.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

std::string_view actionName(BuildAction action) {
    constexpr std::array kNames{"create", "replace", "extend", "nothing"};
    return kNames.at(static_cast<std::size_t>(action));
}

Json planJson(const BuildPlan& plan) {
    Json stages = Json::array();
    for (const StageEstimate& stage : plan.stages)
        stages.push_back({{"name", stageName(stage.stage)}, {"seconds", stage.seconds}});
    Json disks = Json::array();
    for (const DiskNeed& disk : plan.disks)
        disks.push_back(
            {{"place", disk.place.native()}, {"needed", disk.needed}, {"free", disk.free}});
    return {{"index", plan.output.native()},
            {"action", actionName(plan.action)},
            {"n", plan.input.n},
            {"n_is_exact", plan.input.exact},
            {"preparation", preparationJson(plan.input.preparation)},
            {"width", plan.engine.width},
            {"chunks", plan.engine.chunks},
            {"chunk_size", plan.engine.chunkSize},
            {"budget", plan.budget},
            {"threads", plan.threads},
            {"seconds", plan.seconds},
            {"stages", stages},
            {"disks", disks},
            {"kept_bytes", plan.keptBytes},
            {"notes", plan.notes}};
}

void printPlan(const BuildPlan& plan) {
    const InputSurvey& input = plan.input;
    printFact("Index", plan.output.native());
    printFact("Action", actionName(plan.action));
    printFact("Text", !input.exact && input.n == 0
                          ? "of a length that shows only once it is read"
                          : fmt::format("{}{}", input.exact ? "" : "about ", formatSize(input.n)));
    printFact("Input", describePreparation(input.preparation));
    printFact("Budget", fmt::format("{}, {} thread{}", formatSize(plan.budget), plan.threads,
                                    plan.threads == 1 ? "" : "s"));
    if (plan.engine.chunks > 0)
        printFact("Chunks",
                  fmt::format("{} of {}, for {}-byte entries", formatCount(plan.engine.chunks),
                              formatSize(plan.engine.chunkSize), plan.engine.width));
    for (const DiskNeed& disk : plan.disks)
        printFact("Disk", fmt::format("{} needed, {} free in {}", formatSize(disk.needed),
                                      formatSize(disk.free), disk.place.native()));
    std::vector<std::string_view> stages;
    stages.reserve(plan.stages.size());
    for (const StageEstimate& stage : plan.stages)
        stages.push_back(stageName(stage.stage));
    if (!stages.empty())
        printFact("Time", fmt::format("about {} ({})", formatDuration(plan.seconds),
                                      fmt::join(stages, ", ")));
    for (const std::string& note : plan.notes)
        printFact("Note", note);
}

class BuildCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("INPUT", input_, "A file or a folder, or - for standard input").required();
        arguments.addSize("MEMORY_LIMIT", request_.budget, "The same as -m");
        arguments.addBudget(request_.budget).excludes("MEMORY_LIMIT");
        arguments.add("--lcp", request_.lcp, "Also build the LCP array");
        arguments.add("--verify", request_.verify, "Check the arrays against the text");
        arguments.add("-o,--output", request_.output, "The index folder (default: INPUT.suffixes)");
        arguments.add("--add", added_, "One more file or folder, for a collection; may repeat");
        arguments.addFormat(format_, "auto unpacks and reads FASTA; bytes takes files as they are");
        arguments.addThreads(threads_);
        arguments.add("--temp", request_.temp,
                      "Where scratch space goes (default: beside the index)");
        arguments.addSize("--chunk-size", request_.chunkSize,
                          "Symbols in a chunk (default: as the budget allows)");
        arguments.add("--width", width_, "Bytes an entry (default: the fewest that fit)");
        arguments.oneOf({"4", "5", "8"});
        arguments.add("--sorter", sorter_, "What sorts each chunk").oneOf({"divsufsort", "sais"});
        arguments.add("--cross-check", request_.crossCheck,
                      "Compare two independent builders on the text");
        arguments.add("--force", request_.force,
                      "Rebuild a current index, or replace another input's");
        arguments.add("--dry-run", dryRun_, "Print the plan and write nothing");
    }

    ExitCode run(const Console& console) override {
        const BuildPlan plan = planBuild(request());
        if (dryRun_) {
            console.json ? console.print(planJson(plan)) : printPlan(plan);
            return ExitCode::Done;
        }
        for (const std::string& note : plan.notes)
            console.note(note);
        Job job(plan.budget, plan.threads);
        BuildResult result;
        try {
            console.watch(job, [&] { result = runBuild(plan, job); });
        } catch (...) {
            noteKeptWork(console, plan.output);
            throw;
        }
        if (result.manifest.preparation.copied)
            console.note(describePreparation(result.manifest.preparation));
        return reportBuild(console, result);
    }

private:
    BuildRequest request() const {
        if (request_.chunkSize == 0)
            throw Error(ErrorKind::Refused,
                        "A chunk holds at least one symbol. Give --chunk-size 1 or more.");
        BuildRequest request = request_;
        request.inputs = added_;
        request.inputs.insert(request.inputs.begin(), input_);
        request.threads = threads_;
        if (width_ > 0)
            request.width = width_;
        if (!sorter_.empty())
            request.sorter = sorter_ == "sais" ? ChunkSorter::Sais : ChunkSorter::Divsufsort;
        request.format = format_.value_or(InputFormat::Auto);
        return request;
    }

    static void noteKeptWork(const Console& console, const std::filesystem::path& output) {
        if (!readCheckpoint(output).empty())
            console.note(
                fmt::format("{} of unfinished work is kept in {}. The same command goes on "
                            "from it; \"suffixscope discard\" removes it.",
                            formatSize(keptBytes(output)), workFolderOf(output).native()));
    }

    BuildRequest request_;
    std::filesystem::path input_;
    std::vector<std::filesystem::path> added_;
    std::optional<InputFormat> format_;
    std::string sorter_;
    std::uint64_t threads_ = 0;
    std::uint64_t width_ = 0;
    bool dryRun_ = false;
};

const bool registeredBuild =
    registerCommand<BuildCommand>(10, "build", "Build the suffix array of a file or a collection");

} // namespace
} // namespace suffixscope::cli
