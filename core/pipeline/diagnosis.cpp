#include "core/pipeline/diagnosis.h"

#include "core/base/entries.h"
#include "core/diagnose/diagnose.h"
#include "core/index/array_file.h"
#include "core/index/folder.h"
#include "core/io/file_system.h"
#include "core/pipeline/complete.h"
#include "core/query/summary.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

Verdict judgePair(const File& text, const ArrayPair& arrays, const CheckResult& check,
                  IndexDraft& draft, Job& job) {
    if (check.ok())
        return rightVerdict(check, arrays.lcp != nullptr);
    Verdict verdict{.coversLcp = arrays.lcp != nullptr};
    const fs::path listPath = draft.folder() / kFindingsFile;
    const fs::path scratch = draft.scratch() / "diagnosis";
    removeTree(scratch);
    try {
        makeFolder(scratch);
        File list(listPath, File::Mode::Replace);
        const Diagnosis diagnosis = diagnose(text, arrays, check, list, scratch, job);
        verdict.message = diagnosis.message;
        verdict.cause = diagnosis.cause;
        verdict.findingCount = diagnosis.counts.total();
    } catch (const Error& error) {
        // The check has failed all the same, and a full disk must not cost the evidence.
        removeTree(listPath);
        verdict.message = fmt::format("The {} array is wrong, but finding out why failed. {}",
                                      check.suffixArrayRight ? "LCP" : "suffix", error.what());
    }
    removeTree(scratch);
    return verdict;
}

/// Prepares the text in the draft, and opens and judges the arrays.
struct Examination {
    Examination(const CheckRequest& request, IndexDraft& draft, Job& job)
        : manifest(prepareText(surveyInputs({request.text}, request.format, job.memory().total()),
                               draft.folder(), job)),
          text(manifest.preparation.copied ? draft.folder() / kTextFile : manifest.inputs[0].path),
          arrays(openArrays(text, request.arrays, job)) {
        job.watchDisk(draft.scratch());
        job.expect({{Stage::Verify,
                     estimateCheckSeconds(manifest.n, arrays.lcp != nullptr, job.threads())}},
                   manifest.n);
        manifest.width = entryWidthFor(manifest.n - (manifest.n > 0));
        manifest.importedFrom =
            fmt::format("{}, read as {}", request.arrays.suffixArray.native(), arrays.describe());
        verdict = judgePair(text, arrays, checkArrays(text, *arrays.rows, arrays.lcp.get(), job),
                            draft, job);
        manifest.verdict = verdict;
    }

    Manifest manifest;
    File text;
    ArrayPair arrays;
    Verdict verdict;
};

fs::path checkingPlace(const CheckRequest& request) {
    const std::string name = kScratchPrefix + randomName();
    if (!request.temp.empty())
        return request.temp / name;
    try {
        const fs::path folder = realPath(request.arrays.suffixArray).parent_path();
        requireUsableOutput(folder / name);
        if (statusOf(folder).isFolder())
            return folder / name;
    } catch (const Error&) {
    }
    return fs::temp_directory_path() / name;
}

} // namespace

Verdict judgeArrays(const Index& index, const CheckResult& check, IndexDraft& draft, Job& job) {
    const ArrayPair arrays(
        index.size(),
        {.entries = borrowArray(&index.suffixArray()), .headerlessWidth = index.manifest().width},
        {borrowArray(index.lcp())}, true);
    return judgePair(index.text(), arrays, check, draft, job);
}

VerifyResult verifyArrays(const CheckRequest& request, Job& job) {
    IndexDraft aside(checkingPlace(request));
    const Examination examined(request, aside, job);
    const auto index = std::make_shared<Index>(aside.folder(), examined.manifest,
                                               examined.arrays.rows, examined.arrays.lcp);
    if (request.summarize && examined.verdict.ok)
        replaceSmallFile(aside.folder() / kSummaryFile, summarize(*index, job).serialize());
    for (const char* name : {kFindingsFile, kSummaryFile})
        if (statusOf(aside.folder() / name).exists())
            index->attach(aside.folder() / name);
    job.finish();
    return {examined.verdict, index};
}

VerifyResult importArrays(const CheckRequest& request, const fs::path& output, Job& job) {
    fs::path folder = output.empty() ? folderBeside(request.text) : realPath(output);
    if (output.empty() && folderContent(folder) != FolderContent::Nothing)
        folder = unusedFolder(folder, "import");
    requireUsableOutput(folder);
    if (folderContent(folder) != FolderContent::Nothing || !readCheckpoint(folder).empty())
        throw Error(ErrorKind::Refused,
                    fmt::format("{} holds an index or an unfinished build, and an import replaces "
                                "neither. Choose another output folder (-o).",
                                folder.native()),
                    Remedy::ChooseOutput);

    IndexDraft draft(folder, request.temp);
    Examination examined(request, draft, job);
    Manifest& manifest = examined.manifest;
    const ArrayPair& arrays = examined.arrays;
    job.begin(Stage::Write, arrays.rows->size() + (arrays.lcp ? arrays.lcp->size() : 0));
    manifest.width =
        writeArrayFile(*arrays.rows, manifest.width, draft.folder() / kSuffixArrayFile, job);
    if (arrays.lcp)
        manifest.lcpWidth = writeArrayFile(*arrays.lcp, 4, draft.folder() / kLcpFile, job);
    completeDraft(draft, manifest, job);
    if (output.empty() && !examined.verdict.ok)
        folder = unusedFolder(folderBeside(request.text), "import");
    draft.commit(manifest, folder);
    job.finish();
    return {examined.verdict, std::make_shared<Index>(folder, manifest)};
}

} // namespace suffixscope
