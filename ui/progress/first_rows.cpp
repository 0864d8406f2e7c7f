#include "ui/progress/first_rows.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace suffixscope::ui {

FirstRows::FirstRows() {
    setAccessibleName(tr("First rows"));
}

void FirstRows::setRows(std::vector<PreviewRow> rows) {
    rows_ = std::move(rows);
    QStringList positions;
    for (const PreviewRow& row : rows_)
        positions << QString::number(row.position);
    setAccessibleDescription(tr("Positions: %1").arg(positions.join(' ')));
    update();
}

QSize FirstRows::minimumSizeHint() const {
    return {fontMetrics().height() * 19, fontMetrics().height() * 5};
}

void FirstRows::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colors().muted);
    if (rows_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("An empty text has no suffixes."));
        return;
    }
    const QFont mono = monoFont(0.95);
    const QFontMetrics metrics(mono);
    const int step = metrics.height() + 3;
    const auto widest = [&](std::uint64_t PreviewRow::* field, int leastDigits) {
        const std::uint64_t most = std::ranges::max(rows_, {}, field).*field;
        return metrics.horizontalAdvance(countText(most).rightJustified(leastDigits)) + space::kM;
    };
    const int rowEnd = std::max(metrics.horizontalAdvance("000"),
                                QFontMetrics(uiFont(0.85)).horizontalAdvance(tr("Row")));
    const int positionEnd = rowEnd + widest(&PreviewRow::position, 6);
    const int lcpEnd = positionEnd + widest(&PreviewRow::lcp, 3);
    const int suffixStart = lcpEnd + space::kM;
    const auto paintCells = [&](int top, const QStringList& cells, const QString& suffix) {
        for (int i = 0; const int end : {rowEnd, positionEnd, lcpEnd})
            painter.drawText(0, top, end, step, Qt::AlignRight | Qt::AlignVCenter, cells[i++]);
        const int room = width() - suffixStart;
        painter.drawText(suffixStart, top, room, step, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(suffix, Qt::ElideRight, room));
    };

    painter.setFont(uiFont(0.85));
    paintCells(0, {tr("Row"), tr("Position"), tr("LCP")}, tr("Suffix"));
    painter.setFont(mono);
    painter.setPen(colors().text);
    for (int i = 0; i < std::ssize(rows_) && (i + 2) * step <= height(); ++i) {
        const PreviewRow& row = rows_[i];
        const int top = (i + 1) * step;
        painter.fillRect(suffixStart, top + 1, metrics.horizontalAdvance(row.shared), step - 2,
                         tint(colors().accent));
        paintCells(top, {QString::number(i), countText(row.position), countText(row.lcp)},
                   row.shared + row.rest);
    }
}

} // namespace suffixscope::ui
