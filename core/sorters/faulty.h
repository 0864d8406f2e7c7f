#pragma once

#include "core/sorters/alphabet.h"

namespace suffixscope {

/// Slips that people make when they write prefix doubling.
enum class Mistake {
    NoSentinel,     ///< positions wrap around, so rotations are sorted
    DollarSentinel, ///< a `$` is appended, whatever the text holds
    EndLikeSymbol,  ///< "past the end" shares rank 0 with the smallest suffix
    EndSortsLast,   ///< "past the end" ranks above everything
    TooFewRounds,
    SignedBytes,
    NarrowIntegers, ///< entries are stored as signed 8-bit integers
    OneBased,
    ReturnsRanks,
    CodePoints, ///< the text is decoded from UTF-8, and characters are counted
};

struct KnownMistake {
    Mistake mistake;
    std::string_view title;
    std::string_view example; ///< a text of at most 200 bytes on which it gives a wrong array
    std::string_view cause;   ///< what the diagnosis names there; empty where only findings show it
};

std::span<const KnownMistake> knownMistakes();

/// Runs a builder that has the mistake, in memory and outside any budget. Negative entries come
/// back in two's complement. `rounds` matters only to Mistake::TooFewRounds, which sorts by the
/// first 2^rounds bytes.
SuffixArray buildWith(Mistake mistake, Bytes text, unsigned rounds = 1);

} // namespace suffixscope
