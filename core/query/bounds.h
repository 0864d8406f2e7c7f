#pragma once

#include "core/base/types.h"

#include <compare>

namespace suffixscope {

/// Rows [begin, end).
struct RowRange {
    Row begin = 0;
    Row end = 0;

    std::uint64_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool contains(Row row) const { return row >= begin && row < end; }
    Row middle() const { return begin + size() / 2; }
    bool operator==(const RowRange&) const = default;
};

/// The first row for which goesRight(rows still open, their middle) is false.
template <typename GoesRight>
Row firstRow(RowRange open, GoesRight goesRight) {
    while (!open.empty()) {
        const Row middle = open.middle();
        if (goesRight(open, middle))
            open.begin = middle + 1;
        else
            open.end = middle;
    }
    return open.begin;
}

/// The rows that start with a pattern. probe(rows still open, their middle) says how the middle
/// row's suffix, cut to the pattern's length, compares with the pattern. Both bounds share their
/// probes until one matches; then the lower bound is found, then the upper.
template <typename Probe>
RowRange findRange(RowRange open, Probe probe) {
    while (!open.empty()) {
        const Row middle = open.middle();
        const std::strong_ordering order = probe(open, middle);
        if (std::is_eq(order))
            return {firstRow({open.begin, middle},
                             [&](RowRange rows, Row row) { return std::is_lt(probe(rows, row)); }),
                    firstRow({middle + 1, open.end}, [&](RowRange rows, Row row) {
                        return std::is_lteq(probe(rows, row));
                    })};
        if (std::is_lt(order))
            open.begin = middle + 1;
        else
            open.end = middle;
    }
    return open;
}

} // namespace suffixscope
