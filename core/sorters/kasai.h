#pragma once

#include "core/sorters/alphabet.h"

namespace suffixscope {

/// What kasaiLcp() reports; see NaiveObserver.
struct KasaiObserver {
    void inverted(const auto& /*rowOf*/) {}
    /// `carried` symbols are known to be shared with the row above, if there is one.
    void visited(Position, Row, std::size_t /*carried*/) {}
    void matched(std::size_t /*offset*/) {}
    void stored(Row, std::size_t /*length*/) {}
};

/// The LCP array in O(n) (Kasai, Lee, Arimura, Arikawa and Park, 2001): row r against row r − 1,
/// and 0 in row 0. `order` must be the suffix array of `text`.
template <typename Index = Position, typename Text, typename Observer = KasaiObserver>
std::vector<Index> kasaiLcp(const Text& text, std::span<const std::type_identity_t<Index>> order,
                            Observer&& observer = {}) {
    const std::size_t n = order.size();
    std::vector<Index> rowOf(n);
    for (Row row = 0; row < n; ++row)
        rowOf[order[row]] = row;
    observer.inverted(rowOf);

    std::vector<Index> lcp(n);
    std::size_t length = 0;
    for (Position position = 0; position < n; ++position) {
        const Row row = rowOf[position];
        observer.visited(position, row, length);
        if (row == 0)
            continue; // length is 0 here: it counts symbols shared with a smaller suffix
        const Position above = order[row - 1];
        for (; std::max(position, above) + length < n &&
               text[position + length] == text[above + length];
             ++length)
            observer.matched(length);
        lcp[row] = length;
        observer.stored(row, length);
        length -= length > 0;
    }
    return lcp;
}

} // namespace suffixscope
