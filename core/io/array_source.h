#pragma once

#include "core/io/file.h"

#include <algorithm>
#include <array>

namespace suffixscope {

/// An array of integers, however it is stored. read() may be called from several threads at once.
class ArraySource {
public:
    virtual ~ArraySource() = default;

    virtual std::uint64_t size() const = 0;
    /// Fills `values` from row `first` on. The rows must exist.
    virtual void read(Row first, std::span<std::uint64_t> values) const = 0;

    std::uint64_t at(Row row) const {
        std::uint64_t value = 0;
        read(row, {&value, 1});
        return value;
    }
};

/// Little-endian entries of 1 to 8 bytes in a file, as in sa.bin.
class PackedArray final : public ArraySource {
public:
    /// Borrows the file, which must outlive this.
    PackedArray(const File& file, unsigned width, std::uint64_t size, std::uint64_t offset = 0)
        : file_(&file), width_(width), size_(size), offset_(offset) {}

    std::uint64_t size() const override { return size_; }
    void read(Row first, std::span<std::uint64_t> values) const override;

private:
    const File* file_;
    unsigned width_;
    std::uint64_t size_;
    std::uint64_t offset_;
};

/// Entries that the caller keeps in memory.
class MemoryArray final : public ArraySource {
public:
    explicit MemoryArray(std::span<const std::uint64_t> values) : values_(values) {}

    std::uint64_t size() const override { return values_.size(); }
    void read(Row first, std::span<std::uint64_t> values) const override {
        std::ranges::copy(values_.subspan(first, values.size()), values.begin());
    }

private:
    std::span<const std::uint64_t> values_;
};

/// Calls visit(firstRow, values) for rows [begin, end), a cache-sized block at a time.
template <typename Visit>
void forEachBlock(const ArraySource& array, Row begin, Row end, Visit visit) {
    std::array<std::uint64_t, 8192> block;
    for (Row row = begin; row < end; row += block.size()) {
        const std::span values(block.data(), std::min<std::uint64_t>(block.size(), end - row));
        array.read(row, values);
        visit(row, values);
    }
}

} // namespace suffixscope
