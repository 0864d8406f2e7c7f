#pragma once

#include "core/index/index.h"
#include "core/job/job.h"
#include "core/query/bounds.h"

#include <optional>
#include <string>
#include <vector>

namespace suffixscope {

/// A row whose LCP no other row's explains: the two suffixes differ in the byte before them.
struct RepeatSeed {
    Row row = 0;
    std::uint64_t length = 0;
    bool operator==(const RepeatSeed&) const = default;
};

struct LcpSummary {
    struct Bin {
        std::uint64_t longest = 0;
        double mean = 0;
    };

    __uint128_t sum = 0;
    std::uint64_t longest = 0;
    Row longestRow = 0;
    /// Entry b counts the values of b binary digits: 0, 1, 2 to 3, 4 to 7, ...
    std::array<std::uint64_t, 65> histogram{};
    std::uint64_t rowsPerBin = 1;
    std::vector<Bin> profile;
    /// Every seed of at least `seedFloor` bytes, in row order.
    std::vector<RepeatSeed> seeds;
    std::uint64_t seedFloor = 1;
};

/// What the overview, the statistics and the search for repeats need, in under 100 KB whatever n.
/// It means something only where the arrays are right.
struct Summary {
    std::uint64_t n = 0;
    /// The suffixes that start with byte b are rows [bucketStarts[b], bucketStarts[b + 1]).
    std::array<Row, kByteValues + 1> bucketStarts{};
    std::optional<LcpSummary> lcp;

    RowRange bucket(std::size_t byte) const { return {bucketStarts[byte], bucketStarts[byte + 1]}; }
    unsigned alphabetSize() const;
    /// Of the byte frequencies, in bits a byte.
    double entropy() const;
    /// These two need `lcp`.
    double meanLcp() const;
    __uint128_t distinctSubstrings() const;

    /// The bytes of summary.bin, which end in their own checksum.
    std::string serialize() const;
    /// Empty where the bytes are damaged or of another version.
    static std::optional<Summary> parse(Bytes bytes);
};

/// Takes any values. Without an LCP array it makes only a few thousand small reads; with one it
/// reads both arrays through, on two threads where the job has them.
Summary summarize(const Index& index, Job& job);

/// The same for an index with LCP, for a caller that has its own use for that reading: each of
/// these views of its arrays is read exactly once, in order.
Summary summarize(const Index& index, const ArraySource& suffixArray, const ArraySource& lcp,
                  Job& job);

/// Empty where the index has none that fits it, or where its arrays failed their check.
std::optional<Summary> loadSummary(const Index& index);

} // namespace suffixscope
