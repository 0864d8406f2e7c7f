#include "ui/progress/stage_timeline.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace suffixscope::ui {

StageTimeline::StageTimeline() {
    setAccessibleName(tr("Stages"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

QString StageTimeline::title(Stage stage) {
    switch (stage) {
    case Stage::Prepare: return tr("Read the input");
    case Stage::Scan: return tr("Scan");
    case Stage::Sort: return tr("Sort chunks");
    case Stage::Rank: return tr("First ranks");
    case Stage::Refine: return tr("Refine ties");
    case Stage::Induce: return tr("Induce");
    case Stage::Write: return tr("Write the array");
    case Stage::Lcp: return tr("LCP array");
    case Stage::Verify: return tr("Verify");
    case Stage::CrossCheck: return tr("Cross-check");
    case Stage::Diagnose: return tr("Diagnose");
    case Stage::Export: return tr("Export");
    case Stage::Search: return tr("Search");
    case Stage::Finish: break;
    }
    return tr("Finish");
}

QString StageTimeline::explanation(Stage stage) {
    switch (stage) {
    case Stage::Prepare: return tr("Hashes the input, and decompresses, parses or joins it.");
    case Stage::Scan: return tr("Counts the bytes and cuts the text into chunks.");
    case Stage::Sort: return tr("Sorts each chunk's suffixes in memory, as suffixes of the text.");
    case Stage::Rank: return tr("Ranks a sample of the suffixes by their first bytes.");
    case Stage::Refine: return tr("Breaks ties between chunks, looking further in each round.");
    case Stage::Induce: return tr("Derives the order of all suffixes from that of the sample.");
    case Stage::Write: return tr("Interleaves the chunks' orders into the suffix array.");
    case Stage::Lcp: return tr("Measures the prefix that each row shares with the one above.");
    case Stage::Verify: return tr("Checks the arrays against the text, without any builder.");
    case Stage::Finish: return tr("Summarises and hashes the index, and puts it in place.");
    default: return title(stage) + '.';
    }
}

StageTimeline::Line StageTimeline::lineOf(const StageSnapshot& stage, bool halted) {
    Line line{stage.stage, stage.state, halted, static_cast<int>(stage.fraction * 1000), {}, {}};
    const bool running = stage.state == StageState::Running;
    constexpr double kShortestForRate = 0.05;
    if (stage.bytesPerSecond > 0 && stage.seconds > kShortestForRate && !(running && halted))
        line.rate = rateText(static_cast<std::uint64_t>(stage.bytesPerSecond));
    if (stage.state == StageState::Done)
        line.time = durationText(stage.seconds);
    else if (stage.state == StageState::Skipped)
        line.time = tr("skipped");
    else if (!halted)
        line.time = running ? tr("%1 left").arg(roughDurationText(stage.secondsLeft))
                            : roughDurationText(stage.secondsLeft);
    return line;
}

void StageTimeline::setStages(const std::vector<StageSnapshot>& stages, bool halted) {
    if (stages.size() != lines_.size()) {
        lines_.resize(stages.size());
        pointed_ = -1;
        updateGeometry();
        update();
    }
    for (int i = 0; i < std::ssize(stages); ++i) {
        const Line line = lineOf(stages[i], halted);
        if (std::exchange(lines_[i], line) != line)
            update(lineArea(i));
        if (line.state == StageState::Running && !hasFocus())
            setAccessibleDescription(
                tr("%1, %2%. %3").arg(title(line.stage)).arg(line.permille / 10).arg(line.time));
    }
}

QSize StageTimeline::minimumSizeHint() const {
    const int text = fontMetrics().height();
    return {text * 20, static_cast<int>(lines_.size()) * (text + space::kS)};
}

QRect StageTimeline::lineArea(int line) const {
    const int step = std::min(height() / std::max(static_cast<int>(lines_.size()), 1),
                              fontMetrics().height() * 5 / 2);
    return {0, line * step, width(), step};
}

int StageTimeline::lineAt(const QPoint& point) const {
    for (int i = 0; i < std::ssize(lines_); ++i)
        if (lineArea(i).contains(point))
            return i;
    return -1;
}

void StageTimeline::point(int line) {
    if (std::exchange(pointed_, line) == line)
        return;
    setCursor(line < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (line >= 0)
        setAccessibleDescription(title(lines_[line].stage) + ". " + lines_[line].time);
    update();
}

bool StageTimeline::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove: point(lineAt(static_cast<QMouseEvent*>(event)->pos())); break;
    case QEvent::FocusIn: point(lines_.empty() ? -1 : 0); break;
    case QEvent::FocusOut:
    case QEvent::Leave: point(-1); break;
    case QEvent::MouseButtonRelease:
        if (const auto* mouse = static_cast<QMouseEvent*>(event);
            mouse->button() == Qt::LeftButton && lineAt(mouse->pos()) >= 0)
            emit lessonWanted(lines_[lineAt(mouse->pos())].stage);
        break;
    case QEvent::ToolTip:
        if (const auto* help = static_cast<QHelpEvent*>(event); lineAt(help->pos()) >= 0)
            QToolTip::showText(help->globalPos(),
                               plainToolTip(explanation(lines_[lineAt(help->pos())].stage) + '\n' +
                                            tr("Click for the lesson.")),
                               this, lineArea(lineAt(help->pos())));
        return true;
    default: break;
    }
    return QWidget::event(event);
}

void StageTimeline::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && !lines_.empty())
        point(std::clamp(pointed_ + (key == Qt::Key_Up ? -1 : 1), 0,
                         static_cast<int>(lines_.size()) - 1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) &&
             pointed_ >= 0)
        emit lessonWanted(lines_[pointed_].stage);
    else
        QWidget::keyPressEvent(event);
}

