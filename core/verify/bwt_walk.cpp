#include "core/verify/bwt_walk.h"

#include "core/io/text_match.h"
#include "core/job/parallel.h"

#include <numeric>

namespace suffixscope::verify {
namespace {

/// Stands under a cursor at its bucket's end; no row asks for it.
constexpr std::uint64_t kExhausted = UINT64_MAX;
constexpr std::size_t kMostHints = 256 * kKiB;

std::size_t hintSlot(Position position, std::size_t mask) {
    return position * kGoldenRatio >> 40 & mask;
}

struct TooCostly {};

} // namespace

BucketBounds countBuckets(const SteadyFile& text, std::uint64_t n, unsigned threads, Job& job,
                          const std::function<void(Position, Bytes, unsigned)>& visit) {
    const std::size_t block = std::clamp<std::uint64_t>(n, 1, 128 * kKiB);
    const Buffer<Byte> buffers = job.memory().take<Byte>(threads * block);
    std::vector<BucketRows> counts(threads);
    parallelFor(threads, divideRoundingUp(n, block), [&](std::uint64_t task, unsigned worker) {
        const std::span bytes(buffers.data() + worker * block, std::min(block, n - task * block));
        text.read(task * block, bytes);
        // Four tables in turn, since a run would otherwise wait on one counter.
        std::array<std::array<std::uint32_t, kByteValues>, 4> tables{};
#pragma GCC unroll 4
        for (std::size_t at = 0; at < bytes.size(); ++at)
            ++tables[at % tables.size()][bytes[at]];
        for (const auto& table : tables)
            std::ranges::transform(counts[worker], table, counts[worker].begin(), std::plus());
        visit(task * block, bytes, worker);
        job.advance(bytes.size());
    });
    BucketBounds bounds{};
    for (const BucketRows& own : counts)
        std::transform(own.begin(), own.end(), &bounds[1], &bounds[1], std::plus());
    std::partial_sum(bounds.begin(), bounds.end(), bounds.begin());
    return bounds;
}

std::vector<Stretch> cutIntoStretches(const SteadyFile& text, const ArraySource& suffixArray,
                                      const BucketBounds& bounds, unsigned parts, Job& job) {
    const std::uint64_t n = bounds.back();
    std::vector<Stretch> stretches{{0, n, {}}};
    std::copy_n(bounds.begin(), kByteValues, stretches[0].cursors.begin());
    // On periodic text the searches could cost more than the threads would save.
    std::uint64_t bytesRead = 0;
    const auto afterRead = [&](std::size_t bytes) {
        job.checkIn();
        if ((bytesRead += bytes) > 4 * n + 64 * kMiB)
            throw TooCostly();
    };
    try {
        for (unsigned part = 1; part < std::min<std::uint64_t>(parts, n); ++part) {
            Stretch next{n * part / std::min<std::uint64_t>(parts, n), n, {}};
            const Position first = std::min(suffixArray.at(next.begin), n);
            const auto isPassed = [&](Row row) {
                const Position after = std::min(suffixArray.at(row), n - 1) + 1;
                return after != first &&
                       matchInFile(text, n, first, after, afterRead).firstIsGreater;
            };
            for (std::size_t symbol = 0; symbol < kByteValues; ++symbol) {
                Row& low = next.cursors[symbol] = stretches.back().cursors[symbol];
                for (Row high = bounds[symbol + 1]; low < high;)
                    if (const Row middle = std::midpoint(low, high); isPassed(middle))
                        low = middle + 1;
                    else
                        high = middle;
            }
            stretches.back().end = next.begin;
            stretches.push_back(next);
        }
    } catch (const TooCostly&) {
        // The last stretch takes the rest.
    }
    return stretches;
}

BwtWalk::BwtWalk(const ArraySource& suffixArray, const BucketBounds& bounds, const BucketRows& rows,
                 MemoryBudget& budget, std::uint64_t memory)
    : cursors_(suffixArray, bounds, rows, budget, memory - kMostHints),
      hints_(budget.take<Byte>(std::min(kMostHints, std::bit_ceil(bounds.back())))) {
    for (std::size_t symbol = 0; symbol < kByteValues; ++symbol) {
        // Sized so that every window lasts about as long, and few hints are overwritten meanwhile.
        const std::uint64_t size = bounds[symbol + 1] - bounds[symbol];
        windowSizes_[symbol] = std::clamp<std::uint64_t>(size * 2048 / bounds.back(), 8, 128);
        if (size > 0)
            usedSymbols_.push_back(static_cast<Byte>(symbol));
        openWindow(symbol);
    }
}

void BwtWalk::openWindow(std::size_t symbol) {
    const std::span positions = cursors_.take(symbol, windowSizes_[symbol]);
    Byte* const hints = hints_.data();
    const std::size_t mask = hints_.size() - 1;
    for (const Position position : positions)
        hints[hintSlot(position, mask)] = static_cast<Byte>(symbol);
    windows_[symbol] = positions.empty()
                           ? Window{&kExhausted, &kExhausted}
                           : Window{positions.data(), positions.data() + positions.size()};
}

bool BwtWalk::walk(std::span<const std::uint64_t> positions, BwtSymbol* symbols) {
    const Byte* const hints = hints_.data();
    const std::size_t mask = hints_.size() - 1;
    for (const Position position : positions) {
        if (position == 0) [[unlikely]] {
            *symbols++ = kNoByte;
            continue;
        }
        const auto holdsIt = [&](Byte symbol) { return *windows_[symbol].at == position - 1; };
        Byte symbol = hints[hintSlot(position - 1, mask)];
        if (!holdsIt(symbol)) [[unlikely]] {
            const auto found = std::ranges::find_if(usedSymbols_, holdsIt);
            if (found == usedSymbols_.end())
                return false;
            symbol = *found;
        }
        *symbols++ = symbol;
        if (++windows_[symbol].at == windows_[symbol].end) [[unlikely]]
            openWindow(symbol);
    }
    return true;
}

BucketRows BwtWalk::cursors() const {
    BucketRows rows{};
    for (std::size_t symbol = 0; symbol < kByteValues; ++symbol)
        rows[symbol] = cursors_.row(symbol) - (windows_[symbol].end - windows_[symbol].at);
    return rows;
}

} // namespace suffixscope::verify
