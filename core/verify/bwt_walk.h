#pragma once

#include "core/io/steady_file.h"
#include "core/job/job.h"
#include "core/verify/bucket_cursors.h"

#include <functional>

namespace suffixscope::verify {

/// A byte of the BWT, or kNoByte before position 0.
using BwtSymbol = std::uint16_t;
inline constexpr BwtSymbol kNoByte = kByteValues;

/// Reads the text once on the job's threads, advancing the job by `n`, and hands each piece to
/// visit(position, bytes, worker) as well.
BucketBounds countBuckets(const SteadyFile& text, std::uint64_t n, unsigned threads, Job& job,
                          const std::function<void(Position, Bytes, unsigned)>& visit);

/// Rows that one walk takes, and where its cursors start.
struct Stretch {
    Row begin;
    Row end;
    BucketRows cursors;
};

/// Cuts the rows into at most `parts` stretches, finding their cursors by binary search. Those are
/// right if the array is; a check must see each walk end where the next begins. The first stretch's
/// cursors stand before the sentinel's row, whose position is n.
std::vector<Stretch> cutIntoStretches(const SteadyFile& text, const ArraySource& suffixArray,
                                      const BucketBounds& bounds, unsigned parts, Job& job);

/// Finds the byte before each suffix without the text. In a right array the rows that precede a
/// run of rows' suffixes come in order within each bucket, so the position before the next row's is
/// under one of the buckets' cursors, and that bucket is the byte.
class BwtWalk {
public:
    static constexpr std::uint64_t kSmallestMemory = BucketCursors::kSmallestMemory + 256 * kKiB;

    BwtWalk(const ArraySource& suffixArray, const BucketBounds& bounds, const BucketRows& rows,
            MemoryBudget& budget, std::uint64_t memory);

    /// For the next rows' positions. False where one is under no cursor: the array is wrong.
    bool walk(std::span<const std::uint64_t> positions, BwtSymbol* symbols);
    BucketRows cursors() const;

private:
    struct Window {
        const std::uint64_t* at;
        const std::uint64_t* end;
    };

    void openWindow(std::size_t symbol);

    BucketCursors cursors_;
    /// By a hash of a position: the bucket whose window last held one with that hash.
    Buffer<Byte> hints_;
    std::array<Window, kByteValues> windows_{};
    std::array<std::uint16_t, kByteValues> windowSizes_{};
    std::vector<Byte> usedSymbols_;
};

} // namespace suffixscope::verify
