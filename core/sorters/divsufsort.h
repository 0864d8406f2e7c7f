#pragma once

#include "core/base/types.h"

namespace suffixscope {

/// libdivsufsort's array. `order` is as long as `text`; the 32-bit form needs fewer than 2³¹ bytes.
void sortWithDivsufsort(Bytes text, std::span<std::uint32_t> order);
void sortWithDivsufsort(Bytes text, std::span<std::uint64_t> order);

} // namespace suffixscope
