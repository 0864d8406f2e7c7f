#pragma once

#include "core/sorters/sais_induce.h"

#include <optional>

namespace suffixscope::sais {

/// The text's LMS substrings, each replaced by its rank among the different ones.
struct Reduction {
    std::size_t length = 0;
    std::size_t alphabet = 0;
};

/// Reduces a text of bytes through a hash table, to the end of `space`. In most texts few LMS
/// substrings differ, and sorting just those costs far less than two induction scans. Gives up
/// where that is not so.
template <typename Index>
std::optional<Reduction> reduceByDictionary(Bytes text, std::span<Index> space, Pacer& pacer);

} // namespace suffixscope::sais
