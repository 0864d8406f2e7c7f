#include "tests/window/watched_build.h"

#include "tests/support/window.h"
#include "ui/progress/build_page.h"
#include "ui/progress/stage_timeline.h"

#include <QElapsedTimer>
#include <QProgressBar>

#include <ctime>

namespace suffixscope::test {
namespace {

double threadCpuSeconds() {
    timespec spent{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) / 1e9;
}

} // namespace

WatchedFigures watchBuild(ui::MainWindow& window, const std::filesystem::path& file,
                          const Watcher& watcher) {
    const auto* page = window.findChild<ui::BuildPage*>();
    std::optional<ui::BuildReport> report;
    QEventLoop loop;
    QObject::connect(page, &ui::BuildPage::ended, &loop,
                     [&](const ui::BuildReport& told) { report = told; });
    dropFiles(window, {file});
    while (!page->running() && !report) {
        if (auto* start = findShown(window, "Start the build"); start && start->isEnabled()) {
            watcher.onPlan();
            start->click();
        }
        QTest::qWait(1);
    }

    WatchedFigures figures;
    QElapsedTimer clock;
    clock.start();
    const double cpuBefore = threadCpuSeconds();
    const auto now = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    const auto lap = [&](double& last, double& longest) {
        longest = std::max(longest, now() - last);
        last = now();
    };
    double lastTurn = 0;
    double lastMove = 0;
    QString stage;
    const auto* stages = findShown<ui::StageTimeline>(window, "Stages");
    std::optional<double> cancelledAt;
    const auto moved = [&] {
        if (cancelledAt) // from here on, the time that the cancel takes is what counts
            return;
        if (now() - lastMove > figures.longestStandstill)
            figures.standstillAt = stage;
        lap(lastMove, figures.longestStandstill);
    };
    QTimer turns;
    turns.callOnTimeout([&] {
        lap(lastTurn, figures.longestStall);
        stage = stages->accessibleDescription().section('.', 0, 0);
        if (cancelledAt || !watcher.cancelAt || now() < *watcher.cancelAt)
            return;
        moved();
        cancelledAt = now();
        if (click(window, "Cancel") && shows(window, "Stopping"))
            figures.cancelShown = now() - *cancelledAt;
    });
    if (page->running()) {
        QObject::connect(findShown<QProgressBar>(window, "Progress"), &QProgressBar::valueChanged,
                         &loop, [&] {
                             moved();
                             QTimer::singleShot(0, &loop, watcher.onProgress);
                         });
        QObject::connect(page, &ui::BuildPage::stopped, &loop, &QEventLoop::quit);
        turns.start(20);
        loop.exec();
    }
    lap(lastTurn, figures.longestStall);
    moved();
    figures.seconds = now();
    figures.windowCpu = threadCpuSeconds() - cpuBefore;

    if (report && report->tone != ui::Tone::Good)
        throw std::runtime_error((report->title + ": " + report->detail).toStdString());
    if (watcher.cancelAt && (!cancelledAt || report))
        throw std::runtime_error("The build ended before it could be cancelled.");
    if (cancelledAt)
        figures.cancelDone = now() - *cancelledAt;
    return figures;
}

} // namespace suffixscope::test
