#include "core/lcp/layout.h"

#include "core/io/spool.h"
#include "core/verify/bwt_walk.h"

namespace suffixscope::lcp {
namespace {

/// A chunk's writer and the descriptions of its streams, on the heap.
constexpr std::uint64_t kChunkTables = 128;
/// A thread's stack, and its few buffers beside the streams'.
constexpr std::uint64_t kThreadExtra = 512 * kKiB;

/// The layout with these threads and chunks, and the largest blocks and segment that fit.
std::optional<Layout> fitLayout(std::uint64_t n, std::uint64_t memory, Layout layout,
                                std::uint64_t smallestBlock) {
    layout.indexBytes = n >> 32 == 0 ? 4 : 8;
    const std::uint64_t chunks = divideRoundingUp(n, layout.chunkSize());
    const std::uint64_t tables = chunks * kChunkTables + kThreadExtra;
    const std::uint64_t values = layout.chunkSize() * (layout.indexBytes + sizeof(std::uint16_t));
    if (memory / layout.threads < tables + values)
        return std::nullopt;
    const std::uint64_t each = memory / layout.threads - tables;

    layout.blockBytes = std::min(Spool::blockBytesFor(each, chunks), 32 * kKiB);

    // A small segment stays in the cache, but the text is read once for each.
    const std::uint64_t room = (each - layout.chunkSize() - layout.overhang()) * layout.threads;
    const std::uint64_t wanted = std::clamp<std::uint64_t>(n / 24, 4 * kMiB, kGiB);
    layout.chunksPerSegment = std::max<std::uint64_t>(
        std::min((room - layout.overhang()) /
                     (layout.chunkSize() + layout.threads * layout.blockBytes),
                 wanted >> layout.chunkBits),
        1);
    const std::uint64_t segments = divideRoundingUp(chunks, layout.chunksPerSegment);
    // Each meeting with a segment leaves a chunk's stream a block that is partly empty. Those may
    // take n bytes of disk.
    layout.blockBytes = std::min(
        layout.blockBytes, Spool::blockBytesFor(layout.chunkSize(), segments / 2 + layout.threads));
    const bool fits = layout.blockBytes >= smallestBlock &&
                      n * (4 + layout.indexBytes) / layout.blockBytes <= Spool::kMostBlocks &&
                      segments * layout.blockBytes + verify::BwtWalk::kSmallestMemory <= each;
    return fits ? std::optional(layout) : std::nullopt;
}

} // namespace

std::optional<Layout> chooseLayout(std::uint64_t n, std::uint64_t memory, unsigned threads) {
    // Small chunks suit the cache, until their streams are so many that they do not.
    const auto best = static_cast<unsigned>(std::clamp<int>(std::bit_width(n - 1) - 10, 19, 20));
    for (; threads > 0; --threads)
        for (const std::uint64_t block : {8 * kKiB, 4 * kKiB, 2 * kKiB, kKiB})
            for (const unsigned bits : {best, best + 1, best - 1, best + 2, best + 3, best + 4})
                if (const auto layout = fitLayout(n, memory, {threads, bits}, block))
                    return layout;
    return std::nullopt;
}

} // namespace suffixscope::lcp
