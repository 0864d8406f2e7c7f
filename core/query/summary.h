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

/// Gathers a Summary from blocks that the caller reads anyway. Takes any values. Not thread-safe.
class SummaryBuilder {
public:
    /// Borrows both.
    SummaryBuilder(const File& text, const ArraySource& suffixArray, bool withLcp);

    /// The next rows of both arrays, equally many, in order from row 0. Only for `withLcp`.
    void add(std::span<const std::uint64_t> positions, std::span<const std::uint64_t> lcps);
    /// Call once. Makes a few thousand small reads of the text and the suffix array.
    Summary finish();

private:
    /// Neighbouring rows that share a prefix up to the same two places in the text are one match,
    /// seen from different starts. The longest of them is a seed.
    struct Match {
        Position end = 0;
        Position otherEnd = 0;
        RepeatSeed longest;
    };

    void addToProfile(Row first, std::span<const std::uint64_t> lcps);
    Match& slotFor(Position end, Position otherEnd);
    void dropShorterMatches();

    const File* text_;
    const ArraySource* suffixArray_;
    Summary summary_;
    LcpSummary lcp_;
    Row next_ = 0;
    Position previous_ = 0;
    std::vector<Match> matches_;
    std::size_t matchCount_ = 0;
};

/// Reads both arrays once where there is an LCP array, and else makes only a few small reads.
Summary summarize(const Index& index, Job& job);

/// Empty where the index has none that fits it, or where its arrays failed their check.
std::optional<Summary> loadSummary(const Index& index);

} // namespace suffixscope
