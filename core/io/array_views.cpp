#include "core/io/array_views.h"

#include "core/base/entries.h"

namespace suffixscope {
namespace {

class FunctionArray final : public ArraySource {
public:
    FunctionArray(std::uint64_t size, std::function<void(Row, Entries)> read)
        : size_(size), read_(std::move(read)) {}

    std::uint64_t size() const override { return size_; }
    void read(Row first, Entries values) const override {
        if (!values.empty())
            read_(first, values);
    }

private:
    std::uint64_t size_;
    std::function<void(Row, Entries)> read_;
};

} // namespace

SharedArray makeArray(std::uint64_t size, std::function<void(Row, Entries)> read) {
    return std::make_shared<FunctionArray>(size, std::move(read));
}

SharedArray borrowArray(const ArraySource* array) {
    return {SharedArray(), array};
}

SharedArray packedArray(std::shared_ptr<const File> file, unsigned width, std::uint64_t size,
                        std::uint64_t offset) {
    return makeArray(size, [=, file = std::move(file)](Row first, Entries values) {
        PackedArray(*file, width, size, offset).read(first, values);
    });
}

SharedArray sliceArray(SharedArray array, Row first, std::uint64_t count) {
    const std::uint64_t size = std::min(count, array->size() - std::min(first, array->size()));
    return makeArray(size, [first, array = std::move(array)](Row row, Entries values) {
        array->read(first + row, values);
    });
}

SharedArray joinArrays(std::vector<SharedArray> parts) {
    std::vector<Row> starts{0};
    for (const SharedArray& part : parts)
        starts.push_back(starts.back() + part->size());
    return makeArray(starts.back(), [starts, parts = std::move(parts)](Row row, Entries values) {
        std::size_t part = std::ranges::upper_bound(starts, row) - starts.begin() - 1;
        for (; !values.empty(); ++part) {
            const auto count = std::min<std::uint64_t>(values.size(), starts[part + 1] - row);
            parts[part]->read(row - starts[part], values.first(count));
            values = values.subspan(count);
            row += count;
        }
    });
}

SharedArray prependEntry(std::uint64_t value, SharedArray array) {
    return joinArrays(
        {makeArray(1, [value](Row, Entries values) { values[0] = value; }), std::move(array)});
}

SharedArray reverseArray(SharedArray array) {
    const std::uint64_t size = array->size();
    return makeArray(size, [size, array = std::move(array)](Row first, Entries values) {
        array->read(size - first - values.size(), values);
        std::ranges::reverse(values);
    });
}

void ArrayCursor::refill() {
    constexpr std::uint64_t kBlock = 8192;
    const std::uint64_t count = std::min(kBlock, array_->size() - nextRow_);
    if (count == 0) {
        block_.assign(64, pastTheEnd_);
    } else {
        block_.resize(count);
        array_->read(nextRow_, block_);
    }
    nextRow_ += count;
    used_ = 0;
}

void ArrayWriter::flush() {
    packEntries(block_, width_, reinterpret_cast<Byte*>(block_.data()));
    file_->write(offset_, block_.data(), block_.size() * width_);
    offset_ += block_.size() * width_;
    block_.clear();
}

} // namespace suffixscope
