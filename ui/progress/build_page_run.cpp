// The Build page from the start of a run to its report.

#include "ui/progress/build_page.h"

#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"
#include "ui/progress/plan_view.h"
#include "ui/progress/run_view.h"

#include <QAction>
#include <QStackedWidget>

namespace suffixscope::ui {
namespace {

QString summaryOf(BuildAction action, const BuildResult& result) {
    if (action == BuildAction::Nothing)
        return BuildPage::tr("Its index was current already.");
    const QString pattern =
        action == BuildAction::Extend ? BuildPage::tr("%1, completed and checked in %2.")
        : result.statistics.resumed   ? BuildPage::tr("%1, resumed, finished and checked in %2.")
                                      : BuildPage::tr("%1, sorted and checked in %2.");
    const std::uint64_t n = result.manifest.n;
    return pattern.arg(n == 1 ? BuildPage::tr("1 suffix")
                              : BuildPage::tr("%1 suffixes").arg(countText(n)),
                       durationText(result.statistics.seconds));
}

} // namespace

void BuildPage::run(bool leadsOn) {
    if (!plan_)
        return;
    occupied_ = hasRun_ = true;
    queue_->mark(QueuedBuild::State::Current);
    // Remembered now, so that the Start page can offer to resume after a crash.
    rememberIndex(plan_->output);
    emit began(plan_->output);
    planView_->setRequest(plan_->request);
    plan_->request.budget = plan_->budget;
    runView_->begin(*plan_);
    // Or the focus would pass from the hidden plan to whatever comes first.
    if (isVisible())
        setFocus();
    views_->setCurrentWidget(runView_);
    runner_.start(
        plan_->budget, plan_->threads,
        [request = plan_->request](Job& job) { return buildForWindow(request, job); },
        [this, leadsOn](const BuildOutcome& outcome) { built(outcome, leadsOn); });
    runner_.setPaused(false);
}

void BuildPage::showProgress(const JobSnapshot& snapshot) {
    if (std::exchange(paused_, snapshot.paused) != paused_) {
        pause_->setText(paused_ ? tr("&Continue") : tr("&Pause"));
        pause_->setIcon(icon(paused_ ? "play" : "pause"));
    }
    pause_->setEnabled(!snapshot.cancelled);
    cancel_->setEnabled(!snapshot.cancelled);
    runView_->showProgress(snapshot);
    const QString share = QString::number(static_cast<int>(snapshot.fraction * 100));
    emit activityChanged(paused_ ? tr("Paused at %1%").arg(share) : tr("Building %1%").arg(share),
                         snapshot.fraction);
}

void BuildPage::built(const BuildOutcome& outcome, bool leadsOn) {
    const BuildResult& result = outcome.result;
    const Manifest& manifest = result.manifest;
    const QString name = requestTitle(planView_->request());
    const QString took = durationText(result.statistics.seconds);
    BuildReport report{Tone::Good,
                       tr("%1 is indexed and verified").arg(name),
                       summaryOf(plan_ ? plan_->action : BuildAction::Create, result),
                       result.folder,
                       notesText(manifest.preparation, plan_ ? plan_->notes : result.notes),
                       leadsOn};
    if (manifest.verdict && manifest.failedCheck()) {
        report.tone = Tone::Bad;
        report.title = tr("The index of %1 failed its check").arg(name);
        report.detail = tr("%1 The faulty arrays are kept in %2.")
                            .arg(toQString(manifest.verdict->message), displayPath(result.folder));
        report.notes = report.detail;
        report.leadsOn = true;
    }
    rememberIndex(result.folder);
    queue_->mark(manifest.failedCheck() ? QueuedBuild::State::Failed : QueuedBuild::State::Verified,
                 manifest.failedCheck() ? tr("failed its check") : tr("verified in %1").arg(took),
                 result.folder);

    runView_->showOutcome(outcome);
    Banner& banner = runView_->end();
    banner.showMessage(report.tone, report.title, report.detail);
    banner.addButton(tr("Back to the plan"), [this] { planAnew(); });
    QPushButton* open = banner.addButton(
        tr("Open in Inspect"), [this, index = result.folder] { emit openWanted(index); },
        ButtonStyle::Primary);
    if (isVisible())
        open->setFocus();
    conclude(std::move(report));
}

void BuildPage::failed(const Failure& failure) {
    const BuildReport report{Tone::Bad,
                             tr("The build of %1 failed").arg(requestTitle(planView_->request())),
                             failure.message};
    queue_->mark(QueuedBuild::State::Failed, failure.message);
    Banner& banner = runView_->end();
    banner.showMessage(report.tone, report.title, report.detail);
    offerRemedy(banner, failure);
    conclude(report);
}

void BuildPage::cancelled() {
    queue_->mark(QueuedBuild::State::Cancelled, tr("cancelled"));
    runView_->end().showMessage(Tone::Neutral, tr("The build was cancelled"));
    occupied_ = false;
    planner_.request(
        [output = planView_->request().output] { return findUnfinished(output); },
        [this](const std::optional<UnfinishedBuild>& kept) {
            Banner& banner = runView_->end();
            banner.showMessage(
                Tone::Neutral, banner.title(),
                kept ? tr("%1 of finished work is kept, so that it can go on from there.")
                           .arg(sizeText(kept->bytes))
                     : tr("Nothing was changed."));
            if (queue_->hasWaiting())
                banner.addButton(tr("Skip to the next"), [this] { takeNext(); });
            if (kept)
                banner.addButton(tr("Discard"), [this] { discardKept(); });
            banner.addButton(
                kept ? tr("Resume") : tr("Start again"), [this] { replan(Then::Run); },
                ButtonStyle::Primary);
        });
}

void BuildPage::conclude(BuildReport report) {
    if (queue_->hasWaiting())
        return takeNext();
    occupied_ = false;
    const int verified = queue_->count(QueuedBuild::State::Verified);
    if (const int failures = queue_->count(QueuedBuild::State::Failed); verified + failures > 1)
        report = {failures > 0 ? Tone::Warning : Tone::Good, tr("The queue is done"),
                  tr("Verified: %1. Failed: %2.").arg(verified).arg(failures)};
    emit ended(report);
}

} // namespace suffixscope::ui
