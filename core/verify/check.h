#pragma once

#include "core/io/array_source.h"
#include "core/job/job.h"

namespace suffixscope {

struct CheckResult {
    bool suffixArrayRight = false;
    bool lcpRight = false; ///< true where none was given; means nothing beside a wrong array
    std::uint64_t bwtRuns =
        0; ///< of the n + 1 rows with the sentinel; set where the array is right

    bool ok() const { return suffixArrayRight && lcpRight; }
};

/// The streaming check, as Stage::Verify: no temporary disk, no random access to the text, and no
/// builder. Takes any values and sizes, and stops early at a fault. It never rejects right arrays.
/// `lcp` may be null.
CheckResult checkArrays(const File& text, const ArraySource& suffixArray, const ArraySource* lcp,
                        Job& job);

double estimateCheckSeconds(std::uint64_t n, bool withLcp, unsigned threads);

} // namespace suffixscope
