#pragma once

#include "core/base/claims.h"
#include "core/sorters/sais_buckets.h"
#include "core/sorters/sais_lms_pieces.h"
#include "core/sorters/sais_record_ranker.h"

#include <bit>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace suffixscope::sais {

/// Ranks words by a radix sort. That works in the cache or in order, where two induction scans
/// would go to a random place for every symbol. wordOf(number) gives each of `count` words.
template <typename Symbol, typename WordOf>
class WordRanker {
public:
    /// `memory` has a record for each word. A little more is mostly enough, and twice that always.
    WordRanker(std::span<const Symbol> text, std::size_t alphabet, std::size_t count, WordOf wordOf,
               std::span<WordRecord> memory, Pacer& pacer)
        : count_(count), wordOf_(wordOf), memory_(memory), pacer_(pacer),
          threads_(pacer.threadsFor(4 * count)),
          partitions_(std::size_t{1} << partitionBitsFor(alphabet, count)),
          keys_(text, symbolBitsFor(alphabet), partitionBitsFor(alphabet, count)) {}

    /// Sets each word's rank, after the last wordOf(), and counts the words by their first symbol
    /// if there is a table for that. Returns how many differ, or nothing where memory is short.
    template <typename Index>
    std::optional<std::size_t> run(Index* ranks, std::type_identity_t<std::span<Index>> bySymbol) {
        const std::size_t largest = countPartitions();
        // The spare room is each thread's own, or else each partition's.
        const std::size_t spare = std::min(threads_ * largest, count_);
        if (memory_.size() - count_ < spare)
            return std::nullopt;
        deal();

        std::vector<std::size_t> sortedCounts(partitions_);
        std::vector<std::size_t> firstRanks(partitions_ + 1);
        parallelFor(threads_, partitions_, [&](std::size_t partition, unsigned worker) {
            WordRecord* const own =
                memory_.data() + count_ + (spare < count_ ? worker * largest : starts_[partition]);
            if (!bySymbol.empty())
                countFirstSymbols(partition, bySymbol);
            const std::span records = setCopiesAside(recordsOf(partition), own);
            sortedCounts[partition] = records.size();
            firstRanks[partition + 1] = RecordRanker(keys_, wordOf_, own, pacer_).run(records);
            pacer_.step(kStepsPerWord * recordsOf(partition).size());
        });
        std::partial_sum(firstRanks.begin(), firstRanks.end(), firstRanks.begin());
        parallelFor(threads_, partitions_, [&](std::size_t partition, unsigned) {
            const std::size_t first = firstRanks[partition];
            for (const WordRecord& record : recordsOf(partition).first(sortedCounts[partition]))
                ranks[record.number()] = static_cast<Index>(first + record.key());
            for (const WordRecord& copy : recordsOf(partition).subspan(sortedCounts[partition]))
                ranks[copy.number()] = ranks[static_cast<std::uint32_t>(copy.key())];
            pacer_.step(0);
        });
        return firstRanks.back();
    }

private:
    static constexpr std::size_t kStepsPerWord = 6;

    static int symbolBitsFor(std::size_t alphabet) { return std::bit_width((alphabet - 1) | 1); }
    /// About a thousand words to each, but no more partitions than the cache has lines for.
    static int partitionBitsFor(std::size_t alphabet, std::size_t count) {
        return std::clamp<int>(std::bit_width(count) - 10, 1,
                               std::min(symbolBitsFor(alphabet), 11));
    }

    std::span<WordRecord> recordsOf(std::size_t partition) const {
        return memory_.subspan(starts_[partition], starts_[partition + 1] - starts_[partition]);
    }

    /// Calls pass(begin, end, cursors). Each thread takes one stretch, with cursors of its own.
    template <typename Pass>
    void inStretches(Pass pass) {
        parallelFor(threads_, threads_, [&](std::size_t part, unsigned) {
            const std::size_t first = count_ * part / threads_;
            pacer_.inPieces(
                count_ * (part + 1) / threads_ - first,
                [&](std::size_t begin, std::size_t end) {
                    pass(first + begin, first + end, &cursors_[part * partitions_]);
                },
                0);
        });
    }

