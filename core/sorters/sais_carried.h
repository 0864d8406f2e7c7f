#pragma once

// The last two scans for a long text of bytes, where a look at the text misses every cache. A look
// takes four bytes, and a suffix that will induce in its turn carries them through a queue beside
// its bucket. So a run of one type mostly costs one look, and any thread can take that one.

#include "core/sorters/sais_buckets.h"

namespace suffixscope::sais {

/// The entries past the suffix array that are enough for a text with this many LMS positions.
std::size_t spareForCarriedScans(std::size_t n, std::size_t lmsCount, const SortTeam& team);

/// Each bucket ends in its seeds; the other rows may hold anything. Calls `finished`, if given,
/// with the last row of each block that is done.
void runCarriedScans(Bytes text, std::uint32_t* order, const Buckets<Byte, std::uint32_t>& buckets,
                     Pacer& pacer, const SortTeam::Finished& finished);

} // namespace suffixscope::sais
