#include "core/sorters/sais_carried.h"

#include "core/base/claims.h"
#include "core/job/pipeline.h"
#include "core/sorters/sais_queues.h"

namespace suffixscope::sais {
namespace {

/// Enough for the other threads to work ahead while a queue keeps one busy.
constexpr std::size_t kBlocksUnderWay = 48;
/// A queued block has nothing to look up, so it is this many times longer, to leave them room.
constexpr std::uint32_t kQueuedLength = 16;
constexpr std::size_t kLargestPage = 1024;
constexpr std::uint32_t kBeforeIsS = kAfterS<std::uint32_t>;

std::size_t pageSlotsFor(const SortTeam& team) {
    return std::clamp<std::size_t>(team.blockRows / 16, 4, kLargestPage);
}

/// Rows of one bucket. Those that the scan itself fills are met in the queue; the others are looked
/// up.
struct RowBlock {
    std::uint32_t begin;
    std::uint32_t end;
    Byte symbol;
    bool queued;
};

/// Going up, the rows before a bucket's split are queued; going down, those after it.
std::vector<RowBlock> cutIntoBlocks(const std::uint32_t* starts,
                                    const std::array<std::uint32_t, kByteValues>& splits, bool up,
                                    std::uint32_t blockRows) {
    std::vector<RowBlock> blocks;
    for (unsigned symbol = 0; symbol < kByteValues; ++symbol)
        for (std::uint32_t row = starts[symbol]; row < starts[symbol + 1];
             row = blocks.back().end) {
            const bool early = row < splits[symbol];
            const std::uint32_t end = early ? splits[symbol] : starts[symbol + 1];
            const bool queued = early == up;
            blocks.push_back({row, std::min(end, row + blockRows * (queued ? kQueuedLength : 1)),
                              static_cast<Byte>(symbol), queued});
        }
    if (!up)
        std::ranges::reverse(blocks);
    return blocks;
}

template <bool up>
class CarriedScan {
public:
    using Suffix = CarryingSuffix;

    CarriedScan(Bytes text, std::uint32_t* order, const std::uint32_t* starts, Pacer& pacer)
        : text_(text), order_(order), starts_(starts), pacer_(pacer),
          blockRows_(static_cast<std::uint32_t>(pacer.team().blockRows)),
          buffers_(reinterpret_cast<Suffix*>(order + text.size())),
          pages_(buffers_ + kBlocksUnderWay * blockRows_, pageSlotsFor(pacer.team())) {
        for (std::size_t symbol = 0; symbol < kByteValues; ++symbol) {
            Suffix* const page = pages_.take();
            buckets_[symbol] = {order + starts[symbol + !up], page, page};
        }
    }

    /// Leaves in `splits` where the rows that it has filled end.
    void run(std::array<std::uint32_t, kByteValues>& splits, const SortTeam::Finished& finished) {
        if constexpr (up) {
            const Suffix empty = Suffix::at(text_.data(), static_cast<std::uint32_t>(text_.size()));
            induce({&empty, 1});
        }
        const std::vector<RowBlock> blocks = cutIntoBlocks(starts_, splits, up, blockRows_);
        std::array<std::span<Suffix>, kBlocksUnderWay> found;
        const auto look = [&](std::size_t item) {
            if (const std::size_t slot = item % kBlocksUnderWay; !blocks[item].queued)
                found[slot] = lookUp(blocks[item], buffers_ + slot * blockRows_);
        };
        const auto place = [&](std::size_t item) {
            const RowBlock& block = blocks[item];
            if (block.queued)
                drain(buckets_[block.symbol], block.end - block.begin);
            else
                induce(found[item % kBlocksUnderWay]);
            // Nothing else needs the seeds' rows before the next scan, and new pages are slow.
            if (up && !block.queued)
                pages_.adopt(order_ + block.begin, order_ + block.end);
            pacer_.step(block.end - block.begin);
        };
        std::vector<PipelineStep> steps{{look, true}, {place}};
        if (finished)
            steps.push_back({[&](std::size_t item) { finished(blocks[item].begin); }});
        runPipeline(pacer_.team().threads, blocks.size(), kBlocksUnderWay, steps);
        for (std::size_t symbol = 0; symbol < kByteValues; ++symbol)
            splits[symbol] = static_cast<std::uint32_t>(buckets_[symbol].row - order_);
    }

private:
    struct Bucket {
        std::uint32_t* row;
        Suffix* tail;
        Suffix* head;
        bool hasLongRuns = false;
    };

    /// The block's suffixes that induce: going up all, which are seeds; going down the flagged.
    std::span<Suffix> lookUp(const RowBlock& block, Suffix* found) const {
        constexpr std::size_t kBatch = 4096;
        constexpr std::size_t kAhead = 2 * kLookAhead;
        std::array<std::uint32_t, kBatch + kAhead> positions;
        const Byte* const text = text_.data();
        Suffix* end = found;
        for (std::span rest(order_ + block.begin, order_ + block.end); !rest.empty();) {
            const std::size_t rows = std::min(kBatch, rest.size());
            const std::span entries = up ? rest.first(rows) : rest.last(rows);
            rest = rest.subspan(up ? rows : 0, rest.size() - rows);
            std::size_t count = 0;
            for (std::size_t i = 0; i < rows; ++i) {
                const std::uint32_t entry = entries[up ? i : rows - 1 - i];
                positions[count] = entry & ~kBeforeIsS;
                count += up || entry >= kBeforeIsS;
            }
            if constexpr (!up)
                for (std::uint32_t& entry : entries)
                    entry &= ~kBeforeIsS;
            std::fill_n(&positions[count], kAhead, 1);
            for (std::size_t i = 0; i < count; ++i) {
                __builtin_prefetch(text + positions[i + kAhead] - 1, 0, 2);
                *end++ = Suffix::at(text, positions[i]);
            }
        }
        return {found, end};
    }

