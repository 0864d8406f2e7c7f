#pragma once

#include "core/pipeline/plan.h"

namespace suffixscope {

struct BuildResult {
    /// The plan's output; after a failed check, a folder of its own that keeps the evidence.
    std::filesystem::path folder;
    Manifest manifest{};              ///< see failedCheck()
    BuildStatistics statistics{};     ///< of this run, even where it only added to an index
    std::vector<std::string> notes{}; ///< sentences beyond the plan's: resumed, started afresh
};

/// Does what the plan says, on a Job(plan.budget, plan.threads), which it finishes. Throws Error
/// or Cancelled; the earlier index is then intact, and the same request goes on from what was done.
BuildResult runBuild(const BuildPlan& plan, Job& job);

/// Adds the LCP array to an index that has none. Refuses an index that is damaged or failed
/// its check. `index` here and below is the folder, or the input that it stands beside.
BuildResult addLcp(const std::filesystem::path& index, Job& job,
                   const std::filesystem::path& temp = {}, bool verify = true);

/// The request that makes this index anew, in place.
BuildRequest rebuildRequest(const std::filesystem::path& index);

struct UnfinishedBuild {
    BuildRequest request; ///< plan and run it to go on
    std::uint64_t bytes = 0;
};
std::optional<UnfinishedBuild> findUnfinished(const std::filesystem::path& index);
/// Removes what an unfinished build kept, and returns its size. The index itself stays.
std::uint64_t discardUnfinished(const std::filesystem::path& index);

} // namespace suffixscope
