#include "ui/progress/build_work.h"

#include "core/base/escape.h"
#include "core/index/folder.h"
#include "core/index/index.h"
#include "core/io/file_system.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"

#include <QCoreApplication>

#include <unistd.h>

namespace suffixscope::ui {
namespace {

bool hasPlaceBeside(const std::filesystem::path& input) {
    const PathStatus status = statusOf(input);
    if (!status.exists())
        return input != "-"; // the plan will say that it is missing
    const std::filesystem::path beside = folderBeside(input);
    return (status.isFile() || status.isFolder()) &&
           access(beside.parent_path().c_str(), W_OK) == 0;
}

/// Beside the first input, under a name that leaves room for that input's own index.
std::filesystem::path defaultOutput(const Paths& inputs) {
    std::filesystem::path name = inputPath(inputs.front());
    if (inputs.size() > 1)
        name += "-and-" + std::to_string(inputs.size() - 1) + "-more";
    std::filesystem::path beside = folderBeside(name);
    if (hasPlaceBeside(inputs.front()))
        return beside;
    return indexInDataFolder(beside);
}

std::vector<PreviewRow> readFirstRows(const Index& index) {
    constexpr std::uint64_t kRows = 24;
    constexpr std::uint64_t kShownBytes = 80;
    std::vector<PreviewRow> rows;
    for (Row row = 0; row < std::min(kRows, index.size()); ++row) {
        const Position position = index.suffixArray().at(row);
        const std::uint64_t lcp = index.lcp() ? index.lcp()->at(row) : 0;
        std::vector<Byte> bytes(std::min(kShownBytes, index.size() - position));
        index.text().read(position, std::span(bytes));
        const Bytes shared = cutBetweenCharacters(bytes, std::min<std::uint64_t>(lcp, kShownBytes));
        rows.push_back({position, lcp, toQString(escapeBytes(shared)),
                        toQString(escapeBytes(Bytes(bytes).subspan(shared.size())))});
    }
    return rows;
}

} // namespace

BuildRequest windowRequest(Paths inputs) {
    const Settings settings = Settings::load();
    return {.inputs = std::move(inputs),
            .temp = settings.scratch,
            .budget = settings.chosenBudget,
            .threads = settings.threads,
            .lcp = true,
            .verify = true};
}

QString requestTitle(const BuildRequest& request) {
    return displayNames(request.inputs.front(), request.inputs.size());
}

QString textSizeText(const BuildPlan& plan) {
    if (plan.input.exact)
        return sizeText(plan.input.n);
    return plan.input.n == 0
               ? QCoreApplication::translate("Build", "unknown size")
               : QCoreApplication::translate("Build", "about %1").arg(sizeText(plan.input.n));
}

QString notesText(const Preparation& preparation, std::vector<std::string> notes) {
    if (preparation.copied)
        notes.insert(notes.begin(), describePreparation(preparation));
    return sentences(notes);
}

std::vector<StageSnapshot> plannedStages(const BuildPlan& plan) {
    std::vector<StageSnapshot> stages;
    stages.reserve(plan.stages.size());
    for (const auto& [stage, seconds] : plan.stages)
        stages.push_back({.stage = stage, .secondsLeft = seconds});
    return stages;
}

BuildPlan planForWindow(BuildRequest request, bool raiseBudget, const std::stop_token& stale) {
    Job hashing(kSmallestBudget, 1);
    const std::stop_callback stop(stale, [&hashing] { hashing.cancel(); });
    if (request.output.empty())
        request.output = defaultOutput(request.inputs);
    for (;;) {
        try {
            BuildPlan plan = planBuild(request, &hashing);
            if (isWithin(plan.output, realPath(dataFolder())))
                plan.notes.push_back(QCoreApplication::translate(
                                         "Build", "The index is kept in your data folder, %1.")
                                         .arg(displayPlace(dataFolder()))
                                         .toStdString());
            return plan;
        } catch (const Error& error) {
            request.budget = 2 * request.budget.value_or(defaultBudget());
            if (!raiseBudget || error.remedy() != Remedy::RaiseBudget ||
                *request.budget > availableMemory())
                throw;
        }
    }
}

BuildOutcome buildForWindow(const BuildRequest& request, Job& job) {
    BuildOutcome outcome{runBuild(planBuild(request, &job), job), {}};
    if (!outcome.result.manifest.failedCheck())
        outcome.firstRows = readFirstRows({outcome.result.folder, outcome.result.manifest});
    return outcome;
}

} // namespace suffixscope::ui
