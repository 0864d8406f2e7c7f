#pragma once

#include "core/io/array_views.h"

#include <optional>
#include <string>

namespace suffixscope {

enum class FindingKind { OutOfRange, Duplicate, Missing, OutOfOrder, WrongLcp };
inline constexpr std::size_t kFindingKinds = 5;

/// The name in JSON: "out_of_range".
std::string_view findingKindName(FindingKind kind);

struct Finding {
    FindingKind kind = FindingKind::OutOfRange;
    Row row = 0; ///< for a missing position, the row where it belongs
    /// The suffix concerned; empty where the entry is none.
    std::optional<Position> position{};
    /// What the row should hold and does hold: LCP values for a wrong LCP, else entries. Rows past
    /// the end of the text expect nothing, and rows past the end of the array hold nothing.
    std::optional<std::uint64_t> expected{};
    std::optional<std::uint64_t> found{};
    /// The row that it is compared with, or for a duplicate the copy that fits; and its suffix.
    std::optional<Row> otherRow{};
    std::optional<Position> otherPosition{};

    bool operator==(const Finding&) const = default;
};

struct FindingCounts {
    std::array<std::uint64_t, kFindingKinds> byKind{};

    std::uint64_t operator[](FindingKind kind) const { return byKind[std::size_t(kind)]; }
    std::uint64_t total() const;
    /// "1 duplicate, 1 missing position and 2 pairs out of order".
    std::string describe() const;
};

/// The findings on disk, in row order. It borrows the file and the arrays that were checked, and
/// holds no finding in memory. Thread-safe.
class FindingList {
public:
    /// Throws Error for a file that FindingWriter did not finish.
    FindingList(const File& file, const ArraySource& suffixArray, const ArraySource* lcp);

    std::uint64_t size() const { return counts_.total(); }
    const FindingCounts& counts() const { return counts_; }
    /// At most `count` findings, from number `first` on.
    std::vector<Finding> page(std::uint64_t first, std::uint64_t count) const;
    /// How many findings lie above the row.
    std::uint64_t countAbove(Row row) const;

private:
    const ArraySource* suffixArray_;
    const ArraySource* lcp_;
    std::uint64_t n_ = 0;
    FindingCounts counts_;
    SharedArray fields_;
};

/// Writes that file: a header of 8-byte integers (entry width, n, a count for each kind), then for
/// each finding three entries: row × 8 + kind, the right value, and the other row.
class FindingWriter {
public:
    FindingWriter(File& file, std::uint64_t n, std::uint64_t rows);

    void add(FindingKind kind, Row row, std::uint64_t expected, Row otherRow = 0) {
        fields_.push(row << 3 | std::size_t(kind));
        fields_.push(expected);
        fields_.push(otherRow);
        ++counts_.byKind[std::size_t(kind)];
    }
    FindingCounts finish();

private:
    File* file_;
    std::uint64_t n_;
    unsigned width_;
    FindingCounts counts_;
    ArrayWriter fields_;
};

} // namespace suffixscope
