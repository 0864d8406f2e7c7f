#pragma once

#include "core/base/cpu.h"
#include "core/verify/bwt_walk.h"

#include <limits>

namespace suffixscope::verify {

/// What a stretch could not settle for one byte value, since it depends on the rows around it.
struct LcpSeam {
    static constexpr std::int64_t kNoRows = std::numeric_limits<std::int64_t>::max();

    bool occurs = false;
    std::int64_t leastUpToFirst = kNoRows;
    std::uint64_t foundAtFirst = 0;
    std::int64_t leastAfterLast = kNoRows;
};
using LcpSeams = std::array<LcpSeam, kByteValues>;

/// Follows a BwtWalk: the LCP under a cursor is 1 more than the least since that cursor last moved.
/// `Value` is a signed type that holds n.
template <typename Value>
class LcpCheck {
public:
    LcpCheck(const ArraySource& lcp, const BucketBounds& bounds, const BucketRows& rows,
             MemoryBudget& budget, std::uint64_t memory)
        : cursors_(lcp, bounds, rows, budget, memory) {
        least_.fill(kUnbounded);
    }

    /// For the next rows, whose walk succeeded. False where a value is wrong.
    bool check(std::span<const std::uint64_t> values, const BwtSymbol* symbols) {
        for (std::size_t first = 0; first < values.size(); first += kBlock)
            if (!checkBlock(values.subspan(first, std::min(kBlock, values.size() - first)),
                            symbols + first))
                return false;
        return true;
    }

    LcpSeams seams() {
        for (std::size_t symbol = 0; symbol < kByteValues; ++symbol)
            seams_[symbol].leastAfterLast = least_[symbol];
        return seams_;
    }

private:
    static constexpr std::size_t kLevels = 10;
    static constexpr std::size_t kBlock = 1 << (kLevels - 1);
    static constexpr Value kUnbounded = std::numeric_limits<Value>::max();

    /// Returns every bit that a value has.
    SUFFIXSCOPE_FASTER_WITH("avx2")
    std::uint64_t tabulate(std::span<const std::uint64_t> values) {
        std::uint64_t bits = 0;
        for (std::size_t row = 0; row < values.size(); ++row) {
            bits |= values[row];
            minima_[0][row] = static_cast<Value>(values[row]);
        }
        for (std::size_t level = 1, half = 1; level < kLevels; ++level, half *= 2) {
            const Value* __restrict const below = minima_[level - 1].data();
            Value* __restrict const own = minima_[level].data();
            for (std::size_t row = 0; row + 2 * half <= values.size(); ++row)
                own[row] = std::min(below[row], below[row + half]);
        }
        return bits;
    }

    Value leastIn(std::size_t begin, std::size_t end) const {
        const int level = std::bit_width((end - begin) | 1) - 1;
        return std::min(minima_[level][begin], minima_[level][end - (std::size_t{1} << level)]);
    }

    bool checkBlock(std::span<const std::uint64_t> values, const BwtSymbol* symbols) {
        if (tabulate(values) > static_cast<std::uint64_t>(kUnbounded))
            return false;
        std::array<std::uint16_t, kByteValues> since{};
        bool right = true;
        for (std::size_t row = 0; row < values.size(); ++row) {
            const BwtSymbol symbol = symbols[row];
            if (symbol == kNoByte) [[unlikely]]
                continue;
            const Value least = std::min(least_[symbol], leastIn(since[symbol], row + 1));
            least_[symbol] = kUnbounded;
            since[symbol] = static_cast<std::uint16_t>(row + 1);
            Window& window = windows_[symbol];
            if (window.at == window.end) [[unlikely]] {
                const std::span found = cursors_.take(symbol);
                window = {found.data(), found.data() + found.size()};
                if (!seams_[symbol].occurs) {
                    seams_[symbol] = {true, least, *window.at++};
                    continue;
                }
            }
            right &= *window.at++ == static_cast<std::uint64_t>(least) + 1;
        }
        for (std::size_t symbol = 0; symbol < kByteValues; ++symbol)
            if (since[symbol] < values.size())
                least_[symbol] = std::min(least_[symbol], leastIn(since[symbol], values.size()));
        return right;
    }

    struct Window {
        const std::uint64_t* at = nullptr;
        const std::uint64_t* end = nullptr;
    };

    BucketCursors cursors_;
    /// [level][row]: the least of 2^level values from that row of the block on.
    std::array<std::array<Value, kBlock>, kLevels> minima_{};
    std::array<Value, kByteValues> least_{}; ///< since each cursor moved, up to the block
    std::array<Window, kByteValues> windows_{};
    LcpSeams seams_{};
};

/// Whether the stretches' first values for each byte are right, given the stretches before.
inline bool seamsHold(std::span<const LcpSeams> stretches) {
    for (std::size_t symbol = 0; symbol < kByteValues; ++symbol) {
        std::int64_t least = -1; // a bucket's first row has 0
        for (const LcpSeams& seams : stretches) {
            const LcpSeam& seam = seams[symbol];
            if (seam.occurs &&
                seam.foundAtFirst !=
                    static_cast<std::uint64_t>(std::min(least, seam.leastUpToFirst)) + 1)
                return false;
            least = seam.occurs ? seam.leastAfterLast : std::min(least, seam.leastAfterLast);
        }
    }
    return true;
}

} // namespace suffixscope::verify
