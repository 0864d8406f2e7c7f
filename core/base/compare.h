#pragma once

#include "core/base/entries.h"

#include <algorithm>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace suffixscope {

/// How many bytes agree, up to `limit`. May read 31 bytes past the limit.
inline std::size_t matchingBytes(const Byte* a, const Byte* b, std::size_t limit) {
#ifdef __SSE2__
    // Wide enough that most matches end in the first step, so that the branch is predicted.
    constexpr std::size_t kStep = 32;
    const auto agreeing = [&](std::size_t at) -> std::uint32_t {
        return _mm_movemask_epi8(
            _mm_cmpeq_epi8(loadUnaligned<__m128i>(a + at), loadUnaligned<__m128i>(b + at)));
    };
    for (std::size_t done = 0; done < limit; done += kStep)
        if (const std::uint32_t differing = ~(agreeing(done) | agreeing(done + 16) << 16))
            return std::min(limit, done + std::countr_zero(differing));
    return limit;
#else
    return std::mismatch(a, a + limit, b).first - a;
#endif
}

} // namespace suffixscope
