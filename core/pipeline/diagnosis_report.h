#pragma once

#include "core/base/byte_sink.h"
#include "core/diagnose/describe.h"
#include "core/pipeline/verify.h"

namespace suffixscope {

/// Borrows the index. Empty where it has no list.
std::optional<FindingList> findingsOf(const Index& index);

using FindingVisitor = std::function<void(const Finding&, const std::optional<Parting>&)>;

/// Visits at most `limit` findings from number `first` on, each with the place where its two
/// suffixes part. That is left out once the comparisons have read the text many times over.
void forEachFinding(const Index& index, std::uint64_t first, std::uint64_t limit, Job& job,
                    const FindingVisitor& visit);

/// The verdict, cause, remedy and those findings as plain text, with users' bytes escaped.
void writeReport(const VerifyResult& result, std::uint64_t first, std::uint64_t limit, Job& job,
                 const ByteSink& sink);

} // namespace suffixscope
