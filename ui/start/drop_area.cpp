#include "ui/start/drop_area.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace suffixscope::ui {

DropArea::DropArea(Look look, const QString& title, const QString& detail) : look_(look) {
    setAccessibleName(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QLabel* heading = label(title, TextStyle::Title);
    QLabel* more = paragraph(detail);
    heading->setAlignment(Qt::AlignCenter);
    more->setAlignment(Qt::AlignCenter);
    auto* glyph = new IconView(icon("drop", &Colors::accentInk), 48);
    setLayout(column({Stretch{}, row({Stretch{}, glyph, Stretch{}}), heading, more, Stretch{}},
                     space::kS, space::kL));
}

void DropArea::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit clicked();
}

void DropArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool overlay = look_ == Look::Overlay;
    if (overlay)
        painter.fillRect(rect(), colors().window);
    const bool lit = overlay || underMouse();
    const int inset = overlay ? space::kXl : 1;
    painter.setPen(QPen(tint(colors().accentInk, lit ? 1 : 0.5), 1.5, Qt::DashLine));
    painter.setBrush(tint(colors().accent, lit ? 0.1 : 0.04));
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), kCornerRadius,
                            kCornerRadius);
}

} // namespace suffixscope::ui
