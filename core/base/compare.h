#pragma once

#include "core/base/entries.h"

#include <algorithm>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace suffixscope {

/// Wide enough that most matches end in the first step.
inline constexpr std::size_t kMatchStep = 32;

/// The lowest set bit is at the first of the next kMatchStep bytes that differs; 0 if none does.
inline std::uint32_t differingInStep(const Byte* a, const Byte* b) {
#ifdef __SSE2__
    const auto agreeing = [&](std::size_t at) -> std::uint32_t {
        return _mm_movemask_epi8(
            _mm_cmpeq_epi8(loadUnaligned<__m128i>(a + at), loadUnaligned<__m128i>(b + at)));
    };
    return ~(agreeing(0) | agreeing(16) << 16);
#else
    return static_cast<std::uint32_t>(1ULL << (std::mismatch(a, a + kMatchStep, b).first - a));
#endif
}

/// How many bytes agree, up to `limit`. May read 31 bytes past the limit.
inline std::size_t matchingBytes(const Byte* a, const Byte* b, std::size_t limit) {
    for (std::size_t done = 0; done < limit; done += kMatchStep)
        if (const std::uint32_t differing = differingInStep(a + done, b + done))
            return std::min(limit, done + std::countr_zero(differing));
    return limit;
}

inline constexpr std::size_t kByteMaskWidth = 64;

/// A bit for each of the next kByteMaskWidth bytes: whether it is at least `bound`.
inline std::uint64_t maskOfAtLeast(const Byte* bytes, Byte bound) {
    std::uint64_t mask = 0;
#ifdef __SSE2__
    for (std::size_t at = 0; at < kByteMaskWidth; at += 16) {
        const auto some = loadUnaligned<__m128i>(bytes + at);
        const __m128i raised = _mm_max_epu8(some, _mm_set1_epi8(static_cast<char>(bound)));
        mask |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(some, raised))) << at;
    }
#else
    for (std::size_t at = 0; at < kByteMaskWidth; ++at)
        mask |= std::uint64_t{bytes[at] >= bound} << at;
#endif
    return mask;
}

} // namespace suffixscope
