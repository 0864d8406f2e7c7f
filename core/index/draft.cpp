// The work folder: its lock, its scratch space and its checkpoint. draft_commit.cpp has the rest.
#include "core/index/draft.h"

#include "core/index/folder.h"
#include "core/index/work_folder.h"
#include "core/io/file_system.h"
#include "core/io/process.h"
#include "core/io/system_call.h"

#include <fmt/core.h>

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

constexpr unsigned kPrivateFolder = 0700;

bool isOwnFolder(const fs::path& path) {
    const PathStatus status = statusOf(path, Links::Keep);
    return status.isFolder() && status.owned;
}

std::optional<uid_t> ownerOf(const fs::path& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 ? std::optional(status.st_uid) : std::nullopt;
}

/// FAT and some network file systems give all that we make another owner, so a probe decides.
void requireOurs(const fs::path& path, const fs::path& work) {
    const std::optional<uid_t> owner = ownerOf(path);
    if (!owner || owner == ::geteuid())
        return;
    const fs::path probe = work.parent_path() / (kScratchPrefix + randomName());
    makeFolder(probe, kPrivateFolder);
    const bool ours = ownerOf(probe) == owner;
    removeTree(probe);
    if (!ours)
        throw Error(ErrorKind::Refused,
                    fmt::format("{} belongs to another user, who could read or change the work. "
                                "Have it removed, or choose another output folder (-o).",
                                path.native()),
                    Remedy::ChooseOutput);
}

/// One that is there already may have been open to others, who may have put things into it.
void makePrivateFolder(const fs::path& work) {
    makeFolder(work, kPrivateFolder);
    requireOurs(work, work);
    ::chmod(work.c_str(), kPrivateFolder); // fails where the file system has no permissions
    for (const std::string& name : namesIn(work))
        requireOurs(work / name, work);
}

std::optional<File> tryToLock(const fs::path& work) {
    makePrivateFolder(work);
    File lock(work / kLockFile, File::Mode::Update);
    const int taken = systemCall(IoOperation::Create, lock.path(), [&](Fault) {
        return ::flock(lock.descriptor(), LOCK_EX | LOCK_NB) == 0 ? 1
               : errno == EWOULDBLOCK                             ? 0
                                                                  : -1;
    });
    // The last holder may have removed the file between our opening and locking it.
    struct stat status{};
    if (taken == 0 || ::fstat(lock.descriptor(), &status) != 0 || status.st_nlink == 0)
        return std::nullopt;
    return lock;
}

/// Waits a little, since recording a verdict holds the lock for a moment.
File lockWorkFolder(const fs::path& target) {
    const fs::path work = workFolderOf(target);
    requireOurs(work, work);
    for (int attempt = 0; attempt < 25; ++attempt) {
        const std::vector<std::string> names = namesIn(work);
        if (!statusOf(work, Links::Keep).isFolder() && statusOf(work, Links::Keep).exists())
            break;
        if (names.empty() || std::ranges::binary_search(names, kLockFile))
            if (std::optional<File> lock = tryToLock(work))
                return std::move(*lock);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw Error(ErrorKind::Refused,
                statusOf(work / kLockFile).exists()
                    ? fmt::format("Another build is writing {}. Wait for it to end, or choose "
                                  "another output folder (-o).",
                                  target.native())
                    : fmt::format("{} is in the way, and is not SuffixScope's. Move it, or choose "
                                  "another output folder (-o).",
                                  work.native()),
                Remedy::ChooseOutput);
}

/// Scratch space that lies elsewhere, if the link leads to a folder of ours.
fs::path linkedScratch(const fs::path& work) {
    std::error_code error;
    const fs::path place = fs::read_symlink(work / kScratchEntry, error);
    return place.filename().native().starts_with(kScratchPrefix) && isOwnFolder(place) ? place : "";
}

/// Wherever it lies. Empty where there is none.
fs::path keptScratch(const fs::path& work) {
    return isOwnFolder(work / kScratchEntry) ? work / kScratchEntry : linkedScratch(work);
}

bool suitsTemp(const fs::path& scratch, const fs::path& temp) {
    return temp.empty() || scratch.parent_path() == realPath(temp);
}

void emptyFolder(const fs::path& folder) {
    for (const std::string& name : namesIn(folder))
        removeTree(folder / name);
}

} // namespace

