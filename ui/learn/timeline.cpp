#include "ui/learn/timeline.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace suffixscope::ui {
namespace {
constexpr qreal kTimelineInset = 9;
} // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(120, 30);
}

void Timeline::setTrace(const trace::Trace& trace) {
    phases_ = trace.phases;
    setRange(0, static_cast<int>(trace.steps.size()) - 1);
    update();
}

qreal Timeline::placeOf(qreal step) const {
    return kTimelineInset + (width() - 2 * kTimelineInset) * step / (maximum() + 1);
}

int Timeline::stepAt(qreal x) const {
    const qreal share = (x - kTimelineInset) / (width() - 2 * kTimelineInset);
    return std::clamp(qFloor(share * (maximum() + 1)), 0, maximum());
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || phases_.empty())
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t step = stepAt(help->x());
    const auto after = std::ranges::upper_bound(phases_, step, {}, &trace::Phase::firstStep);
    QToolTip::showText(help->globalPos(), plainToolTip(toQString(std::prev(after)->title)), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF handle(placeOf(value() + 0.5), 0);
    for (std::size_t index = 0; index < phases_.size(); ++index) {
        const qreal end = index + 1 < phases_.size() ? phases_[index + 1].firstStep : maximum() + 1;
        const qreal top = height() / 2.0 - 3 + 3 * std::min(phases_[index].depth, 3U);
        QRectF part(QPointF(placeOf(phases_[index].firstStep), top),
                    QPointF(placeOf(end), top + 6));
        part.setWidth(std::max(part.width() - 2, part.width() / 2));
        painter.fillRect(part, mix(colors().border, colors().faint, 0.35));
        if (part.left() > handle.x())
            continue;
        part.setRight(std::min(part.right(), handle.x()));
        painter.fillRect(part, colors().accent);
        handle.setY(part.center().y());
    }
    painter.setPen(QPen(colors().accent, 2));
    painter.setBrush(colors().surface);
    painter.drawEllipse(handle, 6, 6);
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    setValue(stepAt(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        mousePressEvent(event);
}

} // namespace suffixscope::ui
