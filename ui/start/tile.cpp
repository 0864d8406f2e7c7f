#include "ui/start/tile.h"

#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace suffixscope::ui {

Tile::Tile(Look look, const QIcon& glyph, const QString& title, const QString& detail)
    : look_(look) {
    setIcon(glyph);
    setAccessibleName(title);
    setAccessibleDescription(detail);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize Tile::sizeHint() const {
    return {0, fontMetrics().height() * 2 + 2 * (look_ == Look::Card ? space::kL + 2 : space::kS)};
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colors& c = colors();
    const bool isCard = look_ == Look::Card;
    const int radius = isCard ? kCornerRadius : 6;
    painter.setPen(hasFocus() || (isCard && underMouse()) ? c.accentInk
                   : isCard                               ? c.border
                                                          : QColor(Qt::transparent));
    painter.setBrush(isDown() ? c.selection : underMouse() ? tint(c.accent, 0.07) : c.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    const int side = isCard ? 38 : 30;
    const QRect badge(isCard ? space::kL : space::kS, (height() - side) / 2, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCard ? tint(c.accent, 0.14) : tint(c.text, 0.06));
    painter.drawRoundedRect(badge, space::kS, space::kS);
    icon().paint(&painter, badge - QMargins(1, 1, 1, 1) * (isCard ? 8 : 6));

    const int left = badge.right() + space::kM;
    const int room = width() - left - space::kS;
    const auto write = [&](const QString& text, int top, Qt::Alignment edge) {
        painter.drawText(left, top, room, height() / 2, static_cast<int>(edge) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room));
    };
    painter.setPen(c.text);
    painter.setFont(isCard ? uiFont(1.05, QFont::DemiBold) : uiFont(1, QFont::Medium));
    write(accessibleName(), 0, Qt::AlignBottom);
    painter.setPen(c.muted);
    painter.setFont(uiFont(0.9));
    write(accessibleDescription(), height() / 2 + 1, Qt::AlignTop);
}

} // namespace suffixscope::ui
