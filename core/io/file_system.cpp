#include "core/io/file_system.h"

#include "core/io/file.h"
#include "core/io/system_call.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>

namespace suffixscope {

namespace fs = std::filesystem;

PathStatus statusOf(const fs::path& path, Links links) {
    struct stat status{};
    if (::fstatat(AT_FDCWD, path.c_str(), &status,
                  links == Links::Keep ? AT_SYMLINK_NOFOLLOW : 0) != 0)
        return {.error = errno};
    const auto type = S_ISREG(status.st_mode)    ? fs::file_type::regular
                      : S_ISDIR(status.st_mode)  ? fs::file_type::directory
                      : S_ISLNK(status.st_mode)  ? fs::file_type::symlink
                      : S_ISFIFO(status.st_mode) ? fs::file_type::fifo
                                                 : fs::file_type::unknown;
    return {.type = type,
            .size = static_cast<std::uint64_t>(status.st_size),
            .modified = nanosecondsOf(status.st_mtim),
            .device = status.st_dev,
            .mode = status.st_mode & 07777U,
            .owned = status.st_uid == ::geteuid()};
}

fs::path realPath(const fs::path& path) {
    const fs::path absolute = fs::absolute(path.empty() ? "." : path);
    std::error_code error;
    fs::path real = fs::weakly_canonical(absolute, error);
    if (error)
        real = absolute.lexically_normal();
    return real.has_filename() ? real : real.parent_path();
}

bool isWithin(const fs::path& path, const fs::path& folder) {
    return (path / "").native().starts_with((folder / "").native());
}

fs::path nearestExisting(fs::path path) {
    while (path.has_relative_path() && !statusOf(path).exists())
        path = path.parent_path();
    return path;
}

bool isWritableFolder(const fs::path& path) {
    return statusOf(path).isFolder() &&
           ::faccessat(AT_FDCWD, path.c_str(), W_OK | X_OK, AT_EACCESS) == 0;
}

std::uint64_t freeSpace(const fs::path& path) {
    struct statvfs disk{};
    systemCall(IoOperation::Read, path,
               [&](Fault) { return ::statvfs(nearestExisting(path).c_str(), &disk); });
    return disk.f_bavail * disk.f_frsize;
}

std::string randomName() {
    std::uint64_t value = 0;
    systemCall(IoOperation::Read, "random numbers",
               [&](Fault) { return ::getrandom(&value, sizeof value, 0); });
    return fmt::format("{:016x}", value);
}

std::vector<std::string> namesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        names.push_back(entry->path().filename());
    if (error && error.value() != ENOENT)
        throw ioError(IoOperation::Open, folder, error.value());
    std::ranges::sort(names);
    return names;
}

void makeFolder(const fs::path& folder, unsigned mode) {
    if (folder.has_parent_path() && !statusOf(folder.parent_path()).exists())
        makeFolder(folder.parent_path());
    systemCall(IoOperation::Create, folder, [&](Fault) {
        return ::mkdir(folder.c_str(), mode) == 0 || errno == EEXIST ? 0 : -1;
    });
}

void renamePath(const fs::path& from, const fs::path& to) {
    systemCall(IoOperation::Rename, from,
               [&](Fault) { return ::rename(from.c_str(), to.c_str()); });
}

bool exchangePaths(const fs::path& first, const fs::path& second) {
    return systemCall(IoOperation::Rename, first, [&](Fault fault) {
               if (fault.partial)
                   return 0;
               if (::renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(),
                               RENAME_EXCHANGE) == 0)
                   return 1;
               return errno == EINVAL || errno == ENOSYS || errno == ENOTSUP ? 0 : -1;
           }) == 1;
}

void removeTree(const fs::path& path) {
    const PathStatus status = statusOf(path, Links::Keep);
    if (status.error == ENOENT)
        return;
    if (status.isFolder())
        for (const std::string& name : namesIn(path))
            removeTree(path / name);
    systemCall(IoOperation::Remove, path, [&](Fault) { return ::remove(path.c_str()); });
}

std::string readSmallFile(const fs::path& path, std::uint64_t limit) {
    if (!statusOf(path).isFile())
        return {};
    const File file(path);
    std::string content(std::min(file.size(), limit), '\0');
    file.read(0, content.data(), content.size());
    return content;
}

void replaceSmallFile(const fs::path& path, std::string_view content) {
    const fs::path fresh = path.native() + ".new";
    File(fresh, File::Mode::Replace).write(0, content.data(), content.size());
    renamePath(fresh, path);
}

} // namespace suffixscope
