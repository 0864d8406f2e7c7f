#pragma once

#include "core/index/draft.h"
#include "core/index/index.h"
#include "core/verify/check.h"

namespace suffixscope {

// The last steps of making any index, built or imported.

/// The verdict on a check of the index's arrays. A failure is diagnosed: its findings go to
/// kFindingsFile in the draft's folder.
Verdict judgeArrays(const Index& index, const CheckResult& check, IndexDraft& draft, Job& job);

Verdict rightVerdict(const CheckResult& check, bool withLcp);

/// Starts the draft from the present index's text and arrays, without what was derived from them.
void carryIndexOver(IndexDraft& draft, Manifest& manifest);

/// Summarises, hashes and syncs the draft, whose arrays, widths and verdict are final. It is then
/// ready for IndexDraft::commit().
void completeDraft(IndexDraft& draft, Manifest& manifest, Job& job);

} // namespace suffixscope
