#pragma once

#include "core/base/types.h"

#include <algorithm>
#include <vector>

namespace suffixscope {

/// A byte, a code point, a token's number: anything that sorts as an unsigned integer.
using Symbol = std::uint64_t;
using Symbols = std::span<const Symbol>;
using SuffixArray = std::vector<Position>;

/// Renames the distinct symbols to 1, 2, 3… in their order, so that a table with a slot for each
/// is no longer than the text. 0 stays free, for a sentinel or for "past the end".
template <typename Text>
std::vector<Symbol> denseSymbols(const Text& text) {
    std::vector<typename Text::value_type> alphabet(text.begin(), text.end());
    std::ranges::sort(alphabet);
    alphabet.erase(std::unique(alphabet.begin(), alphabet.end()), alphabet.end());
    std::vector<Symbol> dense;
    dense.reserve(text.size() + 1);
    for (const auto& symbol : text)
        dense.push_back(std::ranges::lower_bound(alphabet, symbol) - alphabet.begin() + 1);
    return dense;
}

/// The length of the longest common prefix of two suffixes, by comparing them.
inline std::size_t sharedLength(Symbols text, Position first, Position second) {
    const Symbols suffix = text.subspan(first);
    return std::ranges::mismatch(suffix, text.subspan(second)).in1 - suffix.begin();
}

} // namespace suffixscope
