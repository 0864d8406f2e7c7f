#pragma once

#include "core/job/pipeline.h"
#include "core/sorters/sais_buckets.h"
#include "core/sorters/sais_induce.h"

#include <atomic>
#include <bit>

namespace suffixscope::sais {

/// An induction scan on several threads. Any of them looks up the predecessors of a block of rows,
/// which is where the time goes; one at a time places them, a few blocks behind. An entry that it
/// places so near that the look-up may have missed it is *late*, and is dealt with in its turn.
template <bool up, Goal goal, typename Symbol, typename Index>
class SharedScan : Scan<up, goal, Symbol, Index> {
    using Base = Scan<up, goal, Symbol, Index>;
    using Base::cursors_;
    using Base::induces;
    using Base::n_;
    using Base::order_;
    using Base::predecessorOf;
    using Base::rowAt;

public:
    SharedScan(std::span<const Symbol> text, Index* order, Index* cursors, Pacer& pacer)
        : Base(text, order, cursors), pacer_(pacer), blockRows_(pacer.team().blockRows),
          found_(kSlots * (blockRows_ + 2 * kLookAhead)), late_(kSlots * blockRows_ / 64) {}

    /// Calls `finished`, if given, with the last row of each block that is done.
    void run(const SortTeam::Finished& finished) {
        Base::start();
        std::vector<PipelineStep> steps{{[this](std::size_t block) { lookUp(block); }, true},
                                        {[this](std::size_t block) { placeAll(block); }}};
        if (finished)
            steps.push_back({[&](std::size_t block) { finished(rowAt(endOf(block) - 1)); }});
        runPipeline(pacer_.team().threads, (n_ + blockRows_ - 1) / blockRows_, kSlots, steps);
    }

private:
    static constexpr std::size_t kSlots = 8;
    /// The search for the next late entry looks no further.
    static constexpr std::size_t kLateSearch = 512;

    struct Found {
        Index entry;
        Symbol symbol;
        std::uint16_t offset; ///< in its block, of the entry that induced it
    };

    std::size_t endOf(std::size_t block) const { return std::min(n_, (block + 1) * blockRows_); }
    Found* foundOf(std::size_t block) {
        return &found_[block % kSlots * (blockRows_ + 2 * kLookAhead)];
    }

    void lookUp(std::size_t block) {
        const Base scan = *this;
        const std::size_t first = block * blockRows_;
        Found* const found = foundOf(block);
        std::size_t count = 0;
        for (std::size_t offset = 0, rows = endOf(block) - first; offset < rows; ++offset) {
            const Index entry = std::atomic_ref(scan.order_[scan.rowAt(first + offset)])
                                    .load(std::memory_order_acquire);
            found[count].entry = entry;
            found[count].offset = static_cast<std::uint16_t>(offset);
            count += induces(entry);
        }
        std::fill_n(found + count, 2 * kLookAhead, Found{});
        for (std::size_t i = 0; i < count; ++i) {
            __builtin_prefetch(
                scan.symbols_ + (found[i + 2 * kLookAhead].entry & ~kAfterS<Index>)-1, 0, 2);
            scan.spend(first + found[i].offset, found[i].entry);
            const auto [entry, symbol] = scan.predecessorOf(found[i].entry);
            found[i].entry = entry;
            found[i].symbol = symbol;
        }
        counts_[block % kSlots] = count;
    }

    void placeAll(std::size_t block) {
        const Base scan = *this;
        const std::size_t first = block * blockRows_;
        const std::size_t unseen = (block + kSlots) * blockRows_;
        const Found* next = foundOf(block);
        for (const Found* const end = next + counts_[block % kSlots]; next != end; ++next) {
            if constexpr (sizeof(Symbol) >= sizeof(Index)) {
                __builtin_prefetch(scan.cursors_ + next[2 * kLookAhead].symbol, 1);
                __builtin_prefetch(scan.order_ + scan.cursors_[next[kLookAhead].symbol] - !up, 1);
            }
            if (const std::size_t step = first + next->offset; step >= nextLate_) [[unlikely]]
                catchUp(step, unseen, true);
            place(scan, {next->entry, next->symbol}, unseen);
        }
        catchUp(endOf(block), unseen, false);
        pacer_.step(endOf(block) - first);
    }

    /// No thread has looked at the steps from `unseen` on.
    [[gnu::always_inline]] void place(const Base& scan, Base::Predecessor found,
                                      std::size_t unseen) {
        const std::size_t row = scan.takeRow(found.symbol);
        std::atomic_ref(scan.order_[row]).store(found.entry, std::memory_order_release);
        if constexpr (sizeof(Symbol) < sizeof(Index))
            __builtin_prefetch(scan.order_ + row + (up ? 32 : -32), 1);
        if (const std::size_t step = scan.rowAt(row); step < unseen) [[unlikely]] {
            lateWordOf(step) |= std::uint64_t{induces(found.entry)} << step % 64;
            nextLate_ = std::min(nextLate_, step);
        }
    }

    /// Induces from the late entries before `end`. If the look-up found that step's own entry, it
    /// is not late after all.
    [[gnu::noinline]] void catchUp(std::size_t end, std::size_t unseen, bool endWasFound) {
        while (nextLate_ < end + endWasFound) {
            const std::size_t step = nextLate_;
            const std::uint64_t bit = lateWordOf(step) & std::uint64_t{1} << step % 64;
            lateWordOf(step) ^= bit;
            if (bit != 0 && step < end) {
                const Index entry = order_[rowAt(step)];
                Base::spend(step, entry);
                place(*this, predecessorOf(entry), unseen);
            }
            nextLate_ = step / 64 * 64;
            while (lateWordOf(nextLate_) == 0 && (nextLate_ += 64) % kLateSearch != 0) {
            }
            nextLate_ += std::countr_zero(lateWordOf(nextLate_)) % 64;
        }
    }

    std::uint64_t& lateWordOf(std::size_t step) { return late_[step / 64 & (late_.size() - 1)]; }

    Pacer& pacer_;
    std::size_t blockRows_;
    std::vector<Found> found_;
    std::array<std::size_t, kSlots> counts_{};
    std::vector<std::uint64_t> late_;      ///< a ring, with a bit for each step under way
    alignas(64) std::size_t nextLate_ = 0; ///< no earlier step is late
};

/// Both scans, from the seeds in an otherwise empty order.
template <Goal goal, typename Symbol, typename Index>
void induce(std::span<const Symbol> text, Index* order, const Buckets<Symbol, Index>& buckets,
            Pacer& pacer, const SortTeam::Finished& finished = {}) {
    if (pacer.shares(text.size())) {
        SharedScan<true, goal, Symbol, Index>(text, order, buckets.heads(), pacer).run({});
        SharedScan<false, goal, Symbol, Index>(text, order, buckets.tails(), pacer).run(finished);
    } else {
        Scan<true, goal, Symbol, Index>(text, order, buckets.heads()).run(pacer);
        Scan<false, goal, Symbol, Index>(text, order, buckets.tails()).run(pacer);
    }
}

} // namespace suffixscope::sais