IndexDraft::IndexDraft(const fs::path& target, const fs::path& temp)
    : target_(realPath(target)), work_(workFolderOf(target_)), folder_(work_ / kDraftEntry),
      lock_(lockWorkFolder(target_)) {
    recover();
    if (!statusOf(work_ / kCheckpointEntry).exists()) {
        removeTree(folder_);
        removeScratch();
    }
    makeFolder(folder_);
    placeScratch(temp);
}

IndexDraft::~IndexDraft() {
    try {
        recover();
        if (statusOf(work_ / kCheckpointEntry).exists())
            return;
        removeScratch();
        for (const std::string& name : namesIn(work_))
            if (name != kLockFile)
                removeTree(work_ / name);
        removeTree(work_ / kLockFile);
        ::rmdir(work_.c_str()); // fails, rightly, where the next build has moved in
    } catch (...) {
        // The next draft finds whatever is left, and removes it.
    }
}

void IndexDraft::placeScratch(const fs::path& temp) {
    const fs::path entry = work_ / kScratchEntry;
    scratch_ = keptScratch(work_);
    if (!scratch_.empty() && suitsTemp(scratch_, temp))
        return;
    removeScratch();
    scratch_ = temp.empty() ? entry : realPath(temp) / (kScratchPrefix + randomName());
    if (!temp.empty())
        systemCall(IoOperation::Create, entry,
                   [&](Fault) { return ::symlink(scratch_.c_str(), entry.c_str()); });
    makeFolder(scratch_, kPrivateFolder);
}

void IndexDraft::removeScratch() const {
    if (const fs::path linked = linkedScratch(work_); !linked.empty())
        removeTree(linked);
    removeTree(work_ / kScratchEntry);
}

void IndexDraft::clear() {
    removeTree(work_ / kCheckpointEntry);
    emptyFolder(folder_);
    emptyFolder(scratch_);
}

void IndexDraft::carryOver(const std::string& name) {
    const fs::path from = target_ / name;
    const fs::path to = folder_ / name;
    systemCall(IoOperation::Create, to, [&](Fault fault) {
        if (!fault.partial && ::link(from.c_str(), to.c_str()) == 0)
            return 0;
        std::error_code error; // FAT and some network file systems have no hard links
        if (fs::copy_file(from, to, error))
            fs::last_write_time(to, fs::last_write_time(from, error), error);
        errno = error.value();
        return error ? -1 : 0;
    });
}

void IndexDraft::saveCheckpoint(std::string_view content) {
    replaceSmallFile(work_ / kCheckpointEntry, content);
}

ManifestWatch::ManifestWatch(fs::path folder)
    : folder_(std::move(folder)), seen_(readSmallFile(folder_ / kManifestFile)) {}

bool ManifestWatch::unchanged() const {
    return readSmallFile(folder_ / kManifestFile) == seen_;
}

void ManifestWatch::tryToReplace(const Manifest& manifest) const {
    try {
        IndexDraft draft(folder_);
        if (unchanged())
            draft.commitManifest(manifest);
    } catch (const Error&) {
        // What was to be recorded can be found out again.
    }
}

std::string readCheckpoint(const fs::path& target) {
    return readSmallFile(workFolderOf(target) / kCheckpointEntry);
}

bool dropsKeptScratch(const fs::path& target, const fs::path& temp) {
    const fs::path scratch = keptScratch(workFolderOf(target));
    return !scratch.empty() && !suitsTemp(scratch, temp) && !namesIn(scratch).empty();
}

std::uint64_t keptBytes(const fs::path& target) {
    const fs::path work = workFolderOf(target);
    if (!statusOf(work / kLockFile).exists())
        return 0;
    const fs::path linked = linkedScratch(work);
    return diskUsage(work) + (linked.empty() ? 0 : diskUsage(linked));
}

} // namespace suffixscope
