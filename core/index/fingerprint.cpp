#include "core/index/fingerprint.h"

#include "core/base/sizes.h"
#include "core/index/folder.h"
#include "core/io/system_call.h"
#include "core/job/job.h"
#include "core/job/pipeline.h"

#include <dirent.h>

#include <set>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNamesAtOnce = 16384;
/// Two writes within one tick of the clock leave the same time, and hashing this much is free.
constexpr std::uint64_t kAlwaysHashedBytes = 256 * kKiB;

/// The first names that sort after the given one. A huge folder is read several times over
/// instead of being held in memory.
std::set<std::string, std::less<>> namesAfter(const fs::path& folder, const std::string& after) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
    if (!listing)
        throw ioError(IoOperation::Open, folder, errno);
    std::set<std::string, std::less<>> names;
    for (;;) {
        errno = 0;
        const dirent* entry = ::readdir(listing.get());
        if (entry == nullptr && errno != 0)
            throw ioError(IoOperation::Read, folder, errno);
        if (entry == nullptr)
            return names;
        const std::string_view name = entry->d_name;
        if (name <= after || name == "." || name == ".." ||
            (names.size() == kNamesAtOnce && name > *names.rbegin()))
            continue;
        names.emplace(name);
        if (names.size() > kNamesAtOnce)
            names.erase(std::prev(names.end()));
    }
}

bool isEntered(const fs::path& folder, const std::string& name) {
    return !name.starts_with('.') && !name.starts_with(kScratchPrefix) &&
           statusOf(folder, Links::Keep).isFolder() && !statusOf(folder / kLockFile).exists() &&
           folderContent(folder) != FolderContent::Index;
}

void walkFolder(const fs::path& folder, const FileVisitor& visit, const FileVisitor& leaveOut) {
    for (std::string after;;) {
        const auto names = namesAfter(folder, after);
        for (const std::string& name : names) {
            const fs::path path = folder / name;
            const PathStatus status = statusOf(path);
            if (status.isFile())
                visit(path, status);
            else if (status.isFolder() && isEntered(path, name))
                walkFolder(path, visit, leaveOut);
            else if (leaveOut)
                leaveOut(path, status);
        }
        if (names.size() < kNamesAtOnce)
            return;
        after = *names.rbegin();
    }
}

std::string_view nameWithin(const InputRecord& input, const fs::path& file) {
    return std::string_view(file.native()).substr(input.path.native().size());
}

} // namespace

void forEachFileOf(const InputRecord& input, const FileVisitor& visit,
                   const FileVisitor& leaveOut) {
    if (input.kind == InputKind::Folder)
        walkFolder(input.path, visit, leaveOut);
    else
        visit(input.path, input.kind == InputKind::Pipe ? PathStatus{} : statusOf(input.path));
}

Fingerprint stampOf(const InputRecord& input) {
    Fingerprint stamp;
    forEachFileOf(input, [&](const fs::path& file, const PathStatus& status) {
        const std::string_view name = nameWithin(input, file);
        const std::array<std::uint64_t, 3> facts{checksum(name.data(), name.size(), stamp.modified),
                                                 status.size,
                                                 static_cast<std::uint64_t>(status.modified)};
        stamp.size += status.size;
        stamp.modified = input.kind == InputKind::Folder
                             ? static_cast<std::int64_t>(checksum(facts.data(), sizeof facts))
                             : status.modified;
    });
    return stamp;
}

void InputHasher::add(const fs::path& file, const std::string& hash) {
    listing_.add(asBytes(std::string(nameWithin(*input_, file)) + '\0' + hash));
    last_ = hash;
}

std::string InputHasher::digest() const {
    return input_->kind == InputKind::Folder ? listing_.digest() : last_;
}

std::string hashOf(const InputRecord& input, Job* job, Progress progress) {
    InputHasher whole(input);
    constexpr std::size_t kBlock = 128 * kKiB;
    constexpr std::size_t kSlots = 6;
    std::vector<Byte> blocks;
    forEachFileOf(input, [&](const fs::path& path, const PathStatus&) {
        const File file(path);
        Hasher hasher;
        const std::uint64_t size = file.size();
        blocks.resize(std::min(size, kSlots * kBlock));
        const auto blockOf = [&](std::uint64_t number) {
            return std::span(blocks).subspan(number % kSlots * kBlock,
                                             std::min(kBlock, size - number * kBlock));
        };
        const auto read = [&](std::uint64_t number) {
            file.read(number * kBlock, blockOf(number));
        };
        const auto add = [&](std::uint64_t number) {
            hasher.add(blockOf(number));
            if (job != nullptr)
                job->advance(progress == Progress::Counted ? blockOf(number).size() : 0);
        };
        // Copying from the cache takes twice as long as hashing.
        const unsigned threads =
            job != nullptr && size > 16 * kMiB ? std::min(job->threads(), 3U) : 1;
        runPipeline(threads, divideRoundingUp(size, kBlock), kSlots, {{read, true}, {add}});
        whole.add(path, hasher.digest());
    });
    return whole.digest();
}

bool stillMatches(InputRecord& input, Hashing hashing, Job* job) {
    const PathStatus status = statusOf(input.path);
    if (input.kind == InputKind::Folder ? !status.isFolder() : !status.isFile())
        return false;
    const Fingerprint now = stampOf(input);
    Fingerprint& recorded = input.fingerprint;
    if (now.size != recorded.size)
        return false;
    const bool doubtful = hashing == Hashing::Always || now.modified != recorded.modified ||
                          now.size <= kAlwaysHashedBytes;
    if (doubtful && hashOf(input, job) != recorded.hash)
        return false;
    recorded.modified = now.modified;
    return true;
}

std::filesystem::path commonFolder(const std::vector<InputRecord>& inputs) {
    std::filesystem::path common;
    for (const InputRecord& input : inputs) {
        if (input.kind == InputKind::Pipe)
            continue;
        if (common.empty())
            common = input.kind == InputKind::Folder ? input.path : input.path.parent_path();
        while (common.has_relative_path() && !isWithin(input.path, common))
            common = common.parent_path();
    }
    return common;
}

} // namespace suffixscope
