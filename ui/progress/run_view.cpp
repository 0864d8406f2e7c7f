#include "ui/progress/run_view.h"

#include "ui/charts/chunk_map.h"
#include "ui/charts/gauge_chart.h"
#include "ui/charts/rounds_chart.h"
#include "ui/common/text.h"
#include "ui/progress/first_rows.h"
#include "ui/progress/stage_timeline.h"

#include <QProgressBar>
#include <QScrollArea>

namespace suffixscope::ui {
namespace {

constexpr int kBarSteps = 10'000;
/// Painting takes its time from the build, so not every snapshot is shown.
constexpr int kRefreshMilliseconds = 250;

QWidget* tightCard(QWidget* content, const QString& heading = {}) {
    return card(column({content}), heading, space::kM);
}

/// A label whose text can change without a new layout of the page.
QLabel* liveLabel(TextStyle style, Qt::Alignment side) {
    QLabel* made = label({}, style);
    made->setAlignment(side | Qt::AlignVCenter);
    made->setFixedSize(made->fontMetrics().height() * 20, made->fontMetrics().height());
    return made;
}

} // namespace

RunView::RunView(QAction* pause, QAction* cancel)
    : title_(elidedLabel({}, TextStyle::Title)), summary_(label({}, TextStyle::Muted)),
      place_(elidedLabel({}, TextStyle::Muted)), notes_(paragraph({}, TextStyle::Caption)),
      status_(liveLabel(TextStyle::Strong, Qt::AlignLeft)),
      times_(liveLabel(TextStyle::Muted, Qt::AlignRight)), bar_(new QProgressBar),
      progress_(panel(column({row({status_, Stretch{}, times_}), bar_}))),
      controls_(panel(row({actionButton(pause), actionButton(cancel)}))), banner_(new Banner),
      stages_(new StageTimeline), chunks_(new ChunkMap), firstRows_(new FirstRows),
      chunksCard_(tightCard(chunks_, tr("Chunks"))),
      firstRowsCard_(tightCard(firstRows_, tr("First rows"))), rounds_(new RoundsChart),
      memory_(new GaugeChart(tr("Memory of the build"), sizeText, 0)),
      files_(new GaugeChart(tr("Open files"), countText, 3)),
      disk_(new GaugeChart(tr("Temporary disk"), sizeText, 2)),
      io_(new GaugeChart(tr("Reading and writing"), rateText, 5)) {
    bar_->setRange(0, kBarSteps);
    bar_->setAccessibleName(tr("Progress"));
    notes_->setMinimumWidth(1);
    connect(stages_, &StageTimeline::lessonWanted, this, &RunView::lessonWanted);

    auto* views = column({Grow{chunksCard_, 5}, Grow{firstRowsCard_, 5},
                          Grow{tightCard(rounds_, tr("Tied suffixes per round")), 4}},
                         space::kM);
    auto* gauges = row({}, space::kM);
    for (GaugeChart* chart : {memory_, files_, disk_, io_})
        gauges->addWidget(tightCard(chart), 1);
    setLayout(column({scrolling(column(
        {row({Grow{column({title_, row({summary_, Grow{place_}}, 0)}, 2)}, controls_}, space::kL),
         progress_, banner_, notes_,
         Grow{row({Grow{tightCard(stages_, tr("Stages"))}, Grow{views}}, space::kM), 5},
         Grow{gauges, 2}},
        space::kM, space::kXl))}));
}

void RunView::begin(const BuildPlan& plan) {
    title_->setText(requestTitle(plan.request));
    place_->setText(tr("into %1").arg(displayPlace(plan.output)));
    summary_->setText(
        tr("%1  ·  budget %2  ·  %3  ·  ")
            .arg(textSizeText(plan), sizeText(plan.budget),
                 plan.threads == 1 ? tr("1 thread") : tr("%1 threads").arg(plan.threads)));
    notes_->hide();
    banner_->hide();
    firstRowsCard_->hide();
    for (QWidget* part : {progress_, controls_, chunksCard_, rounds_->parentWidget()})
        part->show();
    for (GaugeChart* chart : {memory_, files_, disk_, io_})
        chart->clear();
    latest_ = {};
    latest_.stages = plannedStages(plan);
    latest_.secondsLeft = plan.seconds;
    latest_.chunkCount = plan.engine.chunks;
    latest_.chunks.resize(std::min<std::uint64_t>(plan.engine.chunks, kChunkCells));
    refresh(false);
}

void RunView::record(const JobSnapshot& snapshot) {
    const auto added = [&](std::uint64_t bytes) {
        return bytes - std::min(bytes, snapshot.idleMemory);
    };
    memory_->setBase(snapshot.idleMemory, tr("idle window"));
    memory_->setLimit(snapshot.budget, tr("budget"));
    memory_->add(snapshot.seconds, {added(snapshot.memory.now), added(snapshot.memory.peak)});
    files_->setLimit(snapshot.openFileLimit, tr("limit"));
    files_->add(snapshot.seconds, snapshot.openFiles);
    disk_->add(snapshot.seconds, snapshot.tempDisk);
    io_->add(snapshot.seconds, snapshot.ioRate);
}

void RunView::showProgress(const JobSnapshot& snapshot) {
    record(snapshot);
    const JobSnapshot before = std::exchange(latest_, snapshot);
    // Until the job has announced its own, the plan's stages and chunks stand in.
    if (latest_.stages.empty()) {
        latest_.stages = before.stages;
        latest_.secondsLeft = before.secondsLeft;
    }
    if (latest_.chunks.empty()) {
        latest_.chunks = before.chunks;
        latest_.chunkCount = before.chunkCount;
    }
    if (before.paused != snapshot.paused || before.cancelled != snapshot.cancelled ||
        sinceRefresh_.hasExpired(kRefreshMilliseconds))
        refresh(false);
}

QString RunView::statusText() const {
    if (latest_.cancelled)
        return tr("Stopping…");
    const QString doing = latest_.paused ? tr("Paused")
                          : latest_.running
                              ? StageTimeline::title(latest_.stages[*latest_.running].stage)
                              : tr("Starting");
    return tr("%1%  ·  %2").arg(latest_.fraction * 100, 0, 'f', 1).arg(doing);
}

void RunView::refresh(bool ended) {
    sinceRefresh_.start();
    const bool halted = ended || latest_.paused || latest_.cancelled;
    bar_->setValue(static_cast<int>(latest_.fraction * kBarSteps));
    bar_->update(); // by itself it waits for a move of several pixels
    status_->setText(statusText());
    const QString elapsed = tr("%1 so far").arg(roughDurationText(latest_.seconds));
    const QString left = latest_.secondsLeft < 1
                             ? tr("almost done")
                             : tr("about %1 left").arg(roughDurationText(latest_.secondsLeft));
    times_->setText(halted ? elapsed : elapsed + "  ·  " + left);
    stages_->setStages(latest_.stages, halted);
    chunks_->setCells(latest_.chunks, latest_.chunkCount);
    rounds_->setRounds(latest_.tiedPerRound,
                       latest_.chunkCount <= 1 ? tr("The text fits one chunk, so nothing is tied.")
                       : ended ? tr("No round of refining was run.")
                               : tr("The rounds begin once the chunks are sorted."));
    for (GaugeChart* chart : {memory_, files_, disk_, io_})
        chart->refresh(ended);
}

Banner& RunView::end() {
    refresh(true);
    progress_->hide();
    controls_->hide();
    return *banner_;
}

void RunView::showOutcome(const BuildOutcome& outcome) {
    notes_->setText(notesText(outcome.result.manifest.preparation, outcome.result.notes));
    notes_->setVisible(!notes_->text().isEmpty());
    if (outcome.result.manifest.failedCheck())
        return;
    firstRows_->setRows(outcome.firstRows);
    chunksCard_->hide();
    rounds_->parentWidget()->setVisible(!latest_.tiedPerRound.empty());
    firstRowsCard_->show();
}

} // namespace suffixscope::ui
