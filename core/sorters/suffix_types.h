#pragma once

#include "core/base/entries.h"

#include <algorithm>
#include <array>
#include <bit>

namespace suffixscope {

/// The types of 64 neighbouring positions. The first position is the highest bit.
struct TypeWord {
    std::size_t first; ///< a multiple of 64
    std::uint64_t isS;
    std::uint64_t isLms;

    /// Calls visit(position) for each LMS position, last to first.
    template <typename Visit>
    void forEachLms(Visit&& visit) const {
        for (std::uint64_t bits = isLms; bits != 0; bits &= bits - 1)
            visit(first + 63 - std::countr_zero(bits));
    }
};

/// 64 flags of one byte each, as bits; the first becomes the highest.
inline std::uint64_t packFlags(const std::array<Byte, 64>& flags) {
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < flags.size(); at += 8)
        bits = bits << 8 | loadUnaligned<std::uint64_t>(&flags[at]) * 0x8040201008040201 >> 56;
    return bits;
}

/// Calls visit(TypeWord) from the end of the text to `begin`, a multiple of 64, given the type of
/// the last position. Position 0 is never LMS.
template <typename Symbol, typename Visit>
void forEachTypeWord(std::span<const Symbol> text, bool lastIsS, Visit visit,
                     std::size_t begin = 0) {
    if (text.empty())
        return;
    std::uint64_t nextIsS = 0;
    for (std::size_t first = (text.size() - 1) / 64 * 64;; first -= 64) {
        const Symbol* const symbols = text.data() + first;
        std::array<Byte, 64> rises{};
        std::array<Byte, 64> repeats{};
        const auto compare = [&](std::size_t count) {
            for (std::size_t i = 0; i < count; ++i) {
                rises[i] = symbols[i] < symbols[i + 1];
                repeats[i] = symbols[i] == symbols[i + 1];
            }
        };
        if (const std::size_t pairs = text.size() - 1 - first; pairs >= 64) {
            compare(64);
        } else {
            compare(pairs);
            rises[pairs] = lastIsS;
        }
        // S spreads leftwards through a run exactly as a carry spreads through an addition.
        const std::uint64_t rise = packFlags(rises);
        const std::uint64_t same = packFlags(repeats);
        const std::uint64_t carries = ((rise | same) + rise + nextIsS) ^ same;
        const std::uint64_t isS = rise | (same & carries);
        nextIsS = isS >> 63;
        const bool fallsInto = first > 0 && symbols[-1] > symbols[0];
        visit(TypeWord{first, isS, isS & ~(isS >> 1 | std::uint64_t{!fallsInto} << 63)});
        if (first == begin)
            return;
    }
}

/// Calls visit(position) for each LMS position of a whole text, last to first.
template <typename Symbol, typename Visit>
void forEachLms(std::span<const Symbol> text, Visit visit) {
    forEachTypeWord(text, false, [&](const TypeWord& word) { word.forEachLms(visit); });
}

} // namespace suffixscope
