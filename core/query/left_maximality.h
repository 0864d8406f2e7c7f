#pragma once

#include "core/query/range_finder.h"
#include "core/query/reading.h"

namespace suffixscope {

/// Tells a repeat from its echoes, the suffixes of a longer repeat with the same places, without a
/// stored BWT and with few reads of the text. Borrows its arguments; not thread-safe.
class LeftMaximality {
public:
    /// `documents` is null for a text in one piece.
    LeftMaximality(const Index& index, const DocumentEnds* documents);

    /// Whether the bytes before the rows' suffixes are not all the same. Intervals must come as a
    /// walk down the rows closes them; no pair of rows is then looked at twice.
    bool holdsFor(RowRange rows, std::uint64_t length);

private:
    /// The text before `end` is known to equal that before `otherEnd` for `length` bytes.
    struct KnownMatch {
        Position end = 0;
        Position otherEnd = 0;
        std::uint64_t length = 0;
    };

    bool anyDiffers(RowRange rows, std::uint64_t length);
    bool differsFromAbove(Row row);
    std::optional<bool> differsByCounting(RowRange rows, std::uint64_t length);

    const Index* index_;
    const DocumentEnds* documents_;
    ArrayWindow positions_;
    ArrayWindow lcps_;
    RangeFinder finder_;
    std::vector<KnownMatch> matches_;
    std::vector<RowRange> echoes_; ///< the outermost since `lastMaximal_`, in row order
    std::optional<Row> lastMaximal_;
};

} // namespace suffixscope
