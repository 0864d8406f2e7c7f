#include "core/job/resource_meter.h"

#include <algorithm>

namespace suffixscope {
namespace {

void record(Gauge& gauge, std::uint64_t now) {
    gauge = {now, std::max(gauge.peak, now)};
}

} // namespace

void ResourceMeter::watchDisk(const std::filesystem::path& folder) {
    if (!std::ranges::contains(folders_, folder))
        folders_.push_back(folder);
}

void ResourceMeter::measure() {
    const ResidentMemory resident = residentMemory();
    record(memory_, resident.now);
    // The kernel's peak misses nothing, but it is this job's only where it has risen since.
    if (resident.peak > idle_.peak)
        memory_.peak = std::max(memory_.peak, resident.peak);

    record(openFiles_, openDescriptors());
    std::uint64_t disk = 0;
    for (const auto& folder : folders_)
        disk += diskUsage(folder);
    record(tempDisk_, disk);

    const IoTotals totals = ioTotals();
    io_ = {totals.read - ioBefore_.read, totals.written - ioBefore_.written};
    constexpr double kShortestRateInterval = 0.25;
    const auto now = std::chrono::steady_clock::now();
    const double interval = std::chrono::duration<double>(now - lastRate_).count();
    if (interval >= kShortestRateInterval) {
        const std::uint64_t moved = io_.read + io_.written - bytesAtLastRate_;
        record(ioRate_, static_cast<std::uint64_t>(static_cast<double>(moved) / interval));
        bytesAtLastRate_ += moved;
        lastRate_ = now;
    }
}

void ResourceMeter::report(JobSnapshot& snapshot) const {
    snapshot.idleMemory = idle_.now;
    snapshot.memory = memory_;
    snapshot.openFiles = openFiles_;
    snapshot.openFileLimit = descriptorLimit();
    snapshot.tempDisk = tempDisk_;
    snapshot.ioRate = ioRate_;
    snapshot.bytesRead = io_.read;
    snapshot.bytesWritten = io_.written;
}

} // namespace suffixscope
