#include "core/verify/bucket_cursors.h"

namespace suffixscope::verify {

BucketCursors::BucketCursors(const ArraySource& array, const BucketBounds& bounds,
                             const BucketRows& rows, MemoryBudget& budget, std::uint64_t memory)
    : array_(array) {
    // Half of the memory is shared evenly, and half by size; more than this would leave the cache.
    constexpr std::uint64_t kMostMemory = 4 * kMiB;
    constexpr std::uint64_t kLongestRead = 4096;
    const double half =
        static_cast<double>(std::min(memory, kMostMemory)) / 2 / sizeof(std::uint64_t);
    const auto capacityOf = [&](std::size_t symbol) {
        const std::uint64_t size = bounds[symbol + 1] - bounds[symbol];
        const double share =
            1.0 / kByteValues + static_cast<double>(size) / static_cast<double>(bounds.back());
        return std::min({size, kLongestRead, static_cast<std::uint64_t>(half * share)});
    };
    std::size_t total = 0;
    for (std::size_t symbol = 0; symbol < kByteValues; ++symbol)
        total += capacityOf(symbol);
    buffers_ = budget.take<std::uint64_t>(total);
    for (std::size_t symbol = 0, used = 0; symbol < kByteValues; used += capacityOf(symbol++))
        buckets_[symbol] = {buffers_.span().subspan(used, capacityOf(symbol)),
                            {},
                            rows[symbol],
                            bounds[symbol + 1]};
}

std::span<const std::uint64_t> BucketCursors::take(std::size_t symbol, std::size_t limit) {
    Bucket& bucket = buckets_[symbol];
    if (bucket.ready.empty() && bucket.row < bucket.end) {
        const std::span values =
            bucket.buffer.first(std::min(bucket.buffer.size(), bucket.end - bucket.row));
        array_.read(bucket.row, values);
        bucket.row += values.size();
        bucket.ready = values;
    }
    const std::span taken = bucket.ready.first(std::min(limit, bucket.ready.size()));
    bucket.ready = bucket.ready.subspan(taken.size());
    return taken;
}

} // namespace suffixscope::verify
