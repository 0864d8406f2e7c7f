#pragma once

#include "core/pipeline/plan.h"

namespace suffixscope {

/// How far a build has come. It is never synced, since nothing that it names is trusted unchecked.
struct Checkpoint {
    BuildRequest request;     ///< with absolute paths
    std::uint64_t budget = 0; ///< the default varies from run to run, and the chunks with it
    Manifest manifest{};      ///< of the prepared text; lcpWidth is set once lcp.bin is written
    std::string layout{};     ///< the chunks that the engine's pieces were made for
    bool suffixArrayWritten = false;
};

std::string formatCheckpoint(const Checkpoint& checkpoint);
/// Empty where there is none, or a damaged one.
std::optional<Checkpoint> loadCheckpoint(const std::filesystem::path& output);

} // namespace suffixscope
