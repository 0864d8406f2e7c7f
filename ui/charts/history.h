#pragma once

#include <cstdint>
#include <vector>

namespace suffixscope::ui {

/// A figure over a run of any length, in a bounded number of equal intervals. Each keeps its peak,
/// so no spike is averaged away as they widen.
class History {
public:
    static constexpr std::size_t kMostIntervals = 160;

    /// Times must not decrease.
    void add(double seconds, std::uint64_t value);
    const std::vector<std::uint64_t>& peaks() const { return peaks_; }

private:
    double interval_ = 0.1;
    std::vector<std::uint64_t> peaks_;
};

} // namespace suffixscope::ui
