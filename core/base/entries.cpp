#include "core/base/entries.h"

namespace suffixscope {

void unpackEntries(const Byte* packed, unsigned width, std::span<std::uint64_t> values) {
    withWidth(width, [=](auto bytes) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            std::uint64_t value = 0;
            if constexpr (bytes >= 4) {
                std::memcpy(&value, packed + i * bytes + 4, bytes - 4);
                value = value << 32 | loadUnaligned<std::uint32_t>(packed + i * bytes);
            } else {
                std::memcpy(&value, packed + i * bytes, bytes);
            }
            values[i] = value;
        }
    });
}

void packEntries(std::span<const std::uint64_t> values, unsigned width, Byte* packed) {
    withWidth(width, [=](auto bytes) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::uint64_t value = values[i];
            std::memcpy(packed + i * bytes, &value, bytes);
        }
    });
}

} // namespace suffixscope
