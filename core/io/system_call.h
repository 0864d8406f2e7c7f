#pragma once

#include "core/base/error.h"

#include <cerrno>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <functional>

namespace suffixscope {

enum class IoOperation { Open, Create, Read, Write, Resize, Sync, Rename, Remove };

struct Fault {
    int error = 0;        ///< an errno value to fail with; 0 lets the call through
    bool partial = false; ///< half of a transfer is done; an exchange or a hard link is not offered
};

/// Lets a test fail any call. The hook runs on whichever thread makes the call; set it, or clear
/// it with nullptr, only while no job runs.
void setFaultHook(std::function<Fault(IoOperation, const std::filesystem::path&)> hook);
Fault injectedFault(IoOperation operation, const std::filesystem::path& path);

/// Since 1970. The arithmetic is unsigned, so that a date past 2262 wraps instead of overflowing.
inline std::int64_t nanosecondsOf(const std::timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 +
                                     time.tv_nsec);
}

/// The sentence for a failed call.
Error ioError(IoOperation operation, const std::filesystem::path& path, int error);

/// The one door to the file system: runs call(fault), again if a signal interrupted it, and
/// throws Error where it returns a negative number.
template <typename Call>
auto systemCall(IoOperation operation, const std::filesystem::path& path, Call call) {
    const Fault fault = injectedFault(operation, path);
    if (fault.error != 0)
        throw ioError(operation, path, fault.error);
    for (;;) {
        const auto result = call(fault);
        if (result >= 0)
            return result;
        if (errno != EINTR)
            throw ioError(operation, path, errno);
    }
}

} // namespace suffixscope
