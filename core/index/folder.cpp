#include "core/index/folder.h"

#include "core/base/error.h"
#include "core/index/manifest.h"
#include "core/io/file_system.h"

#include <fmt/core.h>

namespace suffixscope {

namespace fs = std::filesystem;

fs::path inputPath(const fs::path& path) {
    const fs::path named = path.has_filename() ? path : path.parent_path();
    if (named.filename() == "." || named.filename() == "..")
        return realPath(named);
    return realPath(named.parent_path()) / named.filename();
}

fs::path folderBeside(const fs::path& input) {
    return realPath(inputPath(input).native() + ".suffixes");
}

fs::path workFolderOf(const fs::path& folder) {
    return folder.native() + ".partial";
}

fs::path resolveIndexFolder(const fs::path& path) {
    fs::path real = realPath(path);
    if (statusOf(real / kLockFile).exists())
        return real.replace_extension();
    const auto taken = [](const fs::path& folder) {
        return folderContent(folder) == FolderContent::Index ||
               statusOf(workFolderOf(folder) / kLockFile).exists();
    };
    if (taken(real))
        return real;
    const fs::path beside = folderBeside(path);
    return statusOf(real).isFile() || taken(beside) ? beside : real;
}

fs::path unusedFolder(const fs::path& folder, std::string_view tag) {
    const std::string_view ending = folder.extension() == ".suffixes" ? ".suffixes" : "";
    const std::string stem = folder.native().substr(0, folder.native().size() - ending.size());
    for (unsigned number = 1;; ++number) {
        fs::path name = fmt::format("{}.{}{}{}", stem, tag,
                                    number > 1 ? fmt::format("-{}", number) : "", ending);
        if (!statusOf(name, Links::Keep).exists())
            return name;
    }
}

FolderContent folderContent(const fs::path& folder) {
    if (!statusOf(folder, Links::Keep).exists())
        return FolderContent::Nothing;
    if (!statusOf(folder).isFolder())
        return FolderContent::Other;
    if (!statusOf(folder / kManifestFile).isFile()) {
        std::error_code error;
        return fs::is_empty(folder, error) ? FolderContent::Nothing : FolderContent::Other;
    }
    // Other programs write an index.json too. Ours names its format; where that is destroyed,
    // the folder's name and the array must both speak for it.
    const bool ours =
        readSmallFile(folder / kManifestFile, 4096).contains("suffixscope-index") ||
        (folder.extension() == ".suffixes" && statusOf(folder / kSuffixArrayFile).isFile());
    return ours ? FolderContent::Index : FolderContent::Other;
}

void requireUsableOutput(const fs::path& folder) {
    const auto refuse = [](const fs::path& path, std::string_view reason) {
        throw Error(ErrorKind::Refused, fmt::format("{} {}", path.native(), reason),
                    Remedy::ChooseOutput);
    };
    const PathStatus status = statusOf(folder);
    if (status.error == ENAMETOOLONG || statusOf(workFolderOf(folder)).error == ENAMETOOLONG)
        refuse(folder, "is too long a name. Choose another output folder (-o).");
    if (folderContent(folder) == FolderContent::Other)
        refuse(folder, "exists and is not an index, so it will not be replaced. Choose another "
                       "output folder (-o).");
    const fs::path above = nearestExisting(folder.parent_path());
    for (const fs::path& place : {above, nearestExisting(folder)})
        if (!isWritableFolder(place))
            refuse(place, "is not a folder that can be written to. Choose another place for the "
                          "index (-o).");
    if (status.exists() && status.device != statusOf(above).device)
        refuse(folder, "is a mount point, which cannot be replaced in one step. Choose a folder "
                       "inside it (-o).");
}

} // namespace suffixscope
