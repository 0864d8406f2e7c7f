#include "core/query/rows.h"

#include "core/base/escape.h"
#include "core/query/compare.h"
#include "core/query/reading.h"

namespace suffixscope {
namespace {

/// How far two neighbours are compared for a verdict.
constexpr std::uint64_t kGlanceBytes = 4096;

void readSuffix(const Index& index, std::size_t suffixBytes, SuffixRow& row) {
    if (index.isCollection())
        row.document = index.documents().documentAt(row.position);
    row.length = (row.document ? row.document->end : index.size()) - row.position;
    const std::size_t before = row.position > 0;
    const std::string text =
        readText(index, row.position - before,
                 before + std::min(row.length, suffixBytes + kLongestCharacter));
    if (before != 0)
        row.preceding = text.front();
    row.suffix = asText(cutBetweenCharacters(asBytes(text).subspan(before), suffixBytes));
}

RowVerdict judgeRow(const SuffixRow& row, const SuffixComparison& above, bool verified) {
    const bool decided = above.order != std::partial_ordering::unordered;
    if (std::is_eq(above.order))
        return RowVerdict::Duplicate;
    if (std::is_gt(above.order))
        return RowVerdict::OutOfOrder;
    if (row.lcp && (decided ? *row.lcp != above.shared : *row.lcp < above.shared))
        return RowVerdict::WrongLcp;
    return verified ? RowVerdict::Verified : decided ? RowVerdict::InOrder : RowVerdict::Unchecked;
}

} // namespace

std::string_view verdictName(RowVerdict verdict) {
    constexpr std::array kNames{"verified",  "in_order",     "unchecked", "out_of_range",
                                "duplicate", "out_of_order", "wrong_lcp"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view verdictWords(RowVerdict verdict) {
    constexpr std::array kWords{"Verified",  "In order",     "Unchecked", "Out of range",
                                "Duplicate", "Out of order", "Wrong LCP"};
    return kWords.at(static_cast<std::size_t>(verdict));
}

std::vector<SuffixRow> readRows(const Index& index, RowRange rows, std::size_t suffixBytes,
                                Job& job, const RowAnnotator& annotator) {
    const bool verified = index.manifest().verified();
    ArrayWindow positions(index.suffixArray());
    std::optional<ArrayWindow> lcps;
    if (index.lcp() != nullptr)
        lcps.emplace(*index.lcp());

    std::vector<SuffixRow> read;
    for (Row number = rows.begin; number < std::min(rows.end, index.suffixArray().size());
         ++number) {
        const Position above = number > 0 ? positions[number - 1] : 0;
        SuffixRow& row = read.emplace_back(SuffixRow{number, positions[number]});
        if (lcps && number < index.lcp()->size())
            row.lcp = (*lcps)[number];
        if (row.position >= index.size()) {
            row.verdict = RowVerdict::OutOfRange;
            continue;
        }
        readSuffix(index, suffixBytes, row);
        if (number == 0) {
            row.verdict = judgeRow(row, {0, std::partial_ordering::less}, verified);
        } else if (above < index.size()) {
            const auto comparison = compareSuffixes(index, above, row.position, job, kGlanceBytes);
            row.shared = comparison.shared;
            row.verdict = judgeRow(row, comparison, verified);
            if (row.verdict == RowVerdict::WrongLcp && std::is_lt(comparison.order))
                row.expectedLcp = comparison.shared;
        }
    }
    if (annotator)
        annotator(read);
    return read;
}

} // namespace suffixscope
