#include "ui/charts/bar_chart.h"

#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace suffixscope::ui {

BarChart::BarChart(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setFixedHeight(112);
}

void BarChart::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    pointAt(std::ranges::max_element(bars_, {}, &Bar::count) - bars_.begin());
}

void BarChart::pointAt(std::ptrdiff_t bar) {
    current_ = std::max<std::ptrdiff_t>(0, std::min(bar, std::ssize(bars_) - 1));
    setAccessibleDescription(bars_.empty() ? QString() : bars_[current_].description);
    update();
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty())
        return;
    QPainter painter(this);
    painter.setFont(uiFont(0.85));
    const int line = painter.fontMetrics().height() + 2;
    const int axis = height() - 2 * line;
    const double slot = static_cast<double>(width()) / std::ssize(bars_);
    const double most = std::max<double>(1, std::ranges::max(bars_, {}, &Bar::count).count);
    const double gap = slot > 4 ? slot / 6 : 0;
    double ticksEnd = -space::kL;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors().faint);
    for (std::size_t i = 0; i < bars_.size(); ++i) {
        const double tall =
            bars_[i].count == 0 ? 0 : std::max(1.5, (axis - 2) * (bars_[i].count / most));
        painter.fillRect(QRectF(i * slot + gap / 2, axis - tall, slot - gap, tall),
                         i == current_ ? colors().data[0] : tint(colors().data[0], 0.5));
        const int wide = painter.fontMetrics().horizontalAdvance(bars_[i].tick);
        const double left = std::max(0.0, (i + 0.5) * slot - wide / 2.0);
        if (left >= ticksEnd + space::kS && left + wide <= width()) {
            painter.drawText(QRectF(left, axis + 2, wide + 1, line), Qt::AlignTop, bars_[i].tick);
            ticksEnd = left + wide;
        }
    }
    painter.fillRect(0, axis, width(), 1, colors().border);
    painter.setPen(colors().muted);
    painter.drawText(QRect(0, axis + line, width(), line), Qt::AlignCenter,
                     bars_[current_].description);
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->pos().x() * std::ssize(bars_) / width());
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (!bars_.empty())
        emit chosen(current_);
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        pointAt(static_cast<std::ptrdiff_t>(current_) + (key == Qt::Key_Left ? -1 : 1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !bars_.empty())
        emit chosen(current_);
    else
        QWidget::keyPressEvent(event);
}

} // namespace suffixscope::ui
