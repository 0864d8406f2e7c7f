#pragma once

#include "core/io/array_source.h"

#include <functional>
#include <memory>
#include <vector>

namespace suffixscope {

// Arrays seen through other arrays. A view copies nothing, keeps its sources alive, and is as
// thread-safe as they are.

using SharedArray = std::shared_ptr<const ArraySource>;
using Entries = std::span<std::uint64_t>;

SharedArray makeArray(std::uint64_t size, std::function<void(Row first, Entries)> read);
/// The array must outlive every view of it. Null gives null.
SharedArray borrowArray(const ArraySource* array);
/// A PackedArray that owns its file.
SharedArray packedArray(std::shared_ptr<const File> file, unsigned width, std::uint64_t size,
                        std::uint64_t offset = 0);

/// At most `count` rows, from `first` on.
SharedArray sliceArray(SharedArray array, Row first, std::uint64_t count = UINT64_MAX);
SharedArray joinArrays(std::vector<SharedArray> parts);
SharedArray prependEntry(std::uint64_t value, SharedArray array);
SharedArray reverseArray(SharedArray array);

template <typename Function>
SharedArray mapArray(const SharedArray& array, Function function) {
    return makeArray(array->size(), [array, function](Row first, Entries values) {
        array->read(first, values);
        std::ranges::transform(values, values.begin(), function);
    });
}

/// Reads an array row after row, and gives `pastTheEnd` once it is used up.
class ArrayCursor {
public:
    explicit ArrayCursor(SharedArray array, std::uint64_t pastTheEnd = UINT64_MAX)
        : array_(std::move(array)), pastTheEnd_(pastTheEnd) {}

    std::uint64_t next() {
        if (used_ == block_.size())
            refill();
        return block_[used_++];
    }

private:
    void refill();

    SharedArray array_;
    std::uint64_t pastTheEnd_;
    Row nextRow_ = 0;
    std::vector<std::uint64_t> block_;
    std::size_t used_ = 0;
};

/// Appends little-endian entries to a file, which must outlive this. flush() writes the last ones.
class ArrayWriter {
public:
    ArrayWriter(File& file, unsigned width, std::uint64_t offset = 0)
        : file_(&file), width_(width), offset_(offset) {}

    void push(std::uint64_t value) {
        block_.push_back(value);
        if (block_.size() == kBlock)
            flush();
    }
    void flush();

private:
    static constexpr std::size_t kBlock = 16384;

    File* file_;
    unsigned width_;
    std::uint64_t offset_;
    std::vector<std::uint64_t> block_;
};

} // namespace suffixscope
