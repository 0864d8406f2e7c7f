#pragma once

#include "core/base/entries.h"

#include <algorithm>

namespace suffixscope {

/// How many bytes agree, up to `limit`. May read 7 bytes past the limit.
inline std::size_t matchingBytes(const Byte* a, const Byte* b, std::size_t limit) {
    for (std::size_t done = 0; done < limit; done += 8) {
        const std::uint64_t difference =
            loadUnaligned<std::uint64_t>(a + done) ^ loadUnaligned<std::uint64_t>(b + done);
        if (difference != 0)
            return std::min(limit, done + std::countr_zero(difference) / 8);
    }
    return limit;
}

} // namespace suffixscope
