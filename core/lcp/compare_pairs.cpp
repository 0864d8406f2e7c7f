#include "core/base/compare.h"
#include "core/io/numbers.h"
#include "core/io/text_match.h"
#include "core/job/buckets.h"
#include "core/job/parallel.h"
#include "core/lcp/work.h"

#include <utility>

namespace suffixscope::lcp {
namespace {

/// A piece of the text in memory, with the overhang after it.
class Resident {
public:
    Resident(const Work& work, std::uint64_t size)
        : work_(work),
          buffer_(work.job.memory().take<Byte>(std::min(size + work.layout.overhang(), work.n))) {}

    void load(Position begin, unsigned threads) {
        begin_ = begin;
        size_ = std::min(buffer_.size(), work_.n - begin);
        parallelFor(threads, divideRoundingUp(size_, 2 * kMiB), [&](std::uint64_t piece, unsigned) {
            const std::size_t offset = piece * 2 * kMiB;
            work_.text.read(begin + offset, buffer_.data() + offset,
                            std::min(2 * kMiB, size_ - offset));
            work_.job.checkIn();
        });
    }

    Position begin() const { return begin_; }
    Bytes text() const { return {buffer_.data(), size_}; }

private:
    const Work& work_;
    Buffer<Byte> buffer_;
    Position begin_ = 0;
    std::size_t size_ = 0;
};

/// One thread: compares chunks' pairs against the resident segment. A length goes to the chunk in
/// hand or to one of the segment's, so nearly all memory is left to the segment.
class Comparer {
public:
    Comparer(Work& work, const Resident& segment, Lengths& all)
        : work_(work), segment_(segment), all_(all), chunk_(work, work.layout.chunkSize()),
          block_(work.job.memory().take<Byte>(work.layout.blockBytes)),
          inHand_(work.layout.chunksPerSegment),
          lengths_(all.spool, inHand_ + 1, work.job.memory()), reach_(inHand_ + 1) {}

    void compare(std::uint64_t chunk, const std::vector<Streams>& dealt) {
        if (std::ranges::all_of(dealt, [&](const Streams& own) { return own[chunk].blocks == 0; }))
            return;
        chunk_.load(chunk << work_.layout.chunkBits, 1);
        for (const Streams& own : dealt)
            for (SpoolReader reader(work_.spool, block_.data(), own[chunk]); !reader.atEnd();)
                compare(reader.take<Pair<std::uint32_t>>());
        handOver(inHand_, chunk);
    }

    /// While no thread compares.
    void finish() {
        const std::uint64_t first = segment_.begin() >> work_.layout.chunkBits;
        for (std::size_t slot = 0; slot < std::min(inHand_, work_.chunks() - first); ++slot)
            handOver(slot, first + slot);
        all_.longest = std::max(all_.longest, longest_);
    }

private:
    void handOver(std::size_t slot, std::uint64_t chunk) {
        all_.byChunk[chunk] = lengths_[slot].finish(all_.byChunk[chunk]);
        all_.reach[chunk + 1] = std::max(all_.reach[chunk + 1], std::exchange(reach_[slot], 0));
    }

    void compare(std::span<const Pair<std::uint32_t>> pairs) {
        constexpr std::size_t kAhead = 16;
        const Bytes near = segment_.text();
        const Bytes far = chunk_.text();
        const Layout layout = work_.layout;
        std::uint64_t longest = longest_;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto ahead = pairs[std::min(i + kAhead, pairs.size() - 1)];
            for (const Byte* const text :
                 {near.data() + ahead.earlier / 2, far.data() + ahead.later}) {
                __builtin_prefetch(text);
                __builtin_prefetch(text + 31);
            }
            const std::size_t a = pairs[i].earlier / 2;
            const std::size_t b = pairs[i].later;
            const std::size_t limit = std::min(near.size() - a, far.size() - b);
            std::uint64_t length = matchingBytes(near.data() + a, far.data() + b, limit);
            const std::array positions{chunk_.begin() + b, segment_.begin() + a};
            if (length == limit) [[unlikely]]
                length +=
                    matchInFile(work_.text, work_.n, positions[0] + length, positions[1] + length,
                                [&](std::size_t) { work_.job.checkIn(); })
                        .length;

            const Position own = positions[pairs[i].earlier % 2];
            const std::size_t slot =
                std::array{inHand_, a >> layout.chunkBits}[pairs[i].earlier % 2];
            Byte* const at = lengths_[slot].reserve(InChunk::kBytes + sizeof length);
            lengths_[slot].commit(
                putNumber(InChunk::put(at, own & (layout.chunkSize() - 1)), length));
            reach_[slot] = std::max(reach_[slot], own + length);
            longest = std::max(longest, length);
        }
        longest_ = longest;
        work_.job.checkIn();
    }

