#include "ui/charts/history.h"

#include <algorithm>

namespace suffixscope::ui {

void History::add(double seconds, std::uint64_t value) {
    while (seconds >= interval_ * kMostIntervals) {
        for (std::size_t i = 0; i < peaks_.size(); ++i)
            peaks_[i / 2] = i % 2 == 0 ? peaks_[i] : std::max(peaks_[i / 2], peaks_[i]);
        peaks_.resize((peaks_.size() + 1) / 2);
        interval_ *= 2;
    }
    const auto index = static_cast<std::size_t>(seconds / interval_);
    peaks_.resize(std::max(peaks_.size(), index + 1), value);
    peaks_.back() = std::max(peaks_.back(), value);
}

} // namespace suffixscope::ui