    /// No branch depends on the text: every predecessor is written to a tail, and some stay.
    void induce(std::span<const Suffix> suffixes) {
        const std::uintptr_t linkOffset = pages_.linkOffset();
        struct Claim {
            std::uint32_t* row;
            Suffix* tail;
            std::uint32_t entry;
        };
        const auto claim = [&](std::size_t i) {
            const Byte symbol = suffixes[i].before();
            const Suffix next = suffixes[i].predecessor();
            Bucket& bucket = buckets_[symbol];
            std::uint32_t* const row = bucket.row - !up;
            Suffix* const tail = bucket.tail;
            bucket.row = row + up;
            if (next.position() == 0) [[unlikely]]
                return Claim{row, tail, 0};
            const bool goesOn = up ? next.before() >= symbol : next.before() <= symbol;
            bucket.tail = pages_.withRoom(tail + goesOn, linkOffset);
            return Claim{row, tail, next.position() | (up && !goesOn ? kBeforeIsS : 0)};
        };
        claimThenUse(suffixes.size(), claim, [&](std::size_t i, Claim claimed) {
            *claimed.row = claimed.entry;
            *claimed.tail = suffixes[i].predecessor();
            __builtin_prefetch(claimed.row + (up ? 32 : -32), 1);
            __builtin_prefetch(claimed.tail + 16, 1);
        });
    }

    /// Induces from the queue's next suffixes, which may add more to it.
    void drain(Bucket& bucket, std::size_t most) {
        while (most > 0 && bucket.head != bucket.tail) {
            std::span suffixes = pages_.front(bucket.head, bucket.tail);
            suffixes = suffixes.first(std::min(most, suffixes.size()));
            bucket.hasLongRuns = bucket.hasLongRuns || areInLongRuns(suffixes);
            refill(suffixes, bucket.hasLongRuns);
            if (bucket.hasLongRuns)
                induceInRuns(bucket, suffixes);
            else
                induce(suffixes);
            most -= suffixes.size();
            bucket.head = pages_.afterPop(bucket.head + suffixes.size());
        }
    }

    /// Picks the spent ones out first, so that their looks overlap.
    void refill(std::span<Suffix> suffixes, bool countRuns) const {
        std::array<std::uint16_t, kLargestPage> spent;
        std::size_t count = 0;
        claimThenUse(
            suffixes.size(), [suffixes](std::size_t i) { return suffixes[i].isSpent(); },
            [&](std::size_t i, bool isSpent) {
                spent[count] = static_cast<std::uint16_t>(i);
                count += isSpent;
            });
        const Byte* const text = text_.data();
        for (const std::size_t i : std::span(spent.data(), count))
            suffixes[i] = Suffix::at(text, suffixes[i].position());
        for (const std::size_t i : std::span(spent.data(), countRuns ? count : 0))
            suffixes[i] = suffixes[i].counted(text);
    }

    /// Judged by a few. Counting pays only where a run spares many looks, as padding does.
    bool areInLongRuns(std::span<const Suffix> suffixes) const {
        constexpr std::size_t kSamples = 8;
        constexpr std::uint32_t kLongRun = 48;
        for (std::size_t sample = 0; sample < kSamples; ++sample) {
            const Suffix one = suffixes[sample * suffixes.size() / kSamples].counted(text_.data());
            if (!one.isInRun() || one.stepsInRun() < kLongRun)
                return false;
        }
        return true;
    }

    void induceInRuns(Bucket& bucket, std::span<const Suffix> suffixes) {
        const std::uintptr_t linkOffset = pages_.linkOffset();
        for (auto next = suffixes.begin(); next != suffixes.end();) {
            std::uint32_t* row = bucket.row;
            Suffix* tail = bucket.tail;
            for (; next != suffixes.end() && next->isInRun(); ++next) {
                const Suffix earlier = next->predecessorInRun();
                *(up ? row++ : --row) = earlier.position();
                *tail = earlier;
                tail = pages_.withRoom(tail + 1, linkOffset);
            }
            bucket.row = row;
            bucket.tail = tail;
            if (next != suffixes.end())
                induce({next++, 1});
        }
    }

    Bytes text_;
    std::uint32_t* order_;
    const std::uint32_t* starts_;
    Pacer& pacer_;
    std::uint32_t blockRows_;
    Suffix* buffers_;
    alignas(64) QueuePages pages_; ///< from here on, only the placing thread's
    std::array<Bucket, kByteValues> buckets_{};
};

} // namespace

std::size_t spareForCarriedScans(std::size_t n, std::size_t lmsCount, const SortTeam& team) {
    // Only a run of two or more is ever queued, and only one of its suffixes at a time.
    const std::size_t queued = std::min(lmsCount, n - 2 * lmsCount) + 1;
    const std::size_t slots = QueuePages::slotsFor(queued, kByteValues, pageSlotsFor(team)) +
                              kBlocksUnderWay * team.blockRows;
    return slots * sizeof(CarryingSuffix) / sizeof(std::uint32_t);
}

void runCarriedScans(Bytes text, std::uint32_t* order, const Buckets<Byte, std::uint32_t>& buckets,
                     Pacer& pacer, const SortTeam::Finished& finished) {
    const std::uint32_t* const starts = buckets.starts();
    std::array<std::uint32_t, kByteValues> splits;
    std::transform(starts + 1, starts + 1 + kByteValues, buckets.seeds().begin(), splits.begin(),
                   std::minus());
    CarriedScan<true>(text, order, starts, pacer).run(splits, {});
    CarriedScan<false>(text, order, starts, pacer).run(splits, finished);
}

} // namespace suffixscope::sais
