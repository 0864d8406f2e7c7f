#include "core/pipeline/complete.h"

#include "core/io/file_system.h"
#include "core/query/summary.h"

namespace suffixscope {

Verdict rightVerdict(const CheckResult& check, bool withLcp) {
    return {.ok = true,
            .message = withLcp ? "The suffix array and the LCP array are right."
                               : "The suffix array is right.",
            .coversLcp = withLcp,
            .bwtRuns = check.bwtRuns};
}

void completeDraft(IndexDraft& draft, Manifest& manifest, Job& job) {
    if (manifest.failedCheck())
        return draft.seal(manifest, job);
    manifest.files.erase(kSummaryFile);
    removeTree(draft.folder() / kSummaryFile);
    const Index index(draft.folder(), manifest);
    draft.seal(manifest, job, [&] {
        const std::string summary = summarize(index, job).serialize();
        File(draft.folder() / kSummaryFile, File::Mode::Replace).write(0, std::span(summary));
    });
}

void carryIndexOver(IndexDraft& draft, Manifest& manifest) {
    manifest.files.erase(kSummaryFile);
    manifest.files.erase(kFindingsFile);
    for (const auto& listed : manifest.files)
        draft.carryOver(listed.first);
}

} // namespace suffixscope
