#pragma once

#include <filesystem>

namespace suffixscope {

class Job;

enum class PathKind {
    Missing,
    Index,      ///< an index folder or one of its files, in whatever state
    Indexed,    ///< a file or folder with a current index beside it
    Unfinished, ///< an input, or a work folder, of a build that can go on
    File,       ///< to be indexed
    Folder,     ///< to be indexed
};

struct ClassifiedPath {
    PathKind kind = PathKind::Missing;
    std::filesystem::path index{}; ///< the folder that its index has, or would have
};

/// What a dropped path is. May hash the file, so keep it off a window's thread. `job` can cancel
/// the hashing; nothing else is thrown.
ClassifiedPath classifyPath(const std::filesystem::path& path, Job* job = nullptr);

} // namespace suffixscope
