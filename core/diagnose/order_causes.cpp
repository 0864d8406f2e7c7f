#include "core/base/escape.h"
#include "core/diagnose/evidence.h"
#include "core/io/hash.h"
#include "core/job/segments.h"
#include "core/verify/check.h"

#include <fmt/core.h>

#include <cmath>

namespace suffixscope {
namespace {

// A full test costs a check or a build, so each looks at the sampled findings first.

bool holdsEachPositionOnce(const Evidence& evidence) {
    return evidence.counts[FindingKind::Duplicate] + evidence.counts[FindingKind::Missing] == 0;
}

/// Another rule for the end of the text can only misplace n, and suffixes that prefix others.
bool differsOnlyAtTheEnd(const Evidence& evidence) {
    const std::uint64_t strays = evidence.counts[FindingKind::OutOfRange];
    const auto stray = [&](const Finding& finding) {
        return finding.kind == FindingKind::OutOfRange && finding.found != evidence.n;
    };
    return evidence.counts[FindingKind::Duplicate] == 0 && strays <= 1 &&
           evidence.counts[FindingKind::Missing] <= strays &&
           std::ranges::none_of(evidence.sample, stray) &&
           std::ranges::all_of(evidence.descents, [](Parting pair) { return pair.second < 0; });
}

bool sortsText(const File& text, const SharedArray& array, Job& job) {
    const std::uint64_t n = text.size();
    const bool sentinel = array->size() == n + 1 && array->at(0) == n;
    return array->size() == n + sentinel &&
           checkArrays(text, *sliceArray(array, sentinel), nullptr, job).ok();
}

File recoded(const Evidence& evidence, Byte flip, std::string_view tail = {}, unsigned copies = 1) {
    return writeRecoded(evidence.text, flip, tail, copies, evidence.scratch, evidence.job);
}

struct Rotations {
    SharedArray order; ///< equal rotations come latest first
    std::uint64_t period;

