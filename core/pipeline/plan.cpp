#include "core/pipeline/plan.h"

#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/index/index.h"
#include "core/io/file_system.h"
#include "core/io/process.h"
#include "core/pipeline/checkpoint.h"
#include "core/pipeline/schedule.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseOutput(const std::string& message) {
    throw Error(ErrorKind::Refused, message, Remedy::ChooseOutput);
}

void checkOutput(const BuildPlan& plan) {
    if (plan.request.output.empty() && plan.input.inputs[0].kind == InputKind::Pipe)
        refuseOutput("A pipe has no place beside it for an index. Choose an output folder (-o).");
    for (const InputRecord& input : plan.input.inputs) {
        const fs::path real = realPath(input.path);
        if (isWithin(real, plan.output) || isWithin(real, workFolderOf(plan.output)))
            refuseOutput(fmt::format("The index would take the place of its input, {}. Choose "
                                     "another output folder (-o).",
                                     input.path.native()));
    }
    requireUsableOutput(plan.output);
}

void requireOwnIndex(const BuildPlan& plan, const Manifest& old) {
    constexpr std::string_view kWaysOut =
        "Choose another output folder (-o), or replace it (--force).";
    if (!sameInputs(old.inputs, plan.input.inputs))
        refuseOutput(fmt::format(
            "{} is the index of another input, {}{}. {}", plan.output.native(),
            old.inputs[0].kind == InputKind::Pipe ? "a pipe" : old.inputs[0].path.native(),
            old.inputs.size() > 1 ? " and more" : "", kWaysOut));
    if (!old.importedFrom.empty() && old.failedCheck())
        refuseOutput(fmt::format("{} holds an imported array and its findings. {}",
                                 plan.output.native(), kWaysOut));
}

/// The manifest of the index at the output, where it can stay. Otherwise a note says why not.
std::optional<Manifest> currentIndex(BuildPlan& plan, Job* job) {
    std::string_view reason;
    try {
        Manifest old = readManifest(plan.output);
        requireOwnIndex(plan, old);
        const Preparation& wanted = plan.input.preparation;
        Index::open(plan.output, job).requireRightArrays();
        if (old.preparation.fasta != wanted.fasta ||
            old.preparation.compression != wanted.compression)
            reason = "read its input in another format";
        else if (plan.request.width.value_or(old.width) != old.width)
            reason = "has another width";
        else
            return old;
    } catch (const IndexError& error) {
        // With no manifest to go by, only its place says whose index it is.
        const bool unknown = error.problem() == IndexProblem::DamagedManifest &&
                             plan.output != folderBeside(plan.input.inputs[0].path);
        if (unknown || error.problem() == IndexProblem::NewerFormat)
            refuseOutput(fmt::format("{} To replace it, use --force.", error.what()));
        reason = error.problem() == IndexProblem::ChangedText
                     ? "is stale, since its input has changed"
                 : error.problem() == IndexProblem::FailedCheck ? "failed verification"
                                                                : "is damaged";
    }
    plan.notes.push_back(fmt::format("The index there {}, and will be replaced.", reason));
    return std::nullopt;
}

std::uint64_t budgetFor(const BuildRequest& request, const fs::path& output) {
    if (request.budget)
        return *request.budget;
    const std::optional<Checkpoint> kept = loadCheckpoint(output);
    return kept && kept->budget >= kSmallestBudget && kept->budget <= availableMemory()
               ? kept->budget
               : defaultBudget();
}

void planNewIndex(BuildPlan& plan) {
    const BuildRequest& request = plan.request;
    const InputSurvey& input = plan.input;
    if (!request.budget && request.chunkSize) {
        const std::uint64_t n =
            input.exact ? input.n
                        : std::max(input.n, std::min(*request.chunkSize, 2 * input.n + kGiB));
        plan.budget = std::max(plan.budget, smallestBudgetFor(n, engineOptionsOf(plan)));
    }
    try {
        scheduleFor(plan, input.n);
    } catch (const Error& error) {
        if (input.exact)
            throw;
        scheduleFor(plan, 0);
        plan.notes.push_back(fmt::format("The text may be as long as {}, so it is measured first. "
                                         "If it is: {}",
                                         formatSize(input.n), error.what()));
    }
}

} // namespace

BuildPlan planBuild(const BuildRequest& request, Job* job) {
    BuildPlan plan{.request = request};
    if (!request.inputs.empty())
        plan.output =
            request.output.empty() ? folderBeside(request.inputs[0]) : realPath(request.output);
    plan.budget = budgetFor(request, plan.output);
    plan.threads = request.threads > 0 ? request.threads : availableCores();
    plan.input = surveyInputs(request.inputs, request.format, plan.budget);
    plan.notes = plan.input.notes;
    checkOutput(plan);
    plan.keptBytes = keptBytes(plan.output);
    if (dropsKeptScratch(plan.output, request.temp))
        plan.notes.emplace_back("The unfinished build used another scratch folder. What it kept "
                                "there is removed, so any chunks in it are sorted again.");
    surveyDisks(plan);

    std::optional<Manifest> current;
    if (folderContent(plan.output) == FolderContent::Index) {
        plan.action = BuildAction::Replace;
        if (!request.force)
            current = currentIndex(plan, job);
    }
    if (current)
        planExtension(plan, *current);
    else
        planNewIndex(plan);
    if (!readCheckpoint(plan.output).empty())
        plan.notes.push_back(fmt::format("An unfinished build keeps {} in {}.",
                                         formatSize(plan.keptBytes),
                                         workFolderOf(plan.output).native()));
    return plan;
}

} // namespace suffixscope
