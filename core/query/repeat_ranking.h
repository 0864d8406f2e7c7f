#pragma once

#include "core/query/repeats.h"

#include <tuple>

namespace suffixscope {

/// Keeps the best repeats met so far, and so knows what a further one must beat.
class RepeatRanking {
public:
    explicit RepeatRanking(const RepeatOptions& options)
        : byLength_(options.order == RepeatOrder::Length), top_(options.top),
          minLength_(std::max<std::uint64_t>(options.minLength, 1)) {}

    std::uint64_t leastLength() const { return bar_ && byLength_ ? bar_->length : minLength_; }
    std::uint64_t leastCount() const { return bar_ && !byLength_ ? bar_->count : 2; }

    bool wants(const Repeat& repeat) const {
        return repeat.length >= minLength_ && (!bar_ || beats(repeat, *bar_));
    }

    void add(const Repeat& repeat) {
        kept_.push_back(repeat);
        if (kept_.size() == (bar_ ? top_ + top_ / 4 + 1 : top_))
            bar_ = best().back();
    }

    /// Best first.
    const std::vector<Repeat>& best() {
        std::ranges::sort(kept_, [this](const auto& a, const auto& b) { return beats(a, b); });
        kept_.resize(std::min<std::uint64_t>(kept_.size(), top_));
        return kept_;
    }

private:
    bool beats(const Repeat& a, const Repeat& b) const {
        return byLength_ ? std::tie(a.length, a.count, b.rows.begin) >
                               std::tie(b.length, b.count, a.rows.begin)
                         : std::tie(a.count, a.length, b.rows.begin) >
                               std::tie(b.count, b.length, a.rows.begin);
    }

    bool byLength_;
    std::uint64_t top_;
    std::uint64_t minLength_;
    std::vector<Repeat> kept_;
    std::optional<Repeat> bar_;
};

} // namespace suffixscope
