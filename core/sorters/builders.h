#pragma once

#include "core/sorters/alphabet.h"

namespace suffixscope {

/// An in-memory builder. Both functions are thread-safe, return the array without a sentinel row,
/// and allocate what they need outside any job's budget.
struct Builder {
    std::string_view name;
    SuffixArray (*sortBytes)(Bytes text);
    /// Takes any 64-bit values, such as tokens or code points. Null for a builder of bytes only.
    SuffixArray (*sortSymbols)(Symbols text);
};

std::span<const Builder> builders();

/// Throws Error, listing the names, for one that is unknown.
const Builder& builderNamed(std::string_view name);

} // namespace suffixscope
