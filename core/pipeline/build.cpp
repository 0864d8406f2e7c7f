#include "core/pipeline/build.h"

#include "core/external/engine.h"
#include "core/index/folder.h"
#include "core/index/freshness.h"
#include "core/input/survey.h"
#include "core/lcp/lcp.h"
#include "core/pipeline/checkpoint.h"
#include "core/pipeline/complete.h"
#include "core/pipeline/schedule.h"

#include <fmt/core.h>

#include <algorithm>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

const std::string& textHashOf(const Manifest& manifest) {
    return manifest.preparation.copied ? manifest.files.at(kTextFile).hash
                                       : manifest.inputs[0].fingerprint.hash;
}

BuildStatistics statisticsOf(const BuildPlan& plan, bool resumed, Job& job) {
    job.finish();
    const JobSnapshot end = job.snapshot();
    BuildStatistics statistics{.chunks = plan.engine.chunks,
                               .budget = plan.budget,
                               .threads = plan.threads,
                               .seconds = end.seconds,
                               .peakMemory = end.memory.peak,
                               .peakTempDisk = end.tempDisk.peak,
                               .peakOpenFiles = end.openFiles.peak,
                               .ioBytes = end.bytesRead + end.bytesWritten,
                               .resumed = resumed};
    for (const StageSnapshot& stage : end.stages)
        if (stage.state == StageState::Done)
            statistics.stages.push_back({std::string(stageName(stage.stage)), stage.seconds});
    return statistics;
}

/// One run of a plan, from the lock to the commit.
class Build {
public:
    Build(const BuildPlan& plan, Job& job)
        : plan_(plan), job_(job), draft_(plan.output, plan.request.temp), state_{plan.request} {
        job.watchDisk(draft_.scratch());
        job.watchDisk(draft_.folder()); // the arrays' files hold scratch data while they are built
        job.expect(plan.stages, plan.input.n);
    }

    BuildResult create() {
        takeText();
        try {
            checkKeptArrays();
            sortSuffixes();
            addAndCheck();
            completeDraft(draft_, manifest_, job_);
        } catch (...) {
            requireSameText(); // a text that changes can make any stage fail in any way
            throw;
        }
        freeing_ = {};
        requireSameText();
        result_.statistics = manifest_.statistics = statisticsOf(plan_, resumed_, job_);
        return commit(manifest_.failedCheck());
    }

    BuildResult extend() {
        const Index current = Index::open(plan_.output, &job_);
        current.requireRightArrays();
        manifest_ = current.manifest();
        carryIndexOver(draft_, manifest_);
        addAndCheck();
        const bool onlyVerdict = !plan_.request.lcp && !manifest_.failedCheck();
        if (onlyVerdict)
            manifest_.files = current.manifest().files;
        else
            completeDraft(draft_, manifest_, job_);
        freeing_ = {};
        if (!manifest_.preparation.copied)
            requireUnchanged(manifest_.inputs);
        result_.statistics = statisticsOf(plan_, false, job_);
        if (!onlyVerdict)
            return commit(manifest_.failedCheck() && plan_.request.lcp);
        draft_.commitManifest(manifest_);
        return {plan_.output, manifest_, result_.statistics};
    }

private:
    bool isReusable(Checkpoint& kept) {
        if (!kept.manifest.preparation.copied || kept.request.format != plan_.request.format ||
            !sameInputs(kept.manifest.inputs, plan_.input.inputs))
            return false;
        try {
            checkText(draft_.folder(), kept.manifest, Hashing::Always, &job_);
            return true;
        } catch (const IndexError&) {
            return false;
        }
    }

    void removeFromDraft(const std::function<bool(const std::string&)>& chosen) {
        for (const std::string& name : namesIn(draft_.folder()))
            if (chosen(name))
                removeTree(draft_.folder() / name);
    }

    void admit(std::uint64_t length) const {
        try {
            BuildPlan trial = plan_;
            scheduleFor(trial, length);
        } catch (const Error& error) {
            throw Error(
                error.kind(),
                fmt::format("The text is at least {} long. {}", formatSize(length), error.what()),
                error.remedy());
        }
    }

    /// Prepares the text, or takes the kept one, and decides what else of the kept work stands.
    void takeText() {
        std::optional<Checkpoint> kept = loadCheckpoint(plan_.output);
        resumed_ = kept && isReusable(*kept);
        if (kept && resumed_) {
            manifest_ = kept->manifest;
        } else {
            removeFromDraft(isTextFile);
            manifest_ = prepareText(plan_.input, draft_.folder(), job_,
                                    [&](std::uint64_t length) { admit(length); });
        }
        scheduleFor(plan_, manifest_.n);
        plan_.stages.erase(plan_.stages.begin()); // preparing is done
        manifest_.width = plan_.engine.width;
        manifest_.lcpWidth = 0;
        manifest_.verdict.reset(); // it spoke of arrays that may be made again

        state_.request.output = plan_.output;
        if (!state_.request.temp.empty())
            state_.request.temp = realPath(state_.request.temp);
        state_.budget = plan_.budget;
        state_.layout = fmt::format("{} chunks of {}, width {}", plan_.engine.chunks,
                                    plan_.engine.chunkSize, plan_.engine.width);
        const bool sameText = kept && textHashOf(kept->manifest) == textHashOf(manifest_);
        state_.suffixArrayWritten =
            kept && sameText && kept->suffixArrayWritten && kept->manifest.width == manifest_.width;
        if (kept && state_.suffixArrayWritten && plan_.request.lcp)
            manifest_.lcpWidth = kept->manifest.lcpWidth;
        const bool goesOn =
            kept && sameText && (state_.suffixArrayWritten || kept->layout == state_.layout);
        if (kept && !goesOn)
            result_.notes.push_back(fmt::format("The {} has changed since the unfinished build, so "
                                                "this one started afresh.",
                                                sameText ? "plan" : "input"));
        if (!goesOn) {
            resumed_ = false;
            for (const std::string& name : namesIn(draft_.scratch()))
                removeTree(draft_.scratch() / name);
        }
        removeFromDraft([&](const std::string& name) {
            const bool stays = isTextFile(name) || (goesOn && name == kSuffixArrayFile) ||
                               (manifest_.lcpWidth > 0 && name == kLcpFile);
            return !stays;
        });
        saveState();
    }

