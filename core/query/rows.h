#pragma once

#include "core/index/index.h"
#include "core/job/job.h"
#include "core/query/bounds.h"

#include <functional>

namespace suffixscope {

/// What can be said of a row from the last check and from the row above.
enum class RowVerdict {
    Verified,
    InOrder,   ///< fits the row above, in an array that has not passed the check
    Unchecked, ///< there is no sound row above, or the two agree too far to tell at a glance
    OutOfRange,
    Duplicate,
    OutOfOrder,
    WrongLcp,
};

/// The name in JSON: "verified", "out_of_order".
std::string_view verdictName(RowVerdict verdict);
/// "Verified", "Out of order".
std::string_view verdictWords(RowVerdict verdict);
constexpr bool isFault(RowVerdict verdict) {
    return verdict >= RowVerdict::OutOfRange;
}

/// One row, as plain values. Out of range, it has no more than its numbers.
struct SuffixRow {
    Row row = 0;
    Position position = 0;
    std::optional<std::uint64_t> lcp{}; ///< as stored
    std::optional<Byte> preceding{};    ///< the BWT; none before position 0
    RowVerdict verdict = RowVerdict::Unchecked;
    std::string suffix{};     ///< its start, cut between characters
    std::uint64_t length = 0; ///< up to the end of its document
    /// With the row above, as the text shows it; where it exceeds `suffix`, a lower bound.
    std::optional<std::uint64_t> shared{};
    std::optional<Document> document{}; ///< in a collection
    /// What a faulty row should hold, where that is known.
    std::optional<Position> expectedPosition{};
    std::optional<std::uint64_t> expectedLcp{};

    bool cutShort() const { return suffix.size() < length; }
};

/// Corrects the verdicts and expected values of rows that were just read, from a diagnosis.
using RowAnnotator = std::function<void(std::span<SuffixRow>)>;

/// Those of the rows that exist, with up to `suffixBytes` of each suffix. Takes any arrays.
std::vector<SuffixRow> readRows(const Index& index, RowRange rows, std::size_t suffixBytes,
                                Job& job, const RowAnnotator& annotator = {});

} // namespace suffixscope
