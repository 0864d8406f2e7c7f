#pragma once

#include "core/base/types.h"

#include <functional>

namespace suffixscope {

/// Called every few milliseconds with the share of a sort that is done. It may throw, to stop it.
using SortProgress = std::function<void(double share)>;

/// The tuned SA-IS (Nong, Zhang and Chan, 2009). Leaves the suffix array of `text`, whose symbols
/// are below `alphabet`, at the front of `space`, and allocates only tables of the alphabet's size.
///
/// `space` is at least as long as the text, which is shorter than 2³¹ with 32-bit entries. Up to a
/// quarter more makes some texts faster. Symbols have 8 or 16 bits.
template <typename Symbol, typename Index>
void sortWithSais(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space,
                  const SortProgress& progress);

template <typename Index>
void sortBytesWithSais(Bytes text, std::span<Index> space) {
    sortWithSais(text, kByteValues, space, [](double) {});
}

} // namespace suffixscope
