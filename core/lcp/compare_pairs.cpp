#include "core/base/compare.h"
#include "core/io/text_match.h"
#include "core/job/buckets.h"
#include "core/job/parallel.h"
#include "core/lcp/work.h"

#include <utility>

namespace suffixscope::lcp {
namespace {

/// A pair whose later position is within its chunk.
using ChunkPair = Pair<std::uint32_t>;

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
        for (std::size_t part = 0; part < dealt.size(); ++part)
            for (SpoolReader reader(work_.spoolOf(part), block_.data(), dealt[part][chunk]);
                 !reader.atEnd();)
                compare(reader.take<ChunkPair>(kBatch));
        handOver(inHand_, chunk);
    }

    /// While no thread compares.
    void finish() {
        const std::uint64_t first = segment_.begin() >> work_.layout.chunkBits;
        for (std::size_t slot = 0; slot < std::min(inHand_, work_.chunks() - first); ++slot)
            handOver(slot, first + slot);
        all_.width = std::max(all_.width, entryWidthFor(allLengths_));
    }

private:
    void handOver(std::size_t slot, std::uint64_t chunk) {
        all_.byChunk[chunk] = lengths_[slot].finish(all_.byChunk[chunk]);
        all_.reach[chunk + 1] = std::max(all_.reach[chunk + 1], (chunk << work_.layout.chunkBits) +
                                                                    std::exchange(reach_[slot], 0));
    }

    /// One step for each pair with no branch, so that their loads overlap; then the longer matches.
    void measure(std::span<const ChunkPair> pairs, std::uint64_t* lengths) const {
        constexpr std::size_t kAhead = 16;
        const Bytes near = segment_.text();
        const Bytes far = chunk_.text();
        const auto limitOf = [&](ChunkPair pair) {
            return std::min(near.size() - pair.earlier / 2, far.size() - pair.later);
        };
        const auto fetch = [&](ChunkPair pair, std::size_t offset) {
            __builtin_prefetch(near.data() + pair.earlier / 2 + offset);
            __builtin_prefetch(far.data() + pair.later + offset);
        };
        std::array<std::uint16_t, kBatch> unfinished;
        std::size_t count = 0;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            fetch(pairs[std::min(i + kAhead, pairs.size() - 1)], 0);
            fetch(pairs[std::min(i + kAhead, pairs.size() - 1)], kMatchStep - 1);
            lengths[i] = std::countr_zero(
                std::uint64_t{1} << kMatchStep |
                differingInStep(near.data() + pairs[i].earlier / 2, far.data() + pairs[i].later));
        }
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            unfinished[count] = static_cast<std::uint16_t>(i);
            count += lengths[i] >= std::min(kMatchStep, limitOf(pairs[i]));
        }
        for (const std::size_t i : std::span(unfinished.data(), count))
            fetch(pairs[i], 64 + kMatchStep - 1);
        for (const std::size_t i : std::span(unfinished.data(), count)) {
            const std::size_t a = pairs[i].earlier / 2;
            const std::size_t b = pairs[i].later;
            const std::size_t limit = limitOf(pairs[i]);
            lengths[i] = matchingBytes(near.data() + a, far.data() + b, limit);
            if (lengths[i] == limit) [[unlikely]]
                lengths[i] += matchInFile(work_.text, work_.n, chunk_.begin() + b + limit,
                                          segment_.begin() + a + limit,
                                          [&](std::size_t) { work_.job.checkIn(); })
                                  .length;
        }
    }

    void compare(std::span<const ChunkPair> pairs) {
        std::array<std::uint64_t, kBatch> lengths;
        measure(pairs, lengths.data());

        const unsigned chunkBits = work_.layout.chunkBits;
        const std::size_t inHandBegin = inHand_ << chunkBits;
        const LengthCode code(chunkBits);
        std::array<std::uint32_t, kBatch> slots;
        std::array<std::uint32_t, kBatch> words;
        std::size_t count = 0;
        std::uint64_t allLengths = allLengths_;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            // As if the chunk in hand followed the segment. A branch here could not be predicted.
            const std::size_t later = inHandBegin + pairs[i].later;
            const std::size_t own = later + (pairs[i].earlier / 2 - later) * (pairs[i].earlier % 2);
            const std::size_t slot = own >> chunkBits;
            const std::uint64_t length = lengths[i];
            allLengths |= length;
            if ((own + length) >> chunkBits != slot) [[unlikely]]
                reach_[slot] = std::max(reach_[slot], own + length - (slot << chunkBits));
            if (code.isLong(length)) [[unlikely]] {
                code.putLong(lengths_[slot], own, length);
                continue;
            }
            slots[count] = static_cast<std::uint32_t>(slot);
            words[count++] = code.word(own, length);
        }
        allLengths_ = allLengths;
        lengths_.deal<sizeof words[0]>(
            count, [&](std::size_t i) { return slots[i]; },
            [&](std::size_t i) { return words[i]; });
        work_.job.checkIn();
    }

    static constexpr std::size_t kBatch = 512;

    Work& work_;
    const Resident& segment_;
    Lengths& all_;
    Resident chunk_;
    Buffer<Byte> block_;
    std::size_t inHand_; ///< its slot, after those of the segment's chunks
    BucketWriter lengths_;
    std::vector<std::uint64_t> reach_; ///< from the start of each slot's chunk
    std::uint64_t allLengths_ = 0;     ///< or-ed together
};

/// Deals one stream of a segment's pairs out again, by the chunk of the later position.
template <typename Index>
Streams dealByChunk(Work& work, Spool& spool, SpoolStream stream, std::uint64_t firstChunk) {
    const unsigned bits = work.layout.chunkBits;
    const std::uint64_t last = work.chunks() - 1;
    BucketWriter chunks(spool, work.chunks() - firstChunk, work.job.memory());
    drain<Pair<Index>>(spool, stream, work.job.memory(), [&](auto pairs) {
        // The empty suffix, at n, belongs to the last chunk.
        const auto chunkOf = [pairs, bits, last](std::size_t i) {
            return std::min<std::uint64_t>(pairs[i].later >> bits, last);
        };
        chunks.deal<sizeof(ChunkPair)>(
            pairs.size(), [=](std::size_t i) { return chunkOf(i) - firstChunk; },
            [=](std::size_t i) {
                return ChunkPair{pairs[i].earlier,
                                 static_cast<std::uint32_t>(pairs[i].later - (chunkOf(i) << bits))};
            });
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
    // The values' file may as well grow here, where threads seldom write, unless the pairs leave
    // more room than the output will need.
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
            dealt[part] = dealByChunk<Index>(work, work.spoolOf(part), pairs[part][number], first);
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
