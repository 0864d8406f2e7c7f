#pragma once

#include "core/index/manifest.h"
#include "core/io/file.h"

#include <functional>
#include <set>

namespace suffixscope {

class Job;

/// The successor of an index, made out of sight in a private work folder beside it. While one
/// lives, no other can be made for that index, in any process. Not thread-safe.
class IndexDraft {
public:
    /// Takes the lock, or throws Error. What an unfinished build kept is still there. Scratch
    /// space lies below `temp` where one is given.
    explicit IndexDraft(const std::filesystem::path& target,
                        const std::filesystem::path& temp = {});
    IndexDraft(const IndexDraft&) = delete;
    IndexDraft& operator=(const IndexDraft&) = delete;
    /// Removes the work folder and scratch space, unless a checkpoint stands.
    ~IndexDraft();

    const std::filesystem::path& target() const { return target_; }
    /// Write the index's files here.
    const std::filesystem::path& folder() const { return folder_; }
    const std::filesystem::path& scratch() const { return scratch_; }

    /// Empties folder() and scratch(), and drops the checkpoint.
    void clear();
    /// Shares a file of the present index with the draft. It must not be written to.
    void carryOver(const std::string& name);
    /// From now on the work outlives a failure, and readCheckpoint() returns this.
    void saveCheckpoint(std::string_view content);

    /// Lists every file of folder() in the manifest, hashing those that are not listed yet, and
    /// syncs them, as Stage::Finish. `alongside` runs meanwhile and may add files. It
    /// reads the files that it `hashes`, counts their bytes as progress, and sets missing hashes.
    void seal(Manifest& manifest, Job& job, const std::function<void()>& alongside = {},
              const std::set<std::string>& hashes = {});
    /// Puts the sealed index in place by one rename: at target(), or at `elsewhere`, an unused
    /// name beside it. Files that the old manifest does not list stay in the folder.
    void commit(const Manifest& manifest, const std::filesystem::path& elsewhere = {});
    /// Replaces only the manifest of the present index.
    void commitManifest(const Manifest& manifest);

private:
    void recover();
    void retire(const std::filesystem::path& old) const;
    void placeScratch(const std::filesystem::path& temp);
    void removeScratch() const;

    std::filesystem::path target_;
    std::filesystem::path work_;
    std::filesystem::path folder_;
    std::filesystem::path scratch_;
    File lock_;
};

/// Tells whether anyone has replaced an index's manifest since this was made.
class ManifestWatch {
public:
    explicit ManifestWatch(std::filesystem::path folder);
    bool unchanged() const;
    /// Replaces the manifest, unless it has changed or the index is busy or read-only.
    void tryToReplace(const Manifest& manifest) const;

private:
    std::filesystem::path folder_;
    std::string seen_;
};

/// Empty where no unfinished build stands beside the index.
std::string readCheckpoint(const std::filesystem::path& target);
/// Whether an unfinished build's scratch files lie outside `temp`, so that a draft would drop them.
bool dropsKeptScratch(const std::filesystem::path& target, const std::filesystem::path& temp);
/// The disk space that an unfinished build holds.
std::uint64_t keptBytes(const std::filesystem::path& target);

} // namespace suffixscope
