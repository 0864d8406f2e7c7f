#pragma once

#include "core/diagnose/findings.h"

namespace suffixscope {

class Job;

/// An array and the right one. The LCP arrays are both given, or both null.
struct ArraysCompared {
    SharedArray found;
    SharedArray truth;
    SharedArray foundLcp{};
    SharedArray trueLcp{};
};

/// Writes every finding to `list`, as Stage::Diagnose and within the budget. Only rows that differ
/// from the right array go through the disk, in unnamed files in `scratch`.
FindingCounts listFindings(const ArraysCompared& arrays, File& list,
                           const std::filesystem::path& scratch, Job& job);

} // namespace suffixscope
