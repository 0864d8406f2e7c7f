#pragma once

#include "core/external/plan.h"
#include "core/input/prepare.h"

namespace suffixscope {

struct BuildRequest {
    /// Files, folders, pipes or "-". More than one file makes a collection.
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output{}; ///< by default beside the first input
    std::filesystem::path temp{};   ///< by default beside the output
    std::optional<std::uint64_t> budget{};
    unsigned threads = 0; ///< 0 means one per core
    std::optional<std::uint64_t> chunkSize{};
    std::optional<unsigned> width{};
    ChunkSorter sorter = EngineOptions{}.sorter;
    InputFormat format = InputFormat::Auto;
    bool lcp = false;
    bool verify = false;
    bool crossCheck = false;
    bool force = false; ///< rebuild a current index, or replace another input's
};

enum class BuildAction {
    Create,
    Replace, ///< the index there is stale or damaged, or the request forces it
    Extend,  ///< the index is current, and lacks the LCP array or a check
    Nothing, ///< the index is current and complete
};

struct DiskNeed {
    std::filesystem::path place;
    std::uint64_t needed = 0;
    std::uint64_t free = 0; ///< with what an unfinished build holds there
};

/// What a build will do, as plain values.
struct BuildPlan {
    BuildRequest request;
    InputSurvey input{}; ///< the size of the text, and how it will be prepared
    std::filesystem::path output{};
    BuildAction action = BuildAction::Create;
    std::uint64_t budget = 0;
    unsigned threads = 1;
    EnginePlan engine{}; ///< chunks and width; made again once an estimated n is known
    std::vector<StageEstimate> stages{}; ///< all of them, in order
    double seconds = 0;
    std::vector<DiskNeed> disks{};    ///< the output's, then the scratch space's if it is another
    std::uint64_t keptBytes = 0;      ///< of an unfinished build, which this one may go on from
    std::vector<std::string> notes{}; ///< sentences for the person
};

/// Writes nothing, and is quick unless it has to hash an input to see whether an index is current.
/// Throws Error with a Remedy for whatever can be known to fail: ChooseOutput where there is no
/// place beside the input, RaiseBudget, FreeDisk. `job` can cancel the hashing.
BuildPlan planBuild(const BuildRequest& request, Job* job = nullptr);

} // namespace suffixscope
