#pragma once

#include "core/sorters/alphabet.h"

#include <numeric>

namespace suffixscope {

enum class PairHalf { Second, First };

/// What sortByDoubling() reports; see NaiveObserver.
struct DoublingObserver {
    /// A round starts: `ranks` order the suffixes by their first `length` symbols.
    void paired(std::size_t /*length*/, Symbols /*ranks*/) {}
    void counted(PairHalf, std::span<const Row> /*counts*/) {}
    void summed(PairHalf, std::span<const Row> /*starts*/) {}
    void placed(PairHalf, Position, Symbol /*key*/, Row) {}
    void reranked(Row, Position, Symbol /*rank*/) {}
    void roundEnded(std::size_t /*distinctRanks*/) {}
};

/// One stable counting sort of `order`, by keys from 0 to `largestKey`.
template <typename KeyOf, typename Observer>
SuffixArray countingSort(const SuffixArray& order, Symbol largestKey, KeyOf keyOf, PairHalf half,
                         Observer& observer) {
    std::vector<Row> next(largestKey + 1);
    for (const Position position : order)
        ++next[keyOf(position)];
    observer.counted(half, next);
    std::exclusive_scan(next.begin(), next.end(), next.begin(), Row{0});
    observer.summed(half, next);
    SuffixArray sorted(order.size());
    for (const Position position : order) {
        const Symbol key = keyOf(position);
        observer.placed(half, position, key, next[key]);
        sorted[next[key]++] = position;
    }
    return sorted;
}

/// Prefix doubling (Manber and Myers, 1990) in O(n log n), on any symbols.
template <typename Observer = DoublingObserver>
SuffixArray sortByDoubling(Symbols text, Observer&& observer = {}) {
    constexpr Symbol kPastTheEnd = 0;
    const std::size_t n = text.size();
    SuffixArray order(n);
    std::ranges::iota(order, 0);
    if (n == 0)
        return order;
    std::vector<Symbol> ranks = denseSymbols(text);
    Symbol distinct = std::ranges::max(ranks);
    for (std::size_t length = 1;; length *= 2) {
        observer.paired(length, ranks);
        const auto first = [&](Position at) { return ranks[at]; };
        const auto second = [&](Position at) {
            return at + length < n ? ranks[at + length] : kPastTheEnd;
        };
        order = countingSort(order, distinct, second, PairHalf::Second, observer);
        order = countingSort(order, distinct, first, PairHalf::First, observer);

        std::vector<Symbol> refined(n);
        distinct = 0;
        for (Row row = 0; row < n; ++row) {
            const Position position = order[row];
            distinct += row == 0 || first(order[row - 1]) != first(position) ||
                        second(order[row - 1]) != second(position);
            refined[position] = distinct;
            observer.reranked(row, position, distinct);
        }
        observer.roundEnded(distinct);
        if (distinct == n)
            return order;
        ranks = std::move(refined);
    }
}

} // namespace suffixscope
