#include "ui/learn/slide_view.h"

#include "ui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace suffixscope::ui {

SlideView::SlideView(std::function<Slide(QSizeF)> compose) : compose_(std::move(compose)) {
    setAccessibleName(tr("Lesson"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(560, 360);
    verticalScrollBar()->setSingleStep(24);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, viewport(),
            qOverload<>(&QWidget::update));
}

qreal SlideView::zoom() const {
    // The least room in which a slide is laid out well, in the large type and on a large screen.
    const QSizeF room = enlarged_ ? QSizeF(1050, 560) : QSizeF(1280, 700);
    return std::max(1.0, std::min(width() / room.width(), height() / room.height()));
}

void SlideView::setEnlarged(bool enlarged) {
    enlarged_ = enlarged;
    refresh();
}

void SlideView::refresh(int milliseconds) {
    animation_.stop();
    before_ = std::move(slide_.board);
    slide_ = compose_(QSizeF(viewport()->size()) / zoom());
    setAccessibleDescription(slide_.description);
    verticalScrollBar()->setRange(0, qCeil(slide_.overflow));
    verticalScrollBar()->setPageStep(qRound(slide_.boardArea.height()));
    scrollToMarks();
    if (milliseconds > 0) {
        animation_.setDuration(milliseconds);
        animation_.start();
    }
    viewport()->update();
}

void SlideView::scrollToMarks() {
    const auto marked = std::ranges::max_element(slide_.board, {}, &ui::Shape::access);
    if (marked == slide_.board.end() || marked->access == trace::Access::None)
        return;
    if (!slide_.boardArea.translated(0, verticalScrollBar()->value()).contains(marked->rect))
        verticalScrollBar()->setValue(qRound(marked->rect.top() - slide_.boardArea.center().y()));
}

void SlideView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.save();
    painter.scale(zoom(), zoom());
    Slide frame = slide_;
    if (isAnimating())
        frame.board =
            sceneBetween(before_, std::move(frame.board), animation_.currentValue().toReal());
    paintSlide(painter, frame, verticalScrollBar()->value());
    painter.restore();
    if (hasFocus() && !enlarged_ && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintFocusRing(painter, viewport()->rect());
}

void SlideView::resizeEvent(QResizeEvent*) {
    refresh();
}

void SlideView::mousePressEvent(QMouseEvent* event) {
    const QPointF place = event->position() / zoom();
    if (!slide_.boardArea.contains(place))
        return;
    for (const ui::Shape& shape : slide_.board)
        if (shape.suffix && shape.rect.contains(place + QPointF(0, verticalScrollBar()->value())))
            return emit suffixClicked(*shape.suffix);
}

} // namespace suffixscope::ui
