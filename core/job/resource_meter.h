#pragma once

#include "core/io/file.h"
#include "core/io/process.h"
#include "core/job/snapshot.h"

#include <chrono>

namespace suffixscope {

/// Keeps the operating system's figures, and their peaks, since it was made. Not thread-safe.
class ResourceMeter {
public:
    void watchDisk(const std::filesystem::path& folder);
    void measure();
    void report(JobSnapshot& snapshot) const;

private:
    ResidentMemory idle_ = residentMemory();
    IoTotals ioBefore_ = ioTotals();
    IoTotals io_;
    std::vector<std::filesystem::path> folders_;
    Gauge memory_;
    Gauge openFiles_;
    Gauge tempDisk_;
    Gauge ioRate_;
    std::uint64_t bytesAtLastRate_ = 0;
    std::chrono::steady_clock::time_point lastRate_ = std::chrono::steady_clock::now();
};

} // namespace suffixscope
