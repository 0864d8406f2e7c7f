#pragma once

#include "core/base/types.h"

#include <functional>

namespace suffixscope {

/// Called every few milliseconds with the share of a sort that is done. It may throw, to stop it.
using SortProgress = std::function<void(double share)>;

/// The threads of one sort.
struct SortTeam {
    using Finished = std::function<void(std::size_t row)>;

    unsigned threads = 1;
    /// May be told, one call at a time, that the sort is done with the entries from a row on.
    Finished finished{};
    /// Threads share a scan in blocks of this many rows: a power of two from 64 to 2¹⁶.
    std::size_t blockRows = 1 << 15;
};
/// What a sort with 32-bit entries allocates for more than one thread.
inline constexpr std::size_t kSharedSortBytes = 4 << 20;

/// The tuned SA-IS (Nong, Zhang and Chan, 2009). Leaves the suffix array of `text`, whose symbols
/// are below `alphabet`, at the front of `space`, and allocates only small tables, and
/// kSharedSortBytes for a team.
///
/// `space` is at least as long as the text, which is shorter than 2³¹ with 32-bit entries. More, up
/// to fastestSpaceFor(), makes it faster. Symbols have 8 or 16 bits.
template <typename Symbol, typename Index>
void sortWithSais(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space,
                  const SortProgress& progress, const SortTeam& team = {});

inline constexpr unsigned kTagShift = 24;
inline constexpr std::uint32_t kBelowTag = (1 << kTagShift) - 1;
inline constexpr std::size_t kLongestTaggedText = kBelowTag + 1;

/// In 32-bit entries: what nearly every sort touches. The spare ones keep the recursion's tables in
/// place.
constexpr std::size_t usualSpaceFor(std::size_t n) {
    return n + n / 16;
}

/// In 32-bit entries. Most texts touch little of what is past their own length.
constexpr std::size_t fastestSpaceFor(std::size_t n) {
    return n + n / 10 * 7 + (n > kLongestTaggedText ? 5 << 20 : 0);
}

/// sortWithSais() for a text of at most kLongestTaggedText. Above its position each entry keeps the
/// byte before that, or 0 at the start: the BWT comes at no cost.
void sortTaggedWithSais(Bytes text, std::span<std::uint32_t> space, const SortProgress& progress);

template <typename Index>
void sortBytesWithSais(Bytes text, std::span<Index> space) {
    sortWithSais(text, kByteValues, space, [](double) {});
}

} // namespace suffixscope
