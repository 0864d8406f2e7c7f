#pragma once

#include "core/sorters/sais_lms_pieces.h"

#include <optional>

namespace suffixscope::sais {

/// Reduces a text of bytes through hash tables, to the end of `space`, and returns the alphabet's
/// size. In most texts few LMS substrings differ, and sorting just those costs far less than two
/// induction scans. Gives up where that is not so.
template <typename Index>
std::optional<std::size_t> reduceByDictionary(Bytes text, const LmsPieces<Byte>& lms,
                                              std::span<Index> space, Pacer& pacer);

} // namespace suffixscope::sais
