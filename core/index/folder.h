#pragma once

#include <filesystem>
#include <string_view>

namespace suffixscope {

// Where indexes stand, and what may be done to a folder.

/// Marks a work folder, and carries its lock.
inline constexpr const char* kLockFile = "suffixscope.lock";
/// Starts the name of scratch space that lies outside the work folder.
inline constexpr const char* kScratchPrefix = "suffixscope-scratch-";

/// Absolute. A link keeps its own name, so that its index stands beside it.
std::filesystem::path inputPath(const std::filesystem::path& path);
/// INPUT.suffixes
std::filesystem::path folderBeside(const std::filesystem::path& input);
/// The folder that INDEX means: itself, or the one beside it. Absolute; it need not exist.
std::filesystem::path resolveIndexFolder(const std::filesystem::path& path);
/// A name near `folder` that is not taken: "a.import.suffixes", then "a.import-2.suffixes".
std::filesystem::path unusedFolder(const std::filesystem::path& folder, std::string_view tag);
/// INDEX.partial, where a successor is made.
std::filesystem::path workFolderOf(const std::filesystem::path& folder);

enum class FolderContent { Nothing, Index, Other }; ///< an empty folder holds Nothing
/// A damaged index is still an index.
FolderContent folderContent(const std::filesystem::path& folder);
/// Throws Error unless an index may be put there: the place is writable and holds no Other.
void requireUsableOutput(const std::filesystem::path& folder);

} // namespace suffixscope
