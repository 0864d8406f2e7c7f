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

/// Up, each entry that follows an L-type position puts that at the head of its bucket. Down, each
/// that follows an S-type position puts it at the tail.
template <bool up, Goal goal, typename Symbol, typename Index>
class Scan {
public:
    /// `cursors` are the buckets' heads or tails.
    Scan(std::span<const Symbol> text, Index* order, Index* cursors)
        : symbols_(text.data()), n_(text.size()), order_(order), cursors_(cursors) {}

    void run(Pacer& pacer) const {
        if constexpr (up)
            place(predecessorOf(static_cast<Index>(n_)));
        pacer.inPieces(n_, [*this](std::size_t begin, std::size_t end) { scan(begin, end); });
    }

private:
    struct Predecessor {
        Index entry;
        Symbol symbol;
    };

    static bool induces(Index entry) {
        const auto value = static_cast<std::make_signed_t<Index>>(entry);
        return up ? value > 0 : value < 0;
    }

    Predecessor predecessorOf(Index entry) const {
        const Index position = entry - (up ? 1 : kAfterS<Index> + 1);
        const Symbol symbol = symbols_[position];
        const Symbol before = symbols_[position - (position != 0)];
        const Index afterS = up ? before < symbol : (position != 0) & (before <= symbol);
        return {position | afterS << kFlagShift<Index>, symbol};
    }

    void place(Predecessor found) const {
        Index* const slot = order_ + (up ? cursors_[found.symbol]++ : --cursors_[found.symbol]);
        *slot = found.entry;
        __builtin_prefetch(slot + (up ? 32 : -32), 1);
    }

    std::size_t rowAt(std::size_t step) const { return up ? step : n_ - 1 - step; }

    void scan(std::size_t begin, std::size_t end) const {
        const auto symbolFor = [this](std::size_t step) {
            const Index entry = order_[rowAt(step)];
            return symbols_ + ((entry - 1) & ~kAfterS<Index> & (Index{0} - induces(entry)));
        };
        for (std::size_t step = begin; step < end; ++step) {
            if (step + 2 * kLookAhead < n_) {
                __builtin_prefetch(symbolFor(step + 2 * kLookAhead));
                if constexpr (sizeof(Symbol) >= sizeof(Index))
                    __builtin_prefetch(cursors_ + *symbolFor(step + kLookAhead));
            }
            if (const Index entry = order_[rowAt(step)]; induces(entry)) {
                if constexpr (goal == Goal::LmsSubstrings)
                    order_[rowAt(step)] = 0;
                else if constexpr (!up)
                    order_[rowAt(step)] = entry - kAfterS<Index>;
                place(predecessorOf(entry));
            }
        }
    }

    const Symbol* symbols_;
    std::size_t n_;
    Index* order_;
    Index* cursors_;
};

} // namespace suffixscope::sais
