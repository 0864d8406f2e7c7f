#include "core/diagnose/evidence.h"
#include "core/diagnose/readings.h"
#include "core/job/segments.h"

#include <fmt/core.h>

#include <numeric>

namespace suffixscope {
namespace {

/// Whether table[keys[r]] equals values[r] in every row: first in a few rows, then out of core.
bool gathersTo(Evidence& evidence, const SharedArray& keys, const SharedArray& table,
               const SharedArray& values) {
    constexpr std::uint64_t kTrials = 64;
    const std::uint64_t rows = keys->size();
    if (rows == 0 || table->size() != rows)
        return false;
    for (std::uint64_t trial = 0; trial < kTrials; ++trial)
        if (const Row row = trial * rows / kTrials; table->at(keys->at(row)) != values->at(row))
            return false;
    evidence.job.begin(Stage::Diagnose, 3 * rows);
    ArrayCursor expected(values);
    bool same = true;
    gather(*keys, *table, evidence.scratch, evidence.job,
           [&](std::uint64_t value) { same &= value == expected.next(); });
    return same;
}

using PartStart = std::function<Row(std::uint64_t part)>;

bool joinsAlphabetically(Evidence& evidence, std::uint64_t parts, unsigned firstNumber,
                         const PartStart& startOf) {
    constexpr std::uint64_t kMostParts = 10000;
    if (parts + firstNumber <= 10 || parts > kMostParts ||
        startOf(parts - 1) >= evidence.wanted->size())
        return false;
    std::vector<std::uint64_t> order(parts);
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [=](auto part) { return std::to_string(part + firstNumber); });
    std::vector<SharedArray> joined;
    joined.reserve(parts);
    for (const std::uint64_t part : order) {
        const Row end = part + 1 == parts ? evidence.wanted->size() : startOf(part + 1);
        joined.push_back(sliceArray(evidence.wanted, startOf(part), end - startOf(part)));
    }
    return evidence.same(evidence.stored, joinArrays(std::move(joined)));
}

std::string describeShortfall(const StoredArray& array, std::string_view what,
                              std::uint64_t needed) {
    const std::uint64_t rows = array.entries->size();
    const unsigned width = array.headerlessWidth;
    const std::string bytes =
        fmt::format(" ({} of {} bytes)", rows * width + array.strayBytes, needed * width);
    return fmt::format("The {} ends early: it holds {} of {} entries{}.", what, rows, needed,
                       width > 0 ? bytes : "");
}

} // namespace

Explanation testOneBased(Evidence& evidence) {
    if (!evidence.same(evidence.stored, mapArray(evidence.wanted, [](auto at) { return at + 1; })))
        return {};
    return "Positions count from 1: the array is right once 1 is subtracted from each entry.";
}

Explanation testInverse(Evidence& evidence) {
    const SharedArray rows = makeArray(evidence.wanted->size(), [](Row first, Entries values) {
        std::ranges::iota(values, first);
    });
    if (!gathersTo(evidence, evidence.wanted, evidence.stored, rows))
        return {};
    return "This is the rank array: it gives each position's row, not each row's position.";
}

Explanation testBigEndian(Evidence& evidence) {
    const unsigned width = evidence.arrays.stored.headerlessWidth;
    const auto swapped = [=](auto entry) { return reverseBytes(entry, width); };
    if (width < 2 || !evidence.same(mapArray(evidence.stored, swapped), evidence.wanted))
        return {};
    return fmt::format("The entries are big-endian: the array is right with the {} bytes of each "
                       "reversed.",
                       width);
}

Explanation testOverflow(Evidence& evidence) {
    const unsigned width = evidence.arrays.stored.headerlessWidth;
    const unsigned storedBits = width > 0 ? 8 * width : 64;
    for (const unsigned bits : {8, 16, 24, 31, 32, 40}) {
        for (const bool isSigned : {false, true}) {
            const auto wrapped = [=](auto entry) {
                return lowBits(isSigned ? extendSign(entry, bits) : lowBits(entry, bits),
                               storedBits);
            };
            if (evidence.n >> (bits - isSigned) != 0 &&
                evidence.same(evidence.stored, mapArray(evidence.wanted, wrapped)))
                return fmt::format("The entries overflowed {} {}-bit integer: positions from {} on "
                                   "{}.",
                                   isSigned ? "a signed" : "an unsigned", bits,
                                   1ULL << (bits - isSigned),
                                   isSigned ? "went negative or wrapped" : "wrapped around to 0");
        }
    }
    return {};
}