    /// The check is a stricter test of a kept array than any checksum, and saves making one.
    void checkKeptArrays() {
        if (!statusOf(draft_.folder() / kLcpFile).isFile())
            manifest_.lcpWidth = 0;
        CheckResult check;
        if (state_.suffixArrayWritten && statusOf(draft_.folder() / kSuffixArrayFile).isFile()) {
            job_.expect({}, manifest_.n);
            const Index kept(draft_.folder(), manifest_);
            check = checkArrays(kept.text(), kept.suffixArray(), kept.lcp(), job_);
        }
        state_.suffixArrayWritten = check.suffixArrayRight;
        resumed_ = resumed_ || check.suffixArrayRight;
        if (!check.ok())
            manifest_.lcpWidth = 0;
        else if (plan_.request.verify)
            manifest_.verdict = rightVerdict(check, manifest_.lcpWidth > 0);
        job_.expect(plan_.stages, manifest_.n);
    }

    void sortSuffixes() {
        File output(draft_.folder() / kSuffixArrayFile, File::Mode::Update);
        if (!state_.suffixArrayWritten) {
            const File text(manifest_.preparation.copied ? draft_.folder() / kTextFile
                                                         : manifest_.inputs[0].path);
            EngineResult sorted =
                buildSuffixArray(text, output, plan_.engine, draft_.scratch(), job_);
            resumed_ |= sorted.resumed;
            freeing_ = std::move(sorted.freeing);
        }
        output.resize(manifest_.n * manifest_.width);
        state_.suffixArrayWritten = true;
        saveState();
        if (resumed_)
            result_.notes.emplace_back("Resumed from what an unfinished build had kept.");
    }

    void addAndCheck() {
        if (plan_.request.lcp && manifest_.lcpWidth == 0) {
            freeing_ = {}; // the plan counts on that space
            const Index index(draft_.folder(), manifest_);
            File output(draft_.folder() / kLcpFile, File::Mode::Replace);
            LcpResult lcp =
                buildLcp(index.text(), index.suffixArray(), output, draft_.scratch(), job_);
            manifest_.lcpWidth = lcp.width;
            freeing_ = std::move(lcp.freeing);
            saveState();
        }
        const Index index(draft_.folder(), manifest_);
        if (plan_.request.verify && !manifest_.verified())
            manifest_.verdict = judgeArrays(
                index, checkArrays(index.text(), index.suffixArray(), index.lcp(), job_), draft_,
                job_);
        if (!plan_.request.crossCheck || manifest_.failedCheck())
            return;
        if (const std::optional<Position> piece = crossCheck(index.text(), job_))
            manifest_.verdict = {.message = fmt::format("Two independent builders disagree on the "
                                                        "piece of text that starts at byte {}.",
                                                        *piece)};
        else
            result_.notes.emplace_back("Cross-check: two independent builders agree.");
    }

    void saveState() {
        if (plan_.action != BuildAction::Extend)
            draft_.saveCheckpoint(formatCheckpoint(state_));
    }

    void requireSameText() {
        try {
            requireUnchanged(manifest_.inputs);
        } catch (const IndexError&) {
            // The pieces may stem from either text. A prepared or absent one cannot have misled.
            if (!manifest_.preparation.copied && statusOf(manifest_.inputs[0].path).exists())
                draft_.clear();
            throw;
        }
    }

    BuildResult commit(bool apart) {
        result_.folder = apart ? unusedFolder(plan_.output, "failed") : plan_.output;
        result_.manifest = manifest_;
        draft_.commit(manifest_, result_.folder);
        return result_;
    }

    BuildPlan plan_;
    Job& job_;
    IndexDraft draft_;
    Checkpoint state_;
    Manifest& manifest_ = state_.manifest;
    BuildResult result_;
    std::future<void> freeing_; ///< of the last stage's scratch space
    bool resumed_ = false;
};

} // namespace

BuildResult runBuild(const BuildPlan& plan, Job& job) {
    if (plan.action == BuildAction::Extend)
        return Build(plan, job).extend();
    if (plan.action != BuildAction::Nothing) {
        // Another build may have ended since the plan was made.
        if (plan.action == BuildAction::Create &&
            folderContent(plan.output) != FolderContent::Nothing)
            return runBuild(planBuild(plan.request, &job), job);
        return Build(plan, job).create();
    }
    if (statusOf(workFolderOf(plan.output) / kLockFile).exists()) {
        const IndexDraft tidier(
            plan.output); // a kill just after a commit leaves the old index here
    }
    return {plan.output, readManifest(plan.output), statisticsOf(plan, false, job)};
}

BuildResult addLcp(const fs::path& index, Job& job, const fs::path& temp, bool verify) {
    const Index current = Index::open(index, &job);
    current.requireRightArrays();
    BuildPlan plan{.request = {.inputs = {}, .temp = temp, .lcp = true, .verify = verify},
                   .output = current.folder(),
                   .budget = job.memory().total(),
                   .threads = job.threads()};
    surveyDisks(plan);
    planExtension(plan, current.manifest());
    return runBuild(plan, job);
}

} // namespace suffixscope
