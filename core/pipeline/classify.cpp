#include "core/pipeline/classify.h"

#include "core/index/folder.h"
#include "core/index/freshness.h"
#include "core/index/index.h"
#include "core/pipeline/checkpoint.h"

namespace suffixscope {

ClassifiedPath classifyPath(const std::filesystem::path& path, Job* job) {
    const PathStatus status = statusOf(path);
    if (!status.exists())
        return {};
    ClassifiedPath found{status.isFolder() ? PathKind::Folder : PathKind::File};
    try {
        const std::filesystem::path real = realPath(path);
        const std::string name = real.filename();
        const bool part = name == kManifestFile || name == kSuffixArrayFile || name == kLcpFile ||
                          isTextFile(name);
        const std::filesystem::path folder = part ? real.parent_path() : real;
        if (folderContent(folder) == FolderContent::Index)
            return {PathKind::Index, folder};
        found.index =
            statusOf(real / kLockFile).exists() ? resolveIndexFolder(real) : folderBeside(path);
        if (loadCheckpoint(found.index))
            return {PathKind::Unfinished, found.index};
        Index::open(path, job);
        found.kind = PathKind::Indexed;
    } catch (const Error&) {
        // No index, or one that a build will replace.
    }
    return found;
}

} // namespace suffixscope
