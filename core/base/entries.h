#pragma once

#include "core/base/types.h"

#include <cstring>
#include <type_traits>

namespace suffixscope {

/// The narrowest of 4, 5 and 8 bytes that holds the value.
constexpr unsigned entryWidthFor(std::uint64_t largest) {
    return largest >> 32 == 0 ? 4 : largest >> 40 == 0 ? 5 : 8;
}

template <typename Value>
Value loadUnaligned(const void* from) {
    Value value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <typename Value>
void storeUnaligned(void* to, Value value) {
    std::memcpy(to, &value, sizeof value);
}

/// Calls the function with the width (1 to 8) as a compile-time constant.
template <unsigned Candidate = 1, typename Function>
void withWidth(unsigned width, Function&& function) {
    if constexpr (Candidate < 8)
        if (width != Candidate)
            return withWidth<Candidate + 1>(width, function);
    function(std::integral_constant<unsigned, Candidate>{});
}

/// Calls the function with a value of the first of these types that has `width` bytes or more.
template <typename Type, typename... Wider, typename Function>
void withTypeOfWidth(unsigned width, Function&& function) {
    if constexpr (sizeof...(Wider) > 0)
        if (width > sizeof(Type))
            return withTypeOfWidth<Wider...>(width, function);
    function(Type{});
}

/// Reads little-endian entries of 1 to 8 bytes.
void unpackEntries(const Byte* packed, unsigned width, std::span<std::uint64_t> values);
/// Writes the low bytes of each value. `packed` may be the values' own memory.
void packEntries(std::span<const std::uint64_t> values, unsigned width, Byte* packed);

} // namespace suffixscope
