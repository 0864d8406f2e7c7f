#pragma once

#include <array>
#include <cstddef>

namespace suffixscope {

/// Calls use(i, claim(i)) for each i below `count`, but makes several claims before their uses.
///
/// For loops in which a load decides where a store goes, as a bucket's cursor does. A processor may
/// hold that load back until it knows where all earlier stores go, and each item would then wait
/// for the last.
template <typename Claim, typename Use>
[[gnu::always_inline]] inline void claimThenUse(std::size_t count, Claim claim, Use use) {
    constexpr std::size_t kGroup = 8;
    std::size_t first = 0;
    for (; first + kGroup <= count; first += kGroup) {
        std::array<decltype(claim(first)), kGroup> claimed;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kGroup; ++i)
            claimed[i] = claim(first + i);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kGroup; ++i)
            use(first + i, claimed[i]);
    }
    for (; first < count; ++first)
        use(first, claim(first));
}

} // namespace suffixscope