Explanation testChunkOrder(Evidence& evidence) {
    const std::uint64_t rows = evidence.wanted->size();
    if (evidence.stored->size() != rows)
        return {};
    // Parts stay in place up to number 1, after which 10 comes instead of 2.
    const Row displaced = firstDifference(evidence.stored, evidence.wanted, evidence.job);
    for (const unsigned firstNumber : {0, 1}) {
        const std::uint64_t length = displaced / (2 - firstNumber);
        if (length == 0 || rows / length < 8)
            continue;
        for (std::uint64_t parts = rows / length + 3; parts >= rows / length - 3; --parts) {
            // The usual ways to cut: one length, even shares, or the longer parts first.
            for (const PartStart& startOf : std::initializer_list<PartStart>{
                     [=](auto part) { return part * length; },
                     [=](auto part) { return part * rows / parts; },
                     [=](auto part) {
                         return part * (rows / parts) + std::min(part, rows % parts);
                     }})
                if (startOf(2 - firstNumber) == displaced &&
                    joinsAlphabetically(evidence, parts, firstNumber, startOf))
                    return fmt::format("The array's {} parts were joined in alphabetical order, "
                                       "with part 10 before part 2.",
                                       parts);
        }
    }
    return {};
}

Explanation testTruncated(Evidence& evidence) {
    const std::uint64_t rows = evidence.stored->size();
    const bool sentinel = rows > 0 && evidence.stored->at(0) == evidence.n;
    const SharedArray whole = sentinel ? prependEntry(evidence.n, evidence.truth) : evidence.truth;
    if (rows >= whole->size())
        return {};
    // Had an entry been lost on the way, the rows after it would all have moved up.
    const auto inPlace = [&](Row row) { return evidence.stored->at(row) == whole->at(row); };
    const bool cutInNumber = rows > 1 && evidence.arrays.stored.layout.starts_with("decimal") &&
                             inPlace(rows - 2) &&
                             std::to_string(whole->at(rows - 1))
                                 .starts_with(std::to_string(evidence.stored->at(rows - 1)));
    const std::uint64_t otherFindings = evidence.counts.total() - (whole->size() - rows);
    if (rows > 0 && ((!inPlace(rows - 1) && !cutInNumber) || otherFindings > 3 + rows / 4))
        return {};
    return describeShortfall(evidence.arrays.stored, "file", whole->size());
}

Explanation testLcpNextRow(Evidence& evidence) {
    // The last row has no next one: tools give it 0 or -1, or leave it out.
    const SharedArray& lcp = evidence.arrays.lcp;
    const std::uint64_t n = evidence.n;
    if (n < 2 || lcp->size() > n || (lcp->size() == n && lcp->at(n - 1) - 1 < n - 1) ||
        !evidence.same(sliceArray(lcp, 0, n - 1), sliceArray(evidence.trueLcp, 1)))
        return {};
    return "The LCP array compares each row with the next row, not with the previous one.";
}

Explanation testLcpTextOrder(Evidence& evidence) {
    const SharedArray byPosition = sliceArray(evidence.arrays.storedLcp.entries, 0, evidence.n);
    if (!gathersTo(evidence, evidence.truth, byPosition, evidence.trueLcp))
        return {};
    return "The LCP array is in text order (it is the PLCP array), not in the order of the rows.";
}

Explanation testLcpTruncated(Evidence& evidence) {
    if (evidence.arrays.lcp->size() >= evidence.n ||
        evidence.counts.total() > evidence.arrays.lcp->size() / 16)
        return {};
    return describeShortfall(evidence.arrays.storedLcp, "LCP array", evidence.n);
}

} // namespace suffixscope
