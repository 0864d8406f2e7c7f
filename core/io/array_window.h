#pragma once

#include "core/io/array_source.h"

#include <optional>

namespace suffixscope {

/// Serves single entries from a block, for walks in either direction. Borrows the array,
/// and is not thread-safe.
class ArrayWindow {
public:
    explicit ArrayWindow(const ArraySource& array) : array_(&array) {}

    /// The row must exist.
    std::uint64_t operator[](Row row) {
        if (row - first_ >= count_)
            load(row);
        return values_[row - first_];
    }
    std::optional<std::uint64_t> find(Row row) {
        return row < array_->size() ? std::optional((*this)[row]) : std::nullopt;
    }

private:
    void load(Row row);

    const ArraySource* array_;
    Row first_ = 0;
    std::size_t count_ = 0;
    std::array<std::uint64_t, 512> values_{};
};

} // namespace suffixscope