void StageTimeline::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(lines_); ++i)
        if (event->rect().intersects(lineArea(i)))
            paintLine(painter, i);
}

void StageTimeline::paintLine(QPainter& painter, int index) const {
    const Line& line = lines_[index];
    const QRect area = lineArea(index);
    const bool running = line.state == StageState::Running;
    const bool begun = running || line.state == StageState::Done;
    const int unit = fontMetrics().height();

    painter.setPen(Qt::NoPen);
    if (running || index == pointed_) {
        painter.setBrush(running ? tint(colors().accent, 0.08) : tint(colors().text, 0.05));
        painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), 6, 6);
    }
    if (running) {
        painter.setBrush(tint(colors().accent, 0.24));
        painter.setClipRect(0, area.top(), area.width() * line.permille / 1000, area.height());
        painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), 6, 6);
        painter.setClipping(false);
    }
    if (index == pointed_ && hasFocus())
        paintFocusRing(painter, area);

    const QIcon glyph = index == pointed_ ? icon("learn", &Colors::accentInk)
                        : running         ? icon(line.halted ? "pause" : "play", &Colors::accentInk)
                        : begun           ? toneIcon(Tone::Good)
                        : line.state == StageState::Skipped ? icon("minus", &Colors::faint)
                                                            : icon("circle", &Colors::faint);
    glyph.paint(&painter, {6, area.center().y() - space::kS + 1, space::kL, space::kL});

    const QRect text = area.adjusted(space::kXl + 6, 0, -space::kS, 0);
    const QString name = title(line.stage);
    painter.setFont(uiFont(1, running ? QFont::DemiBold : QFont::Normal));
    painter.setPen(begun ? colors().text : colors().muted);
    painter.drawText(text, Qt::AlignVCenter, name);
    const int afterName = painter.fontMetrics().horizontalAdvance(name) + space::kS;

    painter.setFont(uiFont(0.9));
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, line.time);
    const int timeWidth =
        std::max(unit * 4, painter.fontMetrics().horizontalAdvance(line.time) + space::kM);
    if (running)
        painter.drawText(text.adjusted(afterName, 0, 0, 0), Qt::AlignVCenter,
                         tr("%1%").arg(line.permille / 10));
    painter.setPen(colors().muted);
    painter.drawText(text.adjusted(0, 0, -timeWidth, 0), Qt::AlignVCenter | Qt::AlignRight,
                     line.rate);
}

} // namespace suffixscope::ui
