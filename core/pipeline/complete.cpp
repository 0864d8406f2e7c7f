#include "core/pipeline/complete.h"

namespace suffixscope {

Verdict rightVerdict(bool withLcp) {
    return {.ok = true,
            .message = withLcp ? "The suffix array and the LCP array are right."
                               : "The suffix array is right.",
            .coversLcp = withLcp};
}

void completeDraft(IndexDraft& draft, Manifest& manifest, Job& job) {
    draft.seal(manifest, job);
}

void carryIndexOver(IndexDraft& draft, Manifest& manifest) {
    manifest.files.erase(kSummaryFile);
    manifest.files.erase(kFindingsFile);
    for (const auto& listed : manifest.files)
        draft.carryOver(listed.first);
}

} // namespace suffixscope
