#pragma once

#include "core/job/parallel.h"
#include "core/sorters/sais.h"

#include <algorithm>
#include <mutex>

namespace suffixscope::sais {

/// Runs the passes of one sort in pieces, and turns their steps into a share of the whole.
class Pacer {
public:
    static constexpr std::size_t kPiece = 1 << 18;

    Pacer(const SortProgress& progress, const SortTeam& team, double expectedSteps)
        : progress_(progress), team_(team), expectedSteps_(expectedSteps) {}

    const SortTeam& team() const { return team_; }
    /// Whether a pass of this length is worth more than one thread.
    bool shares(std::size_t count) const {
        return team_.threads > 1 && count >= 32 * team_.blockRows;
    }
    unsigned threadsFor(std::size_t count) const { return shares(count) ? team_.threads : 1; }
    std::size_t sharedPiece() const { return 8 * team_.blockRows; }

    /// Calls pass(begin, end) over [0, count) in pieces, and reports after each. A step counts
    /// `weight`.
    template <typename Pass>
    void inPieces(std::size_t count, Pass pass, std::size_t weight = 1) {
        for (std::size_t begin = 0; begin < count; begin += kPiece) {
            const std::size_t end = std::min(count, begin + kPiece);
            pass(begin, end);
            step(weight * (end - begin));
        }
    }

    /// The same in pieces of sharedPiece(), several at once.
    template <typename Pass>
    void inSharedPieces(std::size_t count, Pass pass, std::size_t weight = 1) {
        const std::size_t size = sharedPiece();
        parallelFor(threadsFor(count), (count + size - 1) / size, [&](std::size_t piece, unsigned) {
            const std::size_t end = std::min(count, (piece + 1) * size);
            pass(piece * size, end);
            step(weight * (end - piece * size));
        });
    }

    template <typename Index>
    void clear(Index* begin, Index* end) {
        inSharedPieces(
            end - begin,
            [begin](std::size_t from, std::size_t to) { std::fill(begin + from, begin + to, 0); },
            0);
    }

    void step(std::size_t steps) {
        const std::scoped_lock lock(mutex_);
        steps_ += static_cast<double>(steps);
        // The depth of the recursion is unknown, so the last tenth is approached, never passed.
        const double share = steps_ / expectedSteps_;
        progress_(share < 0.9 ? share : 1 - 0.01 / (share - 0.8));
    }

private:
    const SortProgress& progress_;
    const SortTeam& team_;
    double expectedSteps_;
    std::mutex mutex_;
    double steps_ = 0;
};

} // namespace suffixscope::sais