    bool fit(const Evidence& evidence, const SharedArray& array, const SharedArray& wanted) const {
        const auto reduced = [this](auto position) { return position % period; };
        return evidence.same(mapArray(array, reduced), mapArray(wanted, reduced));
    }
};

/// The suffixes of a doubled text that start in its first half sort as its rotations do.
Rotations sortRotations(const Evidence& evidence, std::string_view tail) {
    const File twice = recoded(evidence, 0, tail, 2);
    const std::uint64_t length = twice.size() / 2;
    Rotations rotations{entriesBelow(trueSuffixArray(twice, evidence.scratch, evidence.job), length,
                                     evidence.scratch, evidence.job),
                        length};
    ArrayCursor rows(rotations.order);
    Position above = 0;
    for (Position position = 0; (position = rows.next()) != 0;)
        above = position;
    if (above > 0 && partingOf(twice, 0, above, length, &evidence.job).offset == length)
        rotations.period = above;
    return rotations;
}

/// How the rows that share their first `depth` bytes are ordered.
struct Ties {
    std::uint64_t depth = UINT64_MAX;
    std::uint64_t pairs = 0;
    std::uint64_t disturbedGroups = 0;
};

/// Calls visit(true LCP, crossed) for each boundary between rows. A boundary is crossed unless the
/// rows above it hold the right set of positions, which a sum of hashes tells.
template <typename Visit>
void forEachBoundary(const Evidence& evidence, Visit visit) {
    ArrayCursor found(evidence.arrays.rows);
    ArrayCursor truth(evidence.truth);
    ArrayCursor shared(sliceArray(evidence.trueLcp, 1));
    std::uint64_t balance = 0;
    for (Row row = 1; row < evidence.n; ++row) {
        const std::uint64_t entry = found.next();
        if (const Position right = truth.next(); entry != right)
            balance += checksum(&entry, sizeof entry) - checksum(&right, sizeof right);
        visit(shared.next(), balance != 0);
        if (row % 65536 == 0)
            evidence.job.advance(65536);
    }
}

Ties measureTies(const Evidence& evidence) {
    evidence.job.begin(Stage::Diagnose, 2 * evidence.n);
    Ties ties;
    forEachBoundary(evidence, [&](std::uint64_t shared, bool crossed) {
        ties.depth = crossed ? std::min(ties.depth, shared) : ties.depth;
    });
    bool counted = false;
    forEachBoundary(evidence, [&](std::uint64_t shared, bool crossed) {
        ties.pairs += shared >= ties.depth;
        ties.disturbedGroups += crossed && !counted;
        counted = shared >= ties.depth && (counted || crossed);
    });
    return ties;
}

/// Whether a sample shows far more neighbours tied at `depth` than are out of order.
bool tiesAreMostlySorted(const Evidence& evidence, std::uint64_t depth) {
    constexpr std::uint64_t kTrials = 512;
    double tied = 0;
    for (std::uint64_t trial = 0; trial < kTrials && depth <= kMiB; ++trial) {
        const Row row = trial * (evidence.n - 1) / kTrials;
        tied +=
            partingOf(evidence.text, evidence.truth->at(row), evidence.truth->at(row + 1), depth)
                .offset == depth;
    }
    return tied >= 8 &&
           tied / kTrials * evidence.n > 20.0 * evidence.counts[FindingKind::OutOfOrder];
}

} // namespace

Explanation testSignedBytes(Evidence& evidence) {
    const auto bySign = [](Parting pair) {
        return pair.first >= 0x80 && pair.second >= 0 && pair.second < 0x80;
    };
    if (!holdsEachPositionOnce(evidence) || evidence.descents.empty() ||
        !std::ranges::all_of(evidence.descents, bySign) ||
        !sortsText(recoded(evidence, 0x80), evidence.stored, evidence.job))
        return {};
    return "Bytes were compared as signed numbers, so those from 0x80 up sort first.";
}

Explanation testRotations(Evidence& evidence) {
    const SharedArray& rows = evidence.arrays.rows;
    if (rows->size() != evidence.n || evidence.counts[FindingKind::OutOfRange] > 0 ||
        !differsOnlyAtTheEnd(evidence))
        return {};
    const Rotations rotations = sortRotations(evidence, "");
    if (!rotations.fit(evidence, rows, rotations.order))
        return {};
    // Where the right array fits too, any shuffle of equal rotations would; only the order that a
    // stable sort leaves them in is evidence.
    const auto earliestFirst = [&, period = rotations.period](Position at) {
        return evidence.n - period - (at - at % period) + at % period;
    };
    if (rotations.fit(evidence, evidence.truth, rotations.order) &&
        !evidence.same(rows, mapArray(rotations.order, earliestFirst)))
        return {};
    return "Rotations were sorted, not suffixes: comparisons wrapped around to the text's start.";
}

Explanation testLiteralSentinel(Evidence& evidence) {
    const auto& bytes = evidence.census.bytes;
    const bool lower = std::any_of(bytes.begin(), bytes.begin() + '$', std::identity());
    if ((!lower && bytes['$'] == 0) || evidence.stored->size() - evidence.n > 1 ||
        !differsOnlyAtTheEnd(evidence))
        return {};
    // The $'s row was kept, or taken out, or assumed to be the first.
    const auto fits = [&](const SharedArray& order) {
        return evidence.same(evidence.stored, order) ||
               evidence.same(evidence.stored, sliceArray(order, 1)) ||
               evidence.same(evidence.stored,
                             entriesBelow(order, evidence.n, evidence.scratch, evidence.job));
    };
    const bool explained = (lower && fits(trueSuffixArray(recoded(evidence, 0, "$"),
                                                          evidence.scratch, evidence.job))) ||
                           (bytes['$'] > 0 && fits(sortRotations(evidence, "$").order));
    if (!explained)
        return {};
    return "It is sorted as if a $ had been appended, but this text has bytes at or below $ "
           "(0x24), "
           "such as spaces or newlines, so the $ is not the smallest.";
}

Explanation testEndSortsLast(Evidence& evidence) {
    // Read backwards, such an array is the right one for the text with the alphabet reversed.
    if (!differsOnlyAtTheEnd(evidence) ||
        !sortsText(recoded(evidence, 0xFF), reverseArray(evidence.arrays.rows), evidence.job))
        return {};
    return "The end of the text sorts last: each suffix comes after the longer ones that start "
           "with it.";
}

Explanation testCodePoints(Evidence& evidence) {
    const std::uint64_t characters = evidence.census.characters;
    const std::uint64_t extra = evidence.stored->size() - characters;
    if (characters == evidence.n || characters == 0 || extra > 1 ||
        (extra == 1 && evidence.stored->at(0) != characters))
        return {};
    // UTF-8 sorts as its code points do, so the right rows that start a character are in order.
    std::uint64_t counted = 0;
    const SharedArray numbers = makeArray(evidence.n, [&](Position first, Entries values) {
        PackedArray(evidence.text, 1, evidence.n).read(first, values);
        for (std::uint64_t& value : values)
            value = continuesCharacter(value) ? characters : counted++;
    });
    ArrayCursor found(sliceArray(evidence.stored, extra));
    ArrayCursor truth(evidence.truth);
    bool byNumber = true;
    bool byOffset = true;
    evidence.job.begin(Stage::Diagnose, 3 * evidence.n);
    gather(*evidence.truth, *numbers, evidence.scratch, evidence.job, [&](auto number) {
        const Position position = truth.next();
        if (number == characters)
            return;
        const std::uint64_t entry = found.next();
        byNumber &= entry == number;
        byOffset &= entry == position;
    });
    if (!byNumber && !byOffset)
        return {};
    return fmt::format("It is right for the text's {} UTF-8 characters, not for its {} bytes.",
                       characters, evidence.n);
}

Explanation testOtherText(Evidence& evidence) {
    const std::uint64_t rows = evidence.stored->size();
    for (const TextVariant& variant : textVariants(evidence.census))
        if (rows > 0 &&
            (rows == variant.size ||
             (rows == variant.size + 1 && evidence.stored->at(0) == variant.size)) &&
            sortsText(writeVariant(evidence.text, variant, evidence.scratch, evidence.job),
                      evidence.stored, evidence.job))
            return fmt::format("It is right for another text: this one {} ({} bytes, not {}).",
                               variant.description, variant.size, evidence.n);
    return {};
}

Explanation testLimitedDepth(Evidence& evidence) {
    const std::uint64_t descents = evidence.counts[FindingKind::OutOfOrder];
    if (!holdsEachPositionOnce(evidence) || evidence.arrays.rows->size() != evidence.n ||
        descents < 3)
        return {};
    std::uint64_t deepest = evidence.n;
    for (const Parting& pair : evidence.descents)
        deepest = std::min(deepest, pair.offset);
    if (deepest == 0 || tiesAreMostlySorted(evidence, deepest))
        return {};
    if (!evidence.trueLcp)
        evidence.trueLcp =
            trueLcpArray(evidence.text, *evidence.truth, evidence.scratch, evidence.job);
    // Ties in no particular order have half of their pairs descending. A few stray swaps can reach
    // a high share only by chance, so the fewer there are, the more is asked.
    const Ties ties = measureTies(evidence);
    const double share = 1.0 * descents / ties.pairs;
    if (ties.depth == 0 || ties.disturbedGroups < 2 ||
        share < std::max(0.25, 1 / std::sqrt(descents)))
        return {};
    return fmt::format(
        "It is sorted by the first {} {} only: of the {} neighbours that tie to that "
        "depth, {} are out of order.",
        ties.depth, ties.depth == 1 ? "byte" : "bytes", formatCount(ties.pairs),
        formatCount(descents));
}

} // namespace suffixscope
