#include "core/base/error.h"
#include "core/job/buckets.h"
#include "core/job/parallel.h"
#include "core/lcp/work.h"
#include "core/verify/bwt_walk.h"

namespace suffixscope::lcp {
namespace {

using namespace verify;

/// By the sign bits, which every processor can gather many at a time. `bound` is below 2⁶³.
bool allBelow(std::span<const std::uint64_t> values, std::uint64_t bound) {
    std::uint64_t signs = 0;
    for (const std::uint64_t value : values)
        signs |= value | (bound - 1 - value);
    return signs >> 63 == 0;
}

/// Only a row whose preceding byte differs from that of the row above needs a comparison; the
/// others follow from the position before (Kärkkäinen, Manzini and Puglisi, 2009).
template <typename Index>
Streams dealStretch(Work& work, const BucketBounds& bounds, const Stretch& stretch, Spool& spool,
                    std::uint64_t memory) {
    const Layout layout = work.layout;
    MemoryBudget& budget = work.job.memory();
    BucketWriter pairs(spool, work.segments(), budget);
    BwtWalk bwt(work.suffixArray, bounds, stretch.cursors, budget, memory);
    std::vector<std::uint32_t> segmentOf(work.chunks());
    for (std::size_t chunk = 0; chunk < segmentOf.size(); ++chunk)
        segmentOf[chunk] = static_cast<std::uint32_t>(chunk / layout.chunksPerSegment);

    // Slot 0 holds the row above the block. Above the first row stands the empty suffix.
    constexpr std::size_t kRows = 4096;
    std::array<std::uint64_t, kRows + 1> positions{
        stretch.begin == 0 ? work.n : work.suffixArray.at(stretch.begin - 1)};
    std::array<BwtSymbol, kRows + 1> symbols{};
    const auto walk = [&](std::size_t first, std::size_t count) {
        const std::span rows(&positions[first], count);
        if (!allBelow(rows, work.n + (first == 0)) || !bwt.walk(rows, &symbols[first]))
            throw Error(ErrorKind::Refused,
                        "The suffix array is wrong, so it has no LCP array. "
                        "Verify it to learn why.",
                        Remedy::Rebuild);
    };
    if (stretch.begin == 0)
        walk(0, 1);
    symbols[0] = kNoByte + 1;

    for (Row row = stretch.begin; row < stretch.end; row += kRows) {
        const std::size_t count = std::min(kRows, stretch.end - row);
        work.suffixArray.read(row, {&positions[1], count});
        walk(1, count);
        std::array<std::uint16_t, kRows> compared;
        std::size_t comparisons = 0;
        for (std::size_t i = 1; i <= count; ++i) {
            compared[comparisons] = static_cast<std::uint16_t>(i);
            comparisons += symbols[i] != symbols[i - 1];
        }
        std::array<Pair<Index>, kRows> found;
        std::array<std::uint32_t, kRows> segments;
        for (std::size_t k = 0; k < comparisons; ++k) {
            const Position above = positions[compared[k] - 1];
            const Position own = positions[compared[k]];
            const Position earlier = std::min(own, above);
            const Position later = own ^ above ^ earlier; // with no branch
            segments[k] = segmentOf[earlier >> layout.chunkBits];
            found[k] = {static_cast<std::uint32_t>(
                            2 * (earlier - segments[k] * layout.segmentSize()) + (own < above)),
                        static_cast<Index>(later)};
        }
        pairs.deal<sizeof found[0]>(
            comparisons, [&](std::size_t k) { return segments[k]; },
            [&](std::size_t k) { return found[k]; });
        positions[0] = positions[count];
        symbols[0] = symbols[count];
        work.job.advance(count * Cost::kPairs);
    }
    return pairs.finish();
}

} // namespace

template <typename Index>
std::vector<Streams> dealPairs(Work& work) {
    const unsigned threads = work.layout.threads;
    const BucketBounds bounds =
        countBuckets(work.text, work.n, threads, work.job, [](Position, Bytes, unsigned) {});
    const std::vector<Stretch> stretches =
        cutIntoStretches(work.text, work.suffixArray, bounds, threads, work.job);
    const std::uint64_t memory =
        work.job.memory().available() / threads - work.segments() * work.layout.blockBytes;
    std::vector<Streams> pairs(stretches.size());
    parallelFor(threads, stretches.size(), [&](std::size_t part, unsigned) {
        pairs[part] = dealStretch<Index>(work, bounds, stretches[part], work.spoolOf(part), memory);
    });
    return pairs;
}

template std::vector<Streams> dealPairs<std::uint32_t>(Work&);
template std::vector<Streams> dealPairs<std::uint64_t>(Work&);

} // namespace suffixscope::lcp
