#pragma once

#include "core/io/array_views.h"

namespace suffixscope {

/// Faults to plant, for teaching and for trying the diagnosis.
enum class Damage { Mixed, Swap, Overwrite, Move, OutOfRange, WrongLcp, OneBased, CutShort };

struct DamagedArrays {
    SharedArray suffixArray;
    SharedArray lcp{}; ///< may be null
};

/// Views of right arrays with the fault at rows that the seed chooses. Throws Error where they
/// have too few rows, or no LCP array for Damage::WrongLcp.
DamagedArrays damageArrays(DamagedArrays arrays, Damage damage, std::uint64_t seed);

} // namespace suffixscope
