#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace suffixscope {

inline constexpr std::uint64_t kKiB = 1024;
inline constexpr std::uint64_t kMiB = 1024 * kKiB;
inline constexpr std::uint64_t kGiB = 1024 * kMiB;

/// Reads "4096", "512M", "512 MiB" or "1.5g", in powers of 1024. Throws Error otherwise.
std::uint64_t parseSize(std::string_view text);

/// "512 MiB", "1.27 GiB", "12 bytes".
std::string formatSize(std::uint64_t bytes);
/// Whole mebibytes, rounded up, as a person would type them: "48M".
std::string formatBudget(std::uint64_t bytes);
/// "1,048,576".
std::string formatCount(std::uint64_t count);
/// "12 ms", "4.2 s", "3 min 05 s", "2 h 10 min".
std::string formatDuration(double seconds);

} // namespace suffixscope
