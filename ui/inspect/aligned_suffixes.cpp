#include "ui/inspect/aligned_suffixes.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/inspect/byte_painter.h"

#include <QPainter>

namespace suffixscope::ui {

AlignedSuffixes::AlignedSuffixes() {
    setAccessibleName(tr("Aligned suffixes"));
    setFocusPolicy(Qt::StrongFocus);
}

void AlignedSuffixes::setHex(bool hex) {
    hex_ = hex;
    moveBy(0);
}

void AlignedSuffixes::setStretch(std::optional<Stretch> stretch) {
    stretch_ = std::move(stretch);
    setAccessibleDescription(
        stretch_ ? tr("From byte %1 of both suffixes. The left and right keys scroll.")
                       .arg(countText(stretch_->offset))
                 : QString());
    update();
}

std::uint64_t AlignedSuffixes::lead() const {
    // A byte that is no character takes two columns, and must not push the focus out of view.
    return std::max(1,
                    qRound((width() - 130) / BytePainter(hex_).columnWidth() / (hex_ ? 6 : 2.2)));
}

void AlignedSuffixes::moveBy(std::int64_t bytes) {
    if (stretch_)
        emit offsetRequested(std::max<std::int64_t>(0, std::max(stretch_->focus, lead()) + bytes));
}

void AlignedSuffixes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus())
        paintFocusRing(painter, rect());
    if (!stretch_)
        return;
    const auto& [rows, shared, focus, offset, texts] = *stretch_;
    const BytePainter bytes(hex_);
    const int step = bytes.lineHeight() + space::kXs;
    const int left =
        qRound(countText(std::max(rows[0], rows[1])).size() * bytes.columnWidth()) + 2 * space::kM;
    painter.setFont(uiFont(0.9));
    painter.setPen(colors().faint);
    painter.drawText(QRect(left, 0, width(), step), Qt::AlignVCenter,
                     offset == 0 ? tr("From the start")
                                 : tr("From byte %1").arg(countText(offset)));
    for (int i = 0; i < 2; ++i) {
        const QRect line(left, (i + 1) * step, width() - left - space::kM, step);
        painter.setFont(monoFont());
        painter.setPen(colors().muted);
        painter.drawText(QRect(0, line.top(), left - space::kM, step),
                         Qt::AlignRight | Qt::AlignVCenter, countText(rows[i]));
        bytes.paint(painter, line, bytes.cells(texts[i], offset),
                    {{0, shared, sharedFill()}, {shared, shared + 1, decidingFill()}});
    }
}

void AlignedSuffixes::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return moveBy(-8);
    case Qt::Key_Right: return moveBy(8);
    case Qt::Key_Home: emit offsetRequested(0); break;
    case Qt::Key_End: emit offsetRequested(stretch_ ? stretch_->shared : 0); break;
    default: QWidget::keyPressEvent(event);
    }
}

void AlignedSuffixes::wheelEvent(QWheelEvent* event) {
    moveBy(wheel_.lines(event->angleDelta().x() + event->angleDelta().y()));
}

} // namespace suffixscope::ui
