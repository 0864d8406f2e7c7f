#pragma once

#include "core/io/array_source.h"
#include "core/job/memory_budget.h"

namespace suffixscope::verify {

/// A row for each byte value.
using BucketRows = std::array<Row, kByteValues>;
/// Where the rows that start with each byte value begin, and then n.
using BucketBounds = std::array<Row, kByteValues + 1>;

/// Reads an array through one buffered cursor in each bucket.
class BucketCursors {
public:
    /// The least `memory` to give it.
    static constexpr std::uint64_t kSmallestMemory = 512 * kKiB;

    BucketCursors(const ArraySource& array, const BucketBounds& bounds, const BucketRows& rows,
                  MemoryBudget& budget, std::uint64_t memory);

    /// The bucket's next values, at most `limit`, valid until the next call for it; none at its
    /// end.
    std::span<const std::uint64_t> take(std::size_t symbol, std::size_t limit = SIZE_MAX);
    /// The row that take() would start at.
    Row row(std::size_t symbol) const {
        return buckets_[symbol].row - buckets_[symbol].ready.size();
    }

private:
    struct Bucket {
        std::span<std::uint64_t> buffer;
        std::span<const std::uint64_t> ready;
        Row row;
        Row end;
    };

    const ArraySource& array_;
    Buffer<std::uint64_t> buffers_;
    std::array<Bucket, kByteValues> buckets_;
};

} // namespace suffixscope::verify
