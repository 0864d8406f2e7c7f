#pragma once

#include "core/sorters/sais_pacer.h"

#include <array>
#include <atomic>
#include <cstring>
#include <numeric>
#include <utility>
#include <vector>

namespace suffixscope::sais {

/// Where the rows that begin with each symbol start, and a cursor for each. Between scans the
/// cursors count the *seeds*: the LMS positions in each bucket.
template <typename Symbol, typename Index>
class Buckets {
public:
    /// Not so in a reduced text.
    static constexpr bool kFew = sizeof(Symbol) < sizeof(Index);

    static constexpr std::size_t tableSize(std::size_t alphabet) { return 2 * alphabet + 1; }

    Buckets(std::span<const Symbol> text, std::size_t alphabet, Index* table, Pacer& pacer)
        : text_(text), size_(alphabet), starts_(table), cursors_(table + alphabet + 1),
          pacer_(pacer) {
        std::fill_n(table, tableSize(alphabet), 0);
        if constexpr (kFew)
            countInPieces();
        else
            countInHalves();
        std::partial_sum(starts_, starts_ + size_ + 1, starts_);
    }

    std::size_t size() const { return size_; }
    const Index* starts() const { return starts_; }
    std::span<Index> seeds() const { return {cursors_, size_}; }
    Index* heads() const { return std::copy_n(starts_, size_, cursors_) - size_; }
    Index* tails() const { return std::copy_n(starts_ + 1, size_, cursors_) - size_; }

    /// Counts the seeds of few buckets, given in order. `mask` leaves an entry's position.
    void findSeeds(std::span<const Index> sorted, Index mask) const {
        for (std::size_t symbol = 0; symbol < size_; ++symbol) {
            const auto isOwn = [&](Index seed) { return text_[seed & mask] <= symbol; };
            cursors_[symbol] = std::ranges::partition_point(sorted, isOwn) - sorted.begin();
            sorted = sorted.subspan(cursors_[symbol]);
        }
    }

    /// Moves the `count` seeds at the front to their buckets' tails. Empties the other rows, if
    /// there are many buckets or that is asked for.
    void spreadSeeds(Index* order, std::size_t count, bool emptyOthers) const {
        if constexpr (kFew) {
            for (std::size_t symbol = size_; symbol-- > 0;) {
                Index* const first = order + starts_[symbol + 1] - cursors_[symbol];
                count -= cursors_[symbol];
                std::memmove(first, order + count, cursors_[symbol] * sizeof(Index));
                if (emptyOthers)
                    pacer_.clear(order + starts_[symbol], first);
            }
        } else {
            pacer_.clear(order + count, order + text_.size());
            const auto spread = [&](std::size_t begin, std::size_t end) {
                Index* next = order + count;
                for (std::size_t symbol = size_ - begin; symbol-- > size_ - end;) {
                    Index* slot = order + starts_[symbol + 1];
                    for (Index seeds = cursors_[symbol]; seeds > 0; --seeds)
                        *--slot = std::exchange(*--next, 0);
                }
                count = next - order;
            };
            pacer_.inPieces(size_, spread, 0);
        }
    }

private:
    void countInPieces() const {
        // Several counters in turn, since a run would otherwise wait on one.
        constexpr std::size_t kTurns = 4;
        const auto count = [this, text = text_](std::size_t at, std::size_t end) {
            std::vector<std::array<std::uint32_t, kTurns>> counts(size_);
            for (; at + kTurns <= end; at += kTurns)
                for (std::size_t turn = 0; turn < kTurns; ++turn)
                    ++counts[text[at + turn]][turn];
            for (; at < end; ++at)
                ++counts[text[at]][0];
            for (std::size_t symbol = 0; symbol < size_; ++symbol)
                std::atomic_ref(starts_[symbol + 1])
                    .fetch_add(std::reduce(counts[symbol].begin(), counts[symbol].end()),
                               std::memory_order_relaxed);
        };
        pacer_.inSharedPieces(text_.size(), count, 0);
    }

    /// The cursors lend a second thread a table.
    void countInHalves() const {
        const std::size_t half = text_.size() / 2;
        parallelFor(pacer_.threadsFor(text_.size()), 2, [&](std::size_t part, unsigned worker) {
            Index* const counts = worker == 0 ? starts_ + 1 : cursors_;
            const auto count = [&](std::size_t begin, std::size_t end) {
                for (const Symbol symbol : text_.subspan(part * half + begin, end - begin))
                    ++counts[symbol];
            };
            pacer_.inPieces(part == 0 ? half : text_.size() - half, count, 0);
        });
        std::transform(cursors_, cursors_ + size_, starts_ + 1, starts_ + 1, std::plus());
    }

    std::span<const Symbol> text_;
    std::size_t size_;
    Index* starts_;
    Index* cursors_;
    Pacer& pacer_;
};

} // namespace suffixscope::sais