    Work& work_;
    const Resident& segment_;
    Lengths& all_;
    Resident chunk_;
    Buffer<Byte> block_;
    std::size_t inHand_; ///< its slot, after those of the segment's chunks
    BucketWriter lengths_;
    std::vector<Position> reach_;
    std::uint64_t longest_ = 0;
};

/// Deals one stream of a segment's pairs out again, by the chunk of the later position.
template <typename Index>
Streams dealByChunk(Work& work, SpoolStream stream, std::uint64_t firstChunk) {
    const Layout layout = work.layout;
    const std::uint64_t last = work.chunks() - 1;
    BucketWriter chunks(work.spool, work.chunks() - firstChunk, work.job.memory());
    drain<Pair<Index>>(work.spool, stream, work.job.memory(), [&](auto pairs) {
        for (const Pair<Index> pair : pairs) {
            // The empty suffix, at n, belongs to the last chunk.
            const std::uint64_t chunk =
                std::min<std::uint64_t>(pair.later >> layout.chunkBits, last);
            chunks[chunk - firstChunk].prefetch();
            chunks[chunk - firstChunk].put(Pair<std::uint32_t>{
                pair.earlier,
                static_cast<std::uint32_t>(pair.later - (chunk << layout.chunkBits))});
        }
        work.job.checkIn();
    });
    Streams streams = chunks.finish();
    streams.insert(streams.begin(), firstChunk, {});
    return streams;
}

} // namespace

template <typename Index>
Lengths comparePairs(Work& work, const std::vector<Streams>& pairs) {
    const Layout& layout = work.layout;
    // A file's writers take turns, and new pages are slow. So the values' file begins to grow here,
    // where threads seldom write, unless the pairs leave more room than the output will need.
    Spool& spool = work.spool.extent() > work.n * sizeof(Index) ? work.spool : work.valueSpool;
    Lengths lengths{spool, Streams(work.chunks()), std::vector<Position>(work.chunks() + 1)};
    // An early segment meets more of the text than a late one.
    const double meetings =
        static_cast<double>(work.chunks()) * static_cast<double>(work.segments() + 1) / 2;
    const auto unitsPerChunk =
        static_cast<std::uint64_t>(static_cast<double>(work.n * Cost::kCompare) / meetings);
    for (std::uint64_t number = 0; number < work.segments(); ++number) {
        const std::uint64_t first = number * layout.chunksPerSegment;
        std::vector<Streams> dealt(pairs.size());
        parallelFor(layout.threads, pairs.size(), [&](std::size_t part, unsigned) {
            dealt[part] = dealByChunk<Index>(work, pairs[part][number], first);
        });

        Resident segment(work, layout.segmentSize());
        segment.load(number * layout.segmentSize(), layout.threads);
        std::vector<Comparer> comparers;
        comparers.reserve(layout.threads);
        for (unsigned thread = 0; thread < layout.threads; ++thread)
            comparers.emplace_back(work, segment, lengths);
        parallelFor(layout.threads, work.chunks() - first,
                    [&](std::uint64_t task, unsigned worker) {
                        comparers[worker].compare(first + task, dealt);
                        work.job.advance(unitsPerChunk);
                    });
        for (Comparer& comparer : comparers)
            comparer.finish();
    }
    for (std::size_t chunk = 1; chunk < lengths.reach.size(); ++chunk)
        lengths.reach[chunk] = std::max(lengths.reach[chunk], lengths.reach[chunk - 1]);
    return lengths;
}

template Lengths comparePairs<std::uint32_t>(Work&, const std::vector<Streams>&);
template Lengths comparePairs<std::uint64_t>(Work&, const std::vector<Streams>&);

} // namespace suffixscope::lcp
