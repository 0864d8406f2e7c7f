#pragma once

#include "ui/common/theme.h"
#include "ui/progress/queue_view.h"
#include "ui/workers/job_runner.h"
#include "ui/workers/request_worker.h"

class QStackedWidget;

namespace suffixscope::ui {

class Banner;
class PlanView;
class RunView;

/// How a build, or a queue of them, ended.
struct BuildReport {
    Tone tone;
    QString title;
    QString detail;
    std::filesystem::path index{}; ///< empty where there is none to open
    QString notes{};               ///< how the input was prepared, where the index went
    bool leadsOn = false;          ///< the index should open without being asked for
};

/// Takes each request through its plan and its run, one at a time.
class BuildPage : public QWidget {
    Q_OBJECT
public:
    BuildPage();

    void enqueue(const std::vector<BuildRequest>& requests, BuildStart start);
    bool running() const { return runner_.running(); }
    /// Cancels, and begins nothing that waits. stopped() follows.
    void stop();

signals:
    void began(const std::filesystem::path& index);
    /// No text means that nothing runs.
    void activityChanged(const QString& text, double fraction);
    void ended(const suffixscope::ui::BuildReport& report);
    void stopped();
    void openWanted(const std::filesystem::path& index);
    void inputWanted();
    void lessonWanted(suffixscope::Stage stage);

private:
    /// What follows once the plan is known.
    enum class Then { Show, RaiseAndShow, RunIfQuick, Run };

    void makeActions();
    void takeNext();
    void plan(const BuildRequest& request, Then then);
    void planAnew();
    void replan(Then then);
    void planned(const BuildPlan& plan, Then then);
    void refused(const Failure& failure, Then then);
    void discardKept();
    void dismiss();

    void run(bool leadsOn);
    void showProgress(const JobSnapshot& snapshot);
    void built(const BuildOutcome& outcome, bool leadsOn);
    void failed(const Failure& failure);
    void cancelled();
    void offerRemedy(Banner& banner, const Failure& failure);
    void conclude(BuildReport report);

    QAction* pause_;
    QAction* cancel_;
    QStackedWidget* views_;
    PlanView* planView_;
    RunView* runView_;
    QueueView* queue_;

    std::optional<BuildPlan> plan_;
    bool occupied_ = false; ///< by a plan or a run, so that a new request has to wait
    bool hasRun_ = false;   ///< the request in hand, so that leaving its plan shows the run again
    bool paused_ = false;
    /// The plan that the person started; the queue behind it runs unattended, on its budget.
    std::optional<BuildRequest> approved_;
    RequestWorker planner_;
    JobRunner runner_;
};

} // namespace suffixscope::ui
