#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace suffixscope {

// Names and folders. Failures throw Error, and tests can inject them.

struct PathStatus {
    std::filesystem::file_type type = std::filesystem::file_type::not_found;
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< nanoseconds since 1970
    std::uint64_t device = 0;
    unsigned mode = 0;
    bool owned = false; ///< by this user
    int error = 0;      ///< why it was not found

    bool exists() const { return error == 0; }
    bool isFile() const { return type == std::filesystem::file_type::regular; }
    bool isFolder() const { return type == std::filesystem::file_type::directory; }
};

enum class Links { Follow, Keep };
PathStatus statusOf(const std::filesystem::path& path, Links links = Links::Follow);

/// Absolute, with every link resolved, as far as the path exists.
std::filesystem::path realPath(const std::filesystem::path& path);
/// Whether `path` is `folder` or lies below it. Both are real paths.
bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);
/// The path itself, or the nearest folder above it that exists.
std::filesystem::path nearestExisting(std::filesystem::path path);
bool isWritableFolder(const std::filesystem::path& path);
std::uint64_t freeSpace(const std::filesystem::path& path);
/// Sixteen random hexadecimal digits.
std::string randomName();

/// Sorted. Empty where the folder does not exist.
std::vector<std::string> namesIn(const std::filesystem::path& folder);
/// Makes the folders above it too. One that exists is left as it is.
void makeFolder(const std::filesystem::path& folder, unsigned mode = 0777);
void renamePath(const std::filesystem::path& from, const std::filesystem::path& to);
/// Swaps two names in one step. False where the file system cannot.
bool exchangePaths(const std::filesystem::path& first, const std::filesystem::path& second);
/// Follows no link. What does not exist is no failure.
void removeTree(const std::filesystem::path& path);

/// Empty where the file does not exist. Reads at most `limit` bytes.
std::string readSmallFile(const std::filesystem::path& path, std::uint64_t limit = 16 << 20);
/// Readers see the old content or the new, never a part. Not synced.
void replaceSmallFile(const std::filesystem::path& path, std::string_view content);

} // namespace suffixscope
