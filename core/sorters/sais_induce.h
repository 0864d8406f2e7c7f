#pragma once

// SA-IS's two induction scans. An entry's highest bit says that the position before it is S-type,
// so there is no array of types; 0 is an empty slot, or position 0, which induces nothing either.

#include "core/sorters/sais.h"

#include <algorithm>
#include <limits>

namespace suffixscope::sais {

template <typename Index>
inline constexpr int kFlagShift = std::numeric_limits<Index>::digits - 1;
template <typename Index>
inline constexpr Index kAfterS = Index{1} << kFlagShift<Index>;

/// How many entries ahead a loop asks for the memory that it will need.
inline constexpr std::size_t kLookAhead = 32;

/// Turns the steps of the passes into a share of the whole sort.
class Pacer {
public:
    static constexpr std::size_t kPiece = 1 << 18;

    Pacer(const SortProgress& progress, double expectedSteps)
        : progress_(progress), expectedSteps_(expectedSteps) {}

    /// Calls pass(begin, end) over [0, count) in pieces, and reports after each.
    template <typename Pass>
    void inPieces(std::size_t count, Pass pass) {
        for (std::size_t begin = 0; begin < count; begin += kPiece) {
            const std::size_t end = std::min(count, begin + kPiece);
            pass(begin, end);
            step(end - begin);
        }
    }

    void step(std::size_t steps) {
        steps_ += static_cast<double>(steps);
        // The depth of the recursion is unknown, so the last tenth is approached, never passed.
        const double share = steps_ / expectedSteps_;
        progress_(share < 0.9 ? share : 1 - 0.01 / (share - 0.8));
    }

private:
    const SortProgress& progress_;
    double expectedSteps_;
    double steps_ = 0;
};

enum class Goal {
    LmsSubstrings, ///< only the LMS positions are left; every other slot ends empty
    Suffixes,
};

/// Left to right: each entry that follows an L-type position puts it at the head of its bucket.
template <Goal goal, typename Symbol, typename Index>
void induceL(std::span<const Symbol> text, Index* order, Index* heads, Pacer& pacer) {
    const Symbol* const symbols = text.data();
    const std::size_t n = text.size();
    // All ones where the entry induces: it is neither flagged nor empty.
    const auto inducing = [](Index entry) {
        return Index{0} - (static_cast<std::make_signed_t<Index>>(entry) > 0);
    };
    const auto entryFor = [symbols](Index position) {
        const Index afterS = symbols[position - (position != 0)] < symbols[position];
        return position | afterS << kFlagShift<Index>;
    };
    order[heads[symbols[n - 1]]++] = entryFor(static_cast<Index>(n - 1));
    pacer.inPieces(n, [=](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            if (row + 2 * kLookAhead < n) {
                const Index far = order[row + 2 * kLookAhead];
                __builtin_prefetch(symbols + ((far - 1) & inducing(far)));
                if constexpr (sizeof(Symbol) >= sizeof(Index)) {
                    const Index near = order[row + kLookAhead];
                    __builtin_prefetch(heads + symbols[(near - 1) & inducing(near)]);
                }
            }
            const Index entry = order[row];
            if (inducing(entry)) {
                if constexpr (goal == Goal::LmsSubstrings)
                    order[row] = 0;
                order[heads[symbols[entry - 1]]++] = entryFor(entry - 1);
            }
        }
    });
}

/// Right to left: each entry that follows an S-type position puts it at the tail of its bucket.
template <Goal goal, typename Symbol, typename Index>
void induceS(std::span<const Symbol> text, Index* order, Index* tails, Pacer& pacer) {
    const Symbol* const symbols = text.data();
    const std::size_t n = text.size();
    const auto before = [](Index entry) {
        return (entry - kAfterS<Index> - 1) & (Index{0} - (entry >> kFlagShift<Index>));
    };
    pacer.inPieces(n, [=](std::size_t begin, std::size_t end) {
        for (std::size_t row = n - begin; row-- > n - end;) {
            if (row >= 2 * kLookAhead) {
                __builtin_prefetch(symbols + before(order[row - 2 * kLookAhead]));
                if constexpr (sizeof(Symbol) >= sizeof(Index))
                    __builtin_prefetch(tails + symbols[before(order[row - kLookAhead])]);
            }
            const Index entry = order[row];
            if (entry & kAfterS<Index>) {
                order[row] = goal == Goal::Suffixes ? entry - kAfterS<Index> : 0;
                const Index position = entry - kAfterS<Index> - 1;
                const Symbol symbol = symbols[position];
                const Index afterS = (position != 0) & (symbols[position - (position != 0)] <= symbol);
                order[--tails[symbol]] = position | afterS << kFlagShift<Index>;
            }
        }
    });
}

} // namespace suffixscope::sais