    /// Returns the size of the largest.
    std::size_t countPartitions() {
        cursors_.assign(threads_ * partitions_, 0);
        inStretches([&](std::size_t begin, std::size_t end, std::uint32_t* counts) {
            const WordKeys keys = keys_;
            for (std::size_t number = begin; number < end; ++number)
                ++counts[keys.partitionOf(wordOf_(number))];
        });
        starts_.assign(partitions_ + 1, 0);
        std::uint32_t total = 0;
        std::size_t largest = 0;
        for (std::size_t partition = 0; partition < partitions_; ++partition) {
            for (std::size_t part = 0; part < threads_; ++part)
                total += std::exchange(cursors_[part * partitions_ + partition], total);
            starts_[partition + 1] = total;
            largest = std::max(largest, recordsOf(partition).size());
        }
        return largest;
    }

    void deal() {
        inStretches([&](std::size_t begin, std::size_t end, std::uint32_t* cursors) {
            // Copies, which the stores cannot change.
            const WordKeys keys = keys_;
            const WordOf wordOf = wordOf_;
            WordRecord* const records = memory_.data();
            const auto claim = [&](std::size_t i) {
                return records + cursors[keys.partitionOf(wordOf(begin + i))]++;
            };
            claimThenUse(end - begin, claim, [&](std::size_t i, WordRecord* slot) {
                *slot = keys.recordOf(wordOf(begin + i), begin + i);
                __builtin_prefetch(slot + 4, 1);
            });
        });
    }

    template <typename Index>
    void countFirstSymbols(std::size_t partition, std::span<Index> counts) const {
        const int bits = keys_.restBits();
        const std::size_t first = std::min(partition << bits, counts.size());
        Index* const own = counts.data() + first;
        std::fill_n(own, std::min(std::size_t{1} << bits, counts.size() - first), 0);
        for (const WordRecord& record : recordsOf(partition))
            ++own[static_cast<std::uint64_t>(record.bits >> 65) >> (63 - bits)];
    }

    std::size_t count_;
    WordOf wordOf_;
    std::span<WordRecord> memory_;
    Pacer& pacer_;
    unsigned threads_;
    std::size_t partitions_;
    WordKeys<Symbol> keys_;
    std::vector<std::uint32_t> cursors_; ///< by thread, then by partition
    std::vector<std::size_t> starts_;
};

/// Makes the reduced text at the end of `space`, and returns its alphabet's size; or nothing, where
/// there is no room. Where the buckets are many, it counts their seeds.
template <typename Symbol, typename Index>
std::optional<std::size_t>
reduceByRadixSort(std::span<const Symbol> text, const LmsPieces<Symbol>& lms,
                  const Buckets<Symbol, Index>& buckets, std::span<Index> space, Pacer& pacer) {
    const std::size_t count = lms.count();
    const std::span memory(reinterpret_cast<WordRecord*>(space.data()),
                           (space.size() - count) * sizeof(Index) / sizeof(WordRecord));
    if (memory.size() < count || count >> WordRecord::kNumberBits != 0)
        return std::nullopt;
    // Each word's position is in its place until its rank is known.
    Index* const reduced = space.last(count).data();
    lms.list(reduced);
    const auto wordOf = [reduced, count, n = text.size()](std::size_t number) {
        const std::size_t end = number + 1 < count ? reduced[number + 1] + 1 : n;
        return Word{reduced[number], end - reduced[number]};
    };
    return WordRanker(text, buckets.size(), count, wordOf, memory, pacer)
        .run(reduced, Buckets<Symbol, Index>::kFew ? std::span<Index>() : buckets.seeds());
}

} // namespace suffixscope::sais
