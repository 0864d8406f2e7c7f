#pragma once

#include "core/io/spool.h"

namespace suffixscope {

/// A number below 2⁶¹ in 1 to 8 bytes, the lowest three bits giving the length.
inline Byte* putNumber(Byte* to, std::uint64_t number) {
    const unsigned extraBytes = (std::bit_width(number << 3 | 1) - 1) / 8;
    storeUnaligned(to, number << 3 | extraBytes);
    return to + 1 + extraBytes;
}

inline std::uint64_t takeNumber(const Byte*& from) {
    const auto bytes = loadUnaligned<std::uint64_t>(from);
    const unsigned extraBytes = bytes & 7;
    from += 1 + extraBytes;
    return (bytes & ~std::uint64_t{0} >> (56 - 8 * extraBytes)) >> 3;
}

inline void putNumber(SpoolWriter& writer, std::uint64_t number) {
    writer.commit(putNumber(writer.reserve(sizeof number), number));
}

inline std::uint64_t takeNumber(SpoolReader& reader) {
    const Byte* at = reader.peek();
    const std::uint64_t number = takeNumber(at);
    reader.skipTo(at);
    return number;
}

} // namespace suffixscope
