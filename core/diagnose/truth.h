#pragma once

#include "core/external/plan.h"
#include "core/io/array_views.h"

namespace suffixscope {

EnginePlan planTruth(std::uint64_t n, Job& job);

// Right answers, built out of core into unnamed files of the existing folder `scratch`, which no
// other build may be using. Each array owns its file.

SharedArray trueSuffixArray(const File& text, const std::filesystem::path& scratch, Job& job);
SharedArray trueLcpArray(const File& text, const ArraySource& suffixArray,
                         const std::filesystem::path& scratch, Job& job);

/// The entries below `limit`, in their order.
SharedArray entriesBelow(const SharedArray& array, std::uint64_t limit,
                         const std::filesystem::path& scratch, Job& job);

/// The first row in which two arrays differ, or where the shorter ends.
Row firstDifference(const SharedArray& left, const SharedArray& right, Job& job);
bool sameEntries(const SharedArray& left, const SharedArray& right, Job& job);

} // namespace suffixscope
