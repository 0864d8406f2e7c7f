#pragma once

#include "core/pipeline/build.h"
#include "ui/common/paths.h"

#include <stop_token>

// What the Build page asks of the core. Planning and building belong on a worker.
namespace suffixscope::ui {

/// With the person's settings, the LCP array and a check.
BuildRequest windowRequest(Paths inputs);
/// "notes.txt", or "notes.txt and 2 more".
QString requestTitle(const BuildRequest& request);
/// The length of the text, marked where it is an estimate.
QString textSizeText(const BuildPlan& plan);
/// How the input is, or was, prepared, and then the notes.
QString notesText(const Preparation& preparation, std::vector<std::string> notes);
std::vector<StageSnapshot> plannedStages(const BuildPlan& plan);

/// planBuild(), with the index in the data folder where the input has no place beside it. With
/// `raiseBudget`, a budget that is too small is doubled until it does.
BuildPlan planForWindow(BuildRequest request, bool raiseBudget, const std::stop_token& stale);

struct PreviewRow {
    Position position;
    std::uint64_t lcp;
    QString shared; ///< the start of the suffix, as far as it equals the row above
    QString rest;
};

struct BuildOutcome {
    BuildResult result;
    std::vector<PreviewRow> firstRows;
};

/// Plans once more, since the files may have changed while the plan was shown, and builds.
BuildOutcome buildForWindow(const BuildRequest& request, Job& job);

} // namespace suffixscope::ui
