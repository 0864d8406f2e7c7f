#include "core/pipeline/verify.h"

#include "core/index/folder.h"
#include "core/index/freshness.h"
#include "core/pipeline/complete.h"

#include <algorithm>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

/// Null where the index is busy or read-only, or an unfinished build would be lost.
std::unique_ptr<IndexDraft> draftToRecordIn(const fs::path& folder, const ManifestWatch& watch,
                                            const fs::path& temp) {
    try {
        requireUsableOutput(folder);
        // Before the draft too, which drops kept scratch that does not lie below `temp`.
        if (!readCheckpoint(folder).empty())
            return nullptr;
        auto draft = std::make_unique<IndexDraft>(folder, temp);
        if (readCheckpoint(folder).empty() && watch.unchanged())
            return draft;
    } catch (const Error&) {
    }
    return nullptr;
}

/// For a failed check, or a passed one of files that are not what the manifest lists.
VerifyResult judgeAndRecord(Index index, const CheckResult& check, const ManifestWatch& watch,
                            const fs::path& temp, Job& job) {
    const std::unique_ptr<IndexDraft> draft = draftToRecordIn(index.folder(), watch, temp);
    Manifest manifest = index.manifest();
    if (!draft) {
        IndexDraft aside((temp.empty() ? fs::temp_directory_path() : temp) /
                         (kScratchPrefix + randomName()));
        const Verdict verdict = judgeArrays(index, check, aside, job);
        manifest.verdict = verdict;
        Index judged(index.folder(), manifest);
        for (const std::string& name : namesIn(aside.folder()))
            judged.attach(aside.folder() / name);
        return {verdict, std::make_shared<Index>(std::move(judged))};
    }
    const Verdict verdict = judgeArrays(index, check, *draft, job);
    manifest.verdict = verdict;
    carryIndexOver(*draft, manifest);
    manifest.files.erase(kSuffixArrayFile); // so that both are hashed as they are now
    manifest.files.erase(kLcpFile);
    completeDraft(*draft, manifest, job);
    draft->commit(manifest);
    return {verdict, std::make_shared<Index>(index.folder(), manifest)};
}

bool isShort(const fs::path& folder, const Manifest& manifest) {
    return std::ranges::any_of(manifest.files, [&](const auto& listed) {
        return statusOf(folder / listed.first).size < listed.second.size;
    });
}

VerifyResult verifyNamed(const fs::path& named, const fs::path& temp, Job& job) {
    const fs::path folder = resolveIndexFolder(named);
    const ManifestWatch watch(folder);
    Manifest manifest = readManifest(folder);
    requireIndexOf(named, manifest, folder);
    job.expect(
        {{Stage::Verify, estimateCheckSeconds(manifest.n, manifest.lcpWidth > 0, job.threads())}},
        manifest.n);
    std::vector<std::string> warnings;
    bool textRight = false;
    bool asListed = false;
    try {
        warnings = checkText(folder, manifest, Hashing::Always, &job);
        textRight = true;
        checkArrayFiles(folder, manifest, &job);
        asListed = true;
    } catch (const IndexError& error) {
        if (error.problem() == IndexProblem::MissingText)
            throw;
        if (error.problem() == IndexProblem::ChangedText)
            return {{.message = error.what(), .cause = "other_text"}};
        if (error.problem() == IndexProblem::WrongSize)
            return {
                {.message = error.what(), .cause = isShort(folder, manifest) ? "truncated" : ""}};
        const auto gone = [&](const char* name) {
            return manifest.files.contains(name) && !statusOf(folder / name).isFile();
        };
        if (!textRight || gone(kSuffixArrayFile) || gone(kLcpFile))
            return {{.message = error.what()}};
        manifest.files.erase(kSummaryFile);
        manifest.files.erase(kFindingsFile);
    }

    Index index(folder, manifest);
    const CheckResult check = checkArrays(index.text(), index.suffixArray(), index.lcp(), job);
    // An importer has seen the array as its tool wrote it, and so knows the cause best.
    if (asListed && !check.ok() && manifest.verdict && !manifest.verdict->ok &&
        index.file(kFindingsFile) != nullptr)
        return {*manifest.verdict, std::make_shared<Index>(std::move(index))};
    if (!asListed || !check.ok() || manifest.failedCheck())
        return judgeAndRecord(std::move(index), check, watch, temp, job);
    Verdict verdict = rightVerdict(check, manifest.lcpWidth > 0);
    if (!manifest.verified()) {
        manifest.verdict = verdict;
        watch.tryToReplace(manifest);
    }
    for (const std::string& warning : warnings)
        verdict.message += ' ' + warning;
    return {verdict, std::make_shared<Index>(folder, manifest)};
}

} // namespace

VerifyResult verifyIndex(const fs::path& index, Job& job, const fs::path& temp) {
    VerifyResult result = verifyNamed(index, temp, job);
    job.finish();
    return result;
}

} // namespace suffixscope
