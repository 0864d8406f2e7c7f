#include "core/pipeline/schedule.h"

#include "core/base/entries.h"
#include "core/base/error.h"
#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/io/file_system.h"
#include "core/io/process.h"
#include "core/lcp/lcp.h"
#include "core/verify/check.h"

#include <fmt/core.h>

#include <algorithm>

namespace suffixscope {
namespace {

// Seconds a byte.
constexpr double kHashPace = 0.3e-9;
constexpr double kCopyPace = 2e-9;
constexpr double kUnpackPace = 6e-9;
constexpr double kCrossCheckPace = 100e-9;
constexpr double kFinishPace = 0.3e-9;
/// Syncing an index, however small.
constexpr double kFinishSeconds = 0.008;

double preparePace(const Preparation& preparation) {
    return !preparation.copied               ? kHashPace
           : preparation.compression.empty() ? kCopyPace
                                             : kUnpackPace;
}

void requireRoom(const DiskNeed& disk) {
    if (disk.needed > disk.free)
        throw Error(ErrorKind::Resource,
                    fmt::format("This needs {} of disk space in {}, and only {} is free. Free some "
                                "space, or choose another place (-o, --temp).",
                                formatSize(disk.needed), disk.place.native(),
                                formatSize(disk.free)),
                    Remedy::FreeDisk);
}

} // namespace

EngineOptions engineOptionsOf(const BuildPlan& plan) {
    return {.budget = plan.budget,
            .threads = plan.threads,
            .chunkSize = plan.request.chunkSize,
            .width = plan.request.width,
            .sorter = plan.request.sorter};
}

void surveyDisks(BuildPlan& plan) {
    const std::filesystem::path home = nearestExisting(plan.output.parent_path());
    plan.disks = {{home, 0, freeSpace(home) + plan.keptBytes}};
    if (plan.request.temp.empty())
        return;
    const std::filesystem::path temp = nearestExisting(realPath(plan.request.temp));
    if (!isWritableFolder(temp))
        throw Error(ErrorKind::Refused,
                    fmt::format("{} is not a folder that can be written to. Choose another place "
                                "for scratch space (--temp).",
                                temp.native()),
                    Remedy::ChooseOutput);
    if (statusOf(temp).device == statusOf(home).device)
        return;
    const std::uint64_t keptAtHome = std::min(plan.keptBytes, diskUsage(workFolderOf(plan.output)));
    plan.disks[0].free -= plan.keptBytes - keptAtHome;
    plan.disks.push_back({temp, 0, freeSpace(temp) + plan.keptBytes - keptAtHome});
}

void scheduleFor(BuildPlan& plan, std::uint64_t n) {
    const BuildRequest& request = plan.request;
    const auto length = static_cast<double>(n);
    std::uint64_t written = 0;
    std::uint64_t scratch = 0;
    std::uint64_t peak = 0;
    const auto addArray = [&](unsigned width, std::uint64_t scratchBeside) {
        written += n * width;
        peak = std::max(peak, written + scratchBeside);
        // On another disk, scratch data lacks the room that its array takes only later.
        if (scratchBeside > 0)
            scratch = std::max(scratch, scratchBeside + n * width);
    };
    plan.stages.clear();
    if (plan.action != BuildAction::Extend) {
        plan.engine = planEngine(n, engineOptionsOf(plan));
        plan.stages.push_back({Stage::Prepare, length * preparePace(plan.input.preparation)});
        plan.stages.insert(plan.stages.end(), plan.engine.stages.begin(), plan.engine.stages.end());
        written = plan.input.preparation.copied ? n : 0;
        addArray(plan.engine.width, plan.engine.scratchBytes);
    }
    if (request.lcp) {
        const LcpPlan lcp = planLcp(n, plan.budget, plan.threads);
        plan.stages.push_back({Stage::Lcp, lcp.seconds});
        addArray(entryWidthFor(n), lcp.scratchBytes);
    }
    if (request.verify)
        plan.stages.push_back({Stage::Verify, estimateCheckSeconds(n, request.lcp, plan.threads)});
    if (request.crossCheck)
        plan.stages.push_back({Stage::CrossCheck, length * kCrossCheckPace});
    plan.stages.push_back(
        {Stage::Finish, kFinishSeconds + static_cast<double>(written) * kFinishPace});

    plan.seconds = 0;
    for (const StageEstimate& stage : plan.stages)
        plan.seconds += stage.seconds;
    plan.disks.back().needed = scratch;
    plan.disks.front().needed = plan.disks.size() == 1 ? peak : written;
    std::ranges::for_each(plan.disks, requireRoom);
}

bool sameInputs(const std::vector<InputRecord>& first, const std::vector<InputRecord>& second) {
    return std::ranges::equal(first, second, [](const InputRecord& one, const InputRecord& other) {
        return one.kind != InputKind::Pipe && realPath(one.path) == realPath(other.path);
    });
}

void planExtension(BuildPlan& plan, const Manifest& current) {
    BuildRequest& request = plan.request;
    plan.input.n = plan.engine.n = current.n;
    plan.input.exact = true;
    plan.input.preparation = current.preparation;
    plan.engine.width = current.width;
    request.lcp = request.lcp && current.lcpWidth == 0;
    request.verify = request.verify && (request.lcp || !current.verified());
    const bool lacking = request.lcp || request.verify || request.crossCheck;
    plan.action = lacking ? BuildAction::Extend : BuildAction::Nothing;
    if (!lacking)
        return;
    if (!readCheckpoint(plan.output).empty())
        throw Error(ErrorKind::Refused,
                    fmt::format("An unfinished build of {} is kept. Finish it (--force) or discard "
                                "it before adding to the index.",
                                plan.output.native()));
    scheduleFor(plan, current.n);
}

} // namespace suffixscope
