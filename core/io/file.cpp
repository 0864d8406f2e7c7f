#include "core/io/file.h"

#include "core/io/system_call.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <utility>

namespace suffixscope {
namespace {

std::atomic<std::uint64_t> totalRead;
std::atomic<std::uint64_t> totalWritten;

/// O_TMPFILE would do, but network and overlay file systems lack it.
int openUnnamed(const std::filesystem::path& folder) {
    std::string name = folder / "unnamed-XXXXXX";
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor >= 0)
        ::unlink(name.c_str());
    return descriptor;
}

int openIn(const std::filesystem::path& path, File::Mode mode) {
    if (mode == File::Mode::Unnamed)
        return openUnnamed(path);
    const int access = mode == File::Mode::Read ? O_RDONLY : O_RDWR | O_CREAT;
    return ::open(path.c_str(), access | O_CLOEXEC | (mode == File::Mode::Replace ? O_TRUNC : 0),
                  0666);
}

std::size_t allowedBytes(Fault fault, std::size_t bytes) {
    return fault.partial ? (bytes + 1) / 2 : bytes;
}

} // namespace

File::File(std::filesystem::path path, Mode mode) : path_(std::move(path)) {
    descriptor_ = systemCall(mode == Mode::Read ? IoOperation::Open : IoOperation::Create, path_,
                             [&](Fault) { return openIn(path_, mode); });
}

File::File(std::filesystem::path path, int descriptor, std::uint64_t base)
    : path_(std::move(path)), descriptor_(descriptor), base_(base) {}

File::File(File&& other) noexcept
    : File(std::move(other.path_), std::exchange(other.descriptor_, -1), other.base_) {}

File& File::operator=(File&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(descriptor_, other.descriptor_);
    std::swap(base_, other.base_);
    return *this;
}

File::~File() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

File::Stamp File::stamp() const {
    struct stat status{};
    systemCall(IoOperation::Read, path_, [&](Fault) { return ::fstat(descriptor_, &status); });
    return {static_cast<std::uint64_t>(status.st_size), nanosecondsOf(status.st_mtim)};
}

void File::read(std::uint64_t offset, void* data, std::size_t bytes) const {
    for (std::size_t done = 0; done < bytes;) {
        const ssize_t moved = systemCall(IoOperation::Read, path_, [&](Fault fault) {
            return ::pread(descriptor_, static_cast<Byte*>(data) + done,
                           allowedBytes(fault, bytes - done),
                           static_cast<off_t>(base_ + offset + done));
        });
        if (moved == 0)
            throw Error(ErrorKind::Resource,
                        fmt::format("{} ends at byte {}, sooner than expected: something changed "
                                    "it while it was being read. Run it again.",
                                    path_.native(), size()));
        done += moved;
    }
    totalRead.fetch_add(bytes, std::memory_order_relaxed);
}

void File::write(std::uint64_t offset, const void* data, std::size_t bytes) {
    for (std::size_t done = 0; done < bytes;)
        done += systemCall(IoOperation::Write, path_, [&](Fault fault) {
            return ::pwrite(descriptor_, static_cast<const Byte*>(data) + done,
                            allowedBytes(fault, bytes - done),
                            static_cast<off_t>(base_ + offset + done));
        });
    totalWritten.fetch_add(bytes, std::memory_order_relaxed);
}

File File::scratchAt(std::uint64_t offset, const std::filesystem::path& folder) {
    struct stat own{};
    struct stat other{};
    if (::fstat(descriptor_, &own) != 0 || ::stat(folder.c_str(), &other) != 0 ||
        own.st_dev != other.st_dev)
        return File(folder, Mode::Unnamed);
    const int copy = systemCall(IoOperation::Create, path_,
                                [&](Fault) { return ::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0); });
    return {path_, copy, offset};
}

void File::resize(std::uint64_t bytes) {
    systemCall(IoOperation::Resize, path_,
               [&](Fault) { return ::ftruncate(descriptor_, static_cast<off_t>(bytes)); });
}

// The next three are hints: where they fail, read() and sync() do the work.
void File::prefetch(std::uint64_t offset, std::uint64_t bytes) const {
    if (bytes > 0)
        ::posix_fadvise(descriptor_, static_cast<off_t>(base_ + offset), static_cast<off_t>(bytes),
                        POSIX_FADV_WILLNEED);
}

void File::startSync(std::uint64_t offset, std::uint64_t bytes) const {
    ::sync_file_range(descriptor_, static_cast<off_t>(base_ + offset), static_cast<off_t>(bytes),
                      SYNC_FILE_RANGE_WRITE);
}

void File::uncache(std::uint64_t offset, std::uint64_t bytes) const {
    if (bytes > 0)
        ::posix_fadvise(descriptor_, static_cast<off_t>(base_ + offset), static_cast<off_t>(bytes),
                        POSIX_FADV_DONTNEED);
}

void File::sync() {
    systemCall(IoOperation::Sync, path_, [&](Fault) { return ::fsync(descriptor_); });
}

IoTotals ioTotals() {
    return {totalRead.load(), totalWritten.load()};
}

} // namespace suffixscope
