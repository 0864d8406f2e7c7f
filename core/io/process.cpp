#include "core/io/process.h"

#include "core/base/sizes.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <fstream>
#include <optional>
#include <set>
#include <sstream>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

/// The number after `key` in a file of "key value" lines; with no key, the file's first word.
std::optional<std::uint64_t> readFigure(const fs::path& file, std::string_view key = {}) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        std::uint64_t figure = 0;
        if (line.starts_with(key) && std::istringstream(line.substr(key.size())) >> figure)
            return figure;
    }
    return std::nullopt;
}

struct CgroupFiles {
    const char* root;
    const char* limit;
    const char* anonymousKey;
};

/// The least room left in a control group or any group above it. File pages can be reclaimed.
std::uint64_t roomInGroup(const CgroupFiles& files, fs::path group) {
    std::uint64_t room = UINT64_MAX;
    for (;; group = group.parent_path()) {
        const fs::path folder = files.root / group.relative_path();
        if (const auto limit = readFigure(folder / files.limit)) {
            const auto used = readFigure(folder / "memory.stat", files.anonymousKey).value_or(0);
            room = std::min(room, *limit - std::min(*limit, used));
        }
        if (!group.has_relative_path())
            return room;
    }
}

/// Visits a folder's entries, ignoring any that vanish meanwhile.
template <typename Iterator, typename Visit>
void forEachEntry(const fs::path& folder, Visit visit) {
    std::error_code error;
    for (Iterator entry(folder, error); !error && entry != Iterator(); entry.increment(error))
        visit(entry->path());
}

} // namespace

ResidentMemory residentMemory() {
    return {readFigure("/proc/self/status", "VmRSS:").value_or(0) * kKiB,
            readFigure("/proc/self/status", "VmHWM:").value_or(0) * kKiB};
}

std::uint64_t availableMemory() {
    constexpr CgroupFiles version1{"/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss "};
    constexpr CgroupFiles version2{"/sys/fs/cgroup", "memory.max", "anon "};
    std::uint64_t room = readFigure("/proc/meminfo", "MemAvailable:").value_or(0) * kKiB;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const fs::path group = line.substr(line.find(':', line.find(':') + 1) + 1);
        if (line.starts_with("0::"))
            room = std::min(room, roomInGroup(version2, group));
        else if (line.contains(":memory:"))
            room = std::min(room, roomInGroup(version1, group));
    }
    return room;
}

unsigned availableCores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::uint64_t openDescriptors() {
    std::uint64_t count = 0;
    forEachEntry<fs::directory_iterator>("/proc/self/fd", [&](const fs::path&) { ++count; });
    return count - (count > 0); // the listing itself held one
}

std::uint64_t descriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
}

std::uint64_t diskUsage(const fs::path& folder) {
    constexpr std::uint64_t kStatBlock = 512;
    std::uint64_t bytes = 0;
    // A file that loses its name meanwhile is met twice.
    std::set<std::pair<dev_t, ino_t>> counted;
    const auto add = [&](const fs::path& file) {
        struct stat status{};
        if (::stat(file.c_str(), &status) == 0 &&
            counted.emplace(status.st_dev, status.st_ino).second)
            bytes += status.st_blocks * kStatBlock;
    };
    forEachEntry<fs::recursive_directory_iterator>(folder, add);
    std::error_code error;
    const std::string prefix = fs::weakly_canonical(folder, error) / "";
    forEachEntry<fs::directory_iterator>("/proc/self/fd", [&](const fs::path& link) {
        if (fs::read_symlink(link, error).native().starts_with(prefix))
            add(link);
    });
    return bytes;
}

} // namespace suffixscope
