#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

namespace suffixscope {

static_assert(std::endian::native == std::endian::little, "arrays are read and written in place");

using Byte = std::uint8_t;
using Bytes = std::span<const Byte>;
/// An offset into the text.
using Position = std::uint64_t;
/// An index into the suffix array.
using Row = std::uint64_t;

inline constexpr std::size_t kByteValues = 256;
/// 2⁶⁴ ÷ φ. The top bits of a product with it are a quick hash.
inline constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

inline Bytes asBytes(std::string_view text) {
    return {reinterpret_cast<const Byte*>(text.data()), text.size()};
}

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

constexpr std::uint64_t divideRoundingUp(std::uint64_t value, std::uint64_t divisor) {
    return value / divisor + (value % divisor != 0);
}

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
    return divideRoundingUp(value, multiple) * multiple;
}

} // namespace suffixscope
