#include "core/io/array_source.h"

#include "core/base/entries.h"

namespace suffixscope {

void PackedArray::read(Row first, std::span<std::uint64_t> values) const {
    std::array<Byte, 65536> packed;
    while (!values.empty()) {
        const std::size_t count = std::min(values.size(), packed.size() / width_);
        file_->read(offset_ + first * width_, packed.data(), count * width_);
        unpackEntries(packed.data(), width_, values.first(count));
        values = values.subspan(count);
        first += count;
    }
}

} // namespace suffixscope
