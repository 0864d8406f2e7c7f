#pragma once

#include "core/diagnose/findings.h"
#include "core/diagnose/layout.h"
#include "core/diagnose/texts.h"
#include "core/diagnose/truth.h"
#include "core/job/job.h"

namespace suffixscope {

/// What is known about a wrong array, for the tests of causes. Borrows its references.
struct Evidence {
    const File& text;
    const ArrayPair& arrays;
    const std::filesystem::path& scratch;
    Job& job;
    std::uint64_t n = text.size();
    SharedArray stored = arrays.stored.entries;

    SharedArray truth{};
    SharedArray wanted{};  ///< the same, below a sentinel row where `stored` has n + 1 rows
    SharedArray trueLcp{}; ///< null until needed
    TextCensus census{};
    FindingCounts counts{};
    std::vector<Finding> sample{};   ///< spread over the list
    std::vector<Parting> descents{}; ///< of the sample's pairs out of order

    bool same(const SharedArray& left, const SharedArray& right) const {
        return sameEntries(left, right, job);
    }
};

/// A sentence that says what is true of the array; empty where the cause does not hold.
using Explanation = std::optional<std::string>;

// Entries were changed after sorting.
Explanation testOneBased(Evidence& evidence);
Explanation testInverse(Evidence& evidence);
Explanation testBigEndian(Evidence& evidence);
Explanation testOverflow(Evidence& evidence);
Explanation testChunkOrder(Evidence& evidence);
Explanation testTruncated(Evidence& evidence);
Explanation testLcpNextRow(Evidence& evidence);
Explanation testLcpTextOrder(Evidence& evidence);
Explanation testLcpTruncated(Evidence& evidence);

// Something else was sorted, or by another rule.
Explanation testSignedBytes(Evidence& evidence);
Explanation testRotations(Evidence& evidence);
Explanation testLiteralSentinel(Evidence& evidence);
Explanation testEndSortsLast(Evidence& evidence);
Explanation testCodePoints(Evidence& evidence);
Explanation testOtherText(Evidence& evidence);
Explanation testLimitedDepth(Evidence& evidence);

} // namespace suffixscope
