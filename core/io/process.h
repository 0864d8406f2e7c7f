#pragma once

#include <cstdint>
#include <filesystem>

namespace suffixscope {

// Figures from the operating system; none is an estimate.

struct ResidentMemory {
    std::uint64_t now = 0;
    std::uint64_t peak = 0; ///< since the process began
};
ResidentMemory residentMemory();

/// What could be allocated without swapping, within any container's limit.
std::uint64_t availableMemory();
/// Cores that this process may run on.
unsigned availableCores();

std::uint64_t openDescriptors();
std::uint64_t descriptorLimit();
/// Disk space that the files below `folder` take, open ones with no name included.
std::uint64_t diskUsage(const std::filesystem::path& folder);

} // namespace suffixscope
