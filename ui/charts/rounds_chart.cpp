#include "ui/charts/rounds_chart.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace suffixscope::ui {
namespace {

/// "950", "4.2k", "31M".
QString shortCount(std::uint64_t count) {
    auto value = static_cast<double>(count);
    int thousands = 0;
    for (; value >= 999.5; ++thousands)
        value /= 1000;
    return QString::number(value, 'f', thousands > 0 && value < 9.95 ? 1 : 0) +
           QString(" kMGTPE").sliced(thousands, 1).trimmed();
}

} // namespace

RoundsChart::RoundsChart() {
    setAccessibleName(tr("Tied suffixes per round"));
}

void RoundsChart::setRounds(const std::vector<std::uint64_t>& tied, const QString& otherwise) {
    if (tied == tied_ && otherwise == otherwise_)
        return;
    tied_ = tied;
    otherwise_ = otherwise;
    setAccessibleDescription(tied_.empty() ? otherwise_ : describe(tied_.size() - 1));
    update();
}

QSize RoundsChart::minimumSizeHint() const {
    return {fontMetrics().height() * 12, fontMetrics().height() * 4};
}

double RoundsChart::slotWidth() const {
    constexpr std::size_t kLeastSlots = 8;
    return width() / static_cast<double>(std::max(tied_.size(), kLeastSlots));
}

QString RoundsChart::describe(std::size_t round) const {
    return tr("Round %1: %2 tied").arg(round + 1).arg(countText(tied_[round]));
}

bool RoundsChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto round = static_cast<std::size_t>(help->x() / slotWidth());
    QToolTip::showText(help->globalPos(), round < tied_.size() ? describe(round) : QString(), this);
    return true;
}

void RoundsChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colors().muted);
    if (tied_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, otherwise_);
        return;
    }
    painter.setFont(uiFont(0.8));
    const double line = painter.fontMetrics().height();
    const double ground = height() - line - 2;
    const double slot = slotWidth();
    const auto most = static_cast<double>(std::max<std::uint64_t>(std::ranges::max(tied_), 1));
    const std::size_t labelEvery =
        1 + static_cast<std::size_t>(painter.fontMetrics().horizontalAdvance("000M") / slot);
    const int centred = int{Qt::AlignCenter} | Qt::TextDontClip;
    painter.fillRect(QRectF(0, ground, width(), 1), colors().border);
    for (std::size_t round = 0; round < tied_.size(); ++round) {
        const double left = slot * static_cast<double>(round);
        const double bar = std::max(static_cast<double>(tied_[round]) / most * (ground - line),
                                    tied_[round] > 0 ? 1.0 : 0.0);
        painter.fillRect(QRectF(left + slot * 0.15, ground - bar, slot * 0.7, bar),
                         colors().data[1]);
        if (round % labelEvery != 0)
            continue;
        painter.setPen(colors().text);
        painter.drawText(QRectF(left, ground - bar - line, slot, line), centred,
                         shortCount(tied_[round]));
        painter.setPen(colors().muted);
        painter.drawText(QRectF(left, ground + 2, slot, line), centred, QString::number(round + 1));
    }
}

} // namespace suffixscope::ui
