#pragma once

#include "ui/common/banner.h"
#include "ui/progress/build_work.h"

#include <QElapsedTimer>

class QProgressBar;

namespace suffixscope::ui {

class ChunkMap;
class FirstRows;
class GaugeChart;
class RoundsChart;
class StageTimeline;

/// A build as it runs, and as it ended. It only shows: the page steers.
class RunView : public QWidget {
    Q_OBJECT
public:
    /// The actions become its buttons.
    RunView(QAction* pause, QAction* cancel);

    void begin(const BuildPlan& plan);
    void showProgress(const JobSnapshot& snapshot);
    /// Swaps the progress bar for the banner, which the caller fills.
    Banner& end();
    void showOutcome(const BuildOutcome& outcome);

signals:
    void lessonWanted(suffixscope::Stage stage);

private:
    void record(const JobSnapshot& snapshot);
    void refresh(bool ended);
    QString statusText() const;

    QLabel* title_;
    QLabel* summary_;
    QLabel* place_;
    QLabel* notes_;
    QLabel* status_;
    QLabel* times_;
    QProgressBar* bar_;
    QWidget* progress_;
    QWidget* controls_;
    Banner* banner_;
    StageTimeline* stages_;
    ChunkMap* chunks_;
    FirstRows* firstRows_;
    QWidget* chunksCard_;
    QWidget* firstRowsCard_;
    RoundsChart* rounds_;
    GaugeChart* memory_;
    GaugeChart* files_;
    GaugeChart* disk_;
    GaugeChart* io_;

    JobSnapshot latest_;
    QElapsedTimer sinceRefresh_;
};

} // namespace suffixscope::ui
