#pragma once

#include "core/index/index.h"
#include "core/job/job.h"

#include <compare>

namespace suffixscope {

inline constexpr std::uint64_t kUnlimited = ~std::uint64_t{0};

struct SuffixComparison {
    std::uint64_t shared = 0; ///< the offset of the first difference
    /// Of the first suffix against the second. Unordered where the limit came first.
    std::partial_ordering order = std::partial_ordering::unordered;
};

/// Compares the suffixes at two positions within the text, reading at most `limit` bytes of each.
SuffixComparison compareSuffixes(const Index& index, Position first, Position second, Job& job,
                                 std::uint64_t limit = kUnlimited);

/// The row that holds a position; none where it is past the text or a damaged array lacks it.
/// Takes a binary search as a rule, and at worst about one reading of the array.
std::optional<Row> rowOfPosition(const Index& index, Position position, Job& job);

} // namespace suffixscope
