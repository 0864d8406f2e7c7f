#include "ui/progress/build_page.h"

#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/progress/plan_view.h"
#include "ui/progress/run_view.h"

#include <QAction>
#include <QStackedWidget>

namespace suffixscope::ui {

BuildPage::BuildPage()
    : pause_(new QAction(icon("pause"), tr("&Pause"), this)),
      cancel_(new QAction(icon("close"), tr("&Cancel"), this)), views_(new QStackedWidget),
      planView_(new PlanView), runView_(new RunView(pause_, cancel_)), queue_(new QueueView) {
    auto* empty = new EmptyState(
        "build", tr("Nothing is being built"),
        tr("Drop a file anywhere in this window. Its plan, and then every stage of its build, "
           "shows here."));
    empty->addButton(tr("Choose a file…"), [this] { emit inputWanted(); });
    for (QWidget* view : std::initializer_list<QWidget*>{empty, planView_, runView_})
        views_->addWidget(view);
    setLayout(column({Grow{views_}, queue_}, 0));
    makeActions();

    connect(planView_, &PlanView::edited, this, [this] { replan(Then::Show); });
    connect(planView_, &PlanView::startWanted, this, [this] {
        approved_ = planView_->request();
        replan(Then::Run);
    });
    connect(planView_, &PlanView::rebuildWanted, this, &BuildPage::planAnew);
    connect(planView_, &PlanView::dismissed, this, &BuildPage::dismiss);
    connect(planView_, &PlanView::discardWanted, this, &BuildPage::discardKept);
    connect(planView_, &PlanView::lessonWanted, this, &BuildPage::lessonWanted);
    connect(runView_, &RunView::lessonWanted, this, &BuildPage::lessonWanted);
    connect(queue_, &QueueView::activated, this, [this](const QueuedBuild& build) {
        if (build.index.empty())
            enqueue({build.request}, BuildStart::AfterPlan);
        else
            emit openWanted(build.index);
    });
    connect(&runner_, &JobRunner::progressed, this, &BuildPage::showProgress);
    connect(&runner_, &JobRunner::failed, this, &BuildPage::failed);
    connect(&runner_, &JobRunner::cancelled, this, &BuildPage::cancelled);
    connect(&runner_, &JobRunner::stopped, this, [this] {
        pause_->setEnabled(false);
        cancel_->setEnabled(false);
        emit activityChanged({}, 0);
        emit stopped();
    });
}

void BuildPage::makeActions() {
    pause_->setShortcut(tr("Ctrl+P"));
    cancel_->setShortcut(tr("Ctrl+."));
    for (QAction* action : {pause_, cancel_}) {
        action->setEnabled(false);
        addAction(action);
    }
    connect(pause_, &QAction::triggered, this, [this] { runner_.setPaused(!paused_); });
    connect(cancel_, &QAction::triggered, &runner_, &JobRunner::cancel);
}

void BuildPage::enqueue(const std::vector<BuildRequest>& requests, BuildStart start) {
    if (!occupied_ && !queue_->hasWaiting()) {
        queue_->clear();
        approved_.reset();
    }
    queue_->add(requests, start);
    if (!occupied_)
        takeNext();
}

void BuildPage::stop() {
    queue_->removeWaiting(true);
    runner_.cancel();
}

void BuildPage::takeNext() {
    occupied_ = queue_->hasWaiting();
    if (!occupied_)
        return;
    hasRun_ = false;
    QueuedBuild next = queue_->takeNext();
    if (next.start != BuildStart::IfQuick)
        return plan(next.request, next.start == BuildStart::AtOnce ? Then::Run : Then::Show);
    if (approved_) {
        next.request.budget = approved_->budget;
        next.request.threads = approved_->threads;
    }
    plan(next.request, approved_ ? Then::Run : Then::RunIfQuick);
}

void BuildPage::plan(const BuildRequest& request, Then then) {
    planView_->setRequest(request);
    replan(then);
}

void BuildPage::planAnew() {
    BuildRequest forced = planView_->request();
    forced.force = true;
    plan(forced, Then::Show);
}

void BuildPage::replan(Then then) {
    if (isVisible() && views_->currentWidget() != planView_)
        setFocus();
    views_->setCurrentWidget(planView_);
    planner_.request(
        [request = planView_->request(), then](const std::stop_token& stale) {
            return planForWindow(request, then == Then::RaiseAndShow, stale);
        },
        [this, then](const BuildPlan& plan) { planned(plan, then); },
        [this, then](const Failure& failure) { refused(failure, then); });
}

void BuildPage::planned(const BuildPlan& plan, Then then) {
    constexpr double kQuickSeconds = 4;
    plan_ = plan;
    const bool sizeKnown = plan.input.exact || plan.input.n > 0;
    const bool quick = then == Then::RunIfQuick && sizeKnown && plan.seconds <= kQuickSeconds;
    if (then == Then::Run || quick)
        return run(quick || plan.action == BuildAction::Nothing);
    if (then == Then::RaiseAndShow)
        planView_->setRequest(plan.request);
    planView_->showPlan(plan);
    if (isVisible() && !planView_->isAncestorOf(window()->focusWidget()))
        planView_->setFocus();
}

void BuildPage::refused(const Failure& failure, Then then) {
    offerRemedy(planView_->showRefusal(failure.message), failure);
    if (then == Then::Show || then == Then::RaiseAndShow)
        return;
    queue_->mark(QueuedBuild::State::Failed, failure.message);
    // A refusal holds up neither the queue nor the next drop.
    conclude({Tone::Bad, tr("%1 cannot be indexed").arg(requestTitle(planView_->request())),
              failure.message});
}

void BuildPage::discardKept() {
    if (!plan_)
        return;
    hasRun_ = false;
    planner_.request(
        [output = plan_->output] { discardUnfinished(output); },
        [this] { views_->currentWidget() == planView_ ? replan(Then::Show) : dismiss(); },
        [this](const Failure& failure) {
            views_->setCurrentWidget(planView_);
            refused(failure, Then::Show);
        });
}

void BuildPage::dismiss() {
    planner_.drop();
    if (occupied_)
        queue_->mark(QueuedBuild::State::Cancelled, tr("cancelled"));
    setFocus();
    views_->setCurrentIndex(hasRun_ ? views_->indexOf(runView_) : 0);
    takeNext();
}

void BuildPage::offerRemedy(Banner& banner, const Failure& failure) {
    const Remedy remedy = failure.remedy;
    if (failure.forceHelps)
        banner.addButton(tr("Replace it"), [this] { planAnew(); });
    if (failure.plainBytesHelp) {
        banner.addButton(tr("Index plain bytes"), [this] {
            BuildRequest plain = planView_->request();
            plain.format = InputFormat::Raw;
            plan(plain, Then::Show);
        });
    } else if (remedy == Remedy::ChooseInput) {
        banner.addButton(tr("Choose another file…"), [this] {
            dismiss();
            emit inputWanted();
        });
    } else if (remedy == Remedy::RaiseBudget) {
        banner.addButton(tr("Raise the budget"), [this] { replan(Then::RaiseAndShow); });
        return;
    } else if (remedy == Remedy::ChooseOutput || remedy == Remedy::FreeDisk) {
        banner.addButton(tr("Choose another place…"), [this] { planView_->chooseOutput(); });
    }
    if (remedy != Remedy::ChooseOutput)
        banner.addButton(tr("Try again"), [this] { replan(Then::Show); });
}

} // namespace suffixscope::ui
