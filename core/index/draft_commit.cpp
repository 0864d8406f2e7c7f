// From a finished draft to the index, such that a crash at any point loses nothing.
#include "core/index/draft.h"

#include "core/index/fingerprint.h"
#include "core/index/folder.h"
#include "core/index/index_error.h"
#include "core/index/work_folder.h"
#include "core/job/job.h"
#include "core/job/parallel.h"

#include <sys/stat.h>

#include <algorithm>
#include <set>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

void writeDurably(const fs::path& path, std::string_view content) {
    File file(path, File::Mode::Replace);
    file.write(0, content.data(), content.size());
    file.sync();
}

/// In pieces, so that progress shows and a cancel is heard.
void flushToDisk(const fs::path& path, Job& job) {
    constexpr std::uint64_t kPiece = 16 * kMiB;
    File file(path);
    for (std::uint64_t done = 0, size = file.size(); done < size; done += kPiece) {
        file.startSync(done, kPiece);
        job.advance(std::min(kPiece, size - done));
    }
    file.sync();
}

/// Nothing where the manifest cannot be read.
std::optional<std::set<std::string>> filesListedIn(const fs::path& folder) {
    try {
        std::set<std::string> names{kManifestFile};
        for (const auto& listed : readManifest(folder).files)
            names.insert(listed.first);
        return names;
    } catch (const IndexError&) {
        return std::nullopt;
    }
}

bool isIndexFileName(const std::string& name) {
    const std::set<std::string> names{kManifestFile, kSuffixArrayFile, kLcpFile,
                                      kTextFile,     kDocumentsFile,   kNamesFile,
                                      kSummaryFile,  kFindingsFile};
    return names.contains(name);
}

/// Whether everyone may pass through this folder and all above it.
bool isOpenToAll(const fs::path& folder) {
    for (fs::path step = realPath(folder); (statusOf(step).mode & S_IXOTH) != 0;
         step = step.parent_path())
        if (!step.has_relative_path())
            return true;
    return false;
}

bool isPublic(const InputRecord& input) {
    fs::path passed = realPath(input.path).parent_path();
    bool readable = input.kind != InputKind::Pipe && (statusOf(input.path).mode & S_IROTH) != 0 &&
                    isOpenToAll(passed);
    if (readable && input.kind == InputKind::Folder)
        forEachFileOf(input, [&](const fs::path& file, const PathStatus& status) {
            readable = readable && (status.mode & S_IROTH) != 0 &&
                       (file.parent_path() == passed || isOpenToAll(file.parent_path()));
            passed = file.parent_path();
        });
    return readable;
}

/// The arrays give the text away, so an index is no more public than its inputs.
void restrictLikeInputs(const fs::path& folder, const fs::path& replaced,
                        const Manifest& manifest) {
    const PathStatus old = statusOf(replaced);
    // Where it fails, the file system has no permissions.
    if (!std::ranges::all_of(manifest.inputs, isPublic))
        ::chmod(folder.c_str(), S_IRWXU);
    else if (old.exists())
        ::chmod(folder.c_str(), old.mode);
}

} // namespace

void IndexDraft::seal(Manifest& manifest, Job& job, const std::function<void()>& alongside,
                      const std::set<std::string>& hashes) {
    std::vector<std::function<void()>> tasks;
    std::set<std::string> taken{kManifestFile};
    std::uint64_t bytes = 0;
    const auto takeNewFiles = [&] {
        for (const std::string& name : namesIn(folder_)) {
            if (!taken.insert(name).second)
                continue;
            const fs::path path = folder_ / name;
            const PathStatus status = statusOf(path);
            Fingerprint& listed = manifest.files[name];
            tasks.emplace_back([path, &job] { flushToDisk(path, job); });
            bytes += hashes.contains(name) ? 2 * status.size : status.size;
            if (!listed.hash.empty())
                continue;
            listed = {status.size, status.modified};
            if (hashes.contains(name))
                continue;
            tasks.emplace_back(
                [path, &listed, &job] { listed.hash = hashOf({path}, &job, Progress::Counted); });
            bytes += status.size;
        }
    };
    const auto runTasks = [&] {
        // The one thread more only waits for the disk.
        parallelFor(std::min(job.threads(), 3U) + 1, tasks.size(),
                    [&](std::uint64_t task, unsigned) { tasks[task](); });
        tasks.clear();
    };
    if (alongside)
        tasks.push_back(alongside);
    takeNewFiles();
    job.begin(Stage::Finish, bytes);
    runTasks();
    takeNewFiles();
    runTasks();
    std::erase_if(manifest.files,
                  [&](const auto& listed) { return !taken.contains(listed.first); });
}

void IndexDraft::commit(const Manifest& manifest, const fs::path& elsewhere) {
    const fs::path place = elsewhere.empty() ? target_ : elsewhere;
    requireUsableOutput(place);
    const std::string text = formatManifest(manifest, place);
    const bool replacing = folderContent(place) == FolderContent::Index;
    restrictLikeInputs(folder_, place, manifest);
    writeDurably(folder_ / kManifestFile, text);
    File(folder_).sync();
    replaceSmallFile(work_ / kSealedEntry, text);
    if (replacing)
        File(work_ / kSealedEntry).sync();

    if (!replacing) {
        renamePath(folder_, place);
    } else if (!exchangePaths(folder_, place)) {
        renamePath(place, work_ / kOldEntry);
        renamePath(folder_, place);
    }
    File(place.parent_path()).sync();
}

void IndexDraft::commitManifest(const Manifest& manifest) {
    const fs::path fresh = work_ / kManifestFile;
    writeDurably(fresh, formatManifest(manifest, target_));
    renamePath(fresh, target_ / kManifestFile);
}

/// Deletes what the old manifest lists, and gives every other file back to the index folder.
void IndexDraft::retire(const fs::path& old) const {
    const std::optional<std::set<std::string>> listed = filesListedIn(old);
    std::vector<std::string> names = namesIn(old);
    // The manifest goes last, so that it still tells what is ours after a crash.
    std::partition(names.begin(), names.end(),
                   [](const std::string& name) { return name != kManifestFile; });
    for (const std::string& name : names) {
        if (listed && listed->contains(name) && !statusOf(old / name, Links::Keep).isFolder()) {
            removeTree(old / name);
            continue;
        }
        makeFolder(target_);
        // An old array must not pass for a part of the new index.
        const bool clashes =
            statusOf(target_ / name, Links::Keep).exists() || (!listed && isIndexFileName(name));
        renamePath(old / name, clashes ? unusedFolder(target_ / name, "kept") : target_ / name);
    }
    removeTree(old);
}

/// Ends a commit that got past its rename, and undoes one that did not.
void IndexDraft::recover() {
    if (statusOf(work_ / kOldEntry).exists()) {
        if (statusOf(target_).exists())
            retire(work_ / kOldEntry);
        else
            renamePath(work_ / kOldEntry, target_);
    }
    const std::string sealed = readSmallFile(work_ / kSealedEntry);
    if (!sealed.empty() && readSmallFile(folder_ / kManifestFile) != sealed) {
        removeTree(work_ / kCheckpointEntry);
        retire(folder_);
    }
    removeTree(work_ / kSealedEntry);
}

} // namespace suffixscope
