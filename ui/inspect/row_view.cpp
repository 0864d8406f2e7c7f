#include "ui/inspect/row_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace suffixscope::ui {

RowView::RowView() : slider_(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Rows"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    slider_->setAccessibleName(tr("Scroll the rows"));
    slider_->installEventFilter(this);
    connect(slider_, &QScrollBar::actionTriggered, this, &RowView::stepSlider);
    connect(slider_, &QScrollBar::valueChanged, this, [this](int value) {
        window_.dragSlider(value);
        refresh();
    });
    connect(&worker_, &RequestWorker::failed, this, &RowView::failed);
}

void RowView::setRows(RowStyle style, RowSource source) {
    style.hex = style_.hex;
    style_ = std::move(style);
    window_ = RowWindow(style_.count, window_.height());
    announced_.reset();
    setAccessibleDescription(tr("There are no rows."));
    setSource(std::move(source));
}

void RowView::setSource(RowSource source) {
    source_ = std::move(source);
    worker_.drop();
    loaded_.clear();
    requested_ = {};
    refresh();
}

void RowView::setHex(bool hex) {
    style_.hex = hex;
    update();
}

void RowView::setMatches(const Matches& matches) {
    style_.matches = matches;
    update();
}

void RowView::jumpTo(Row row) {
    window_.jumpTo(row);
    announceAgain();
}

void RowView::announceAgain() {
    announced_.reset();
    refresh();
}

const SuffixRow* RowView::rowAt(Row row) const {
    const bool held = !loaded_.empty() && row - loaded_.front().row < loaded_.size();
    return held ? &loaded_[row - loaded_.front().row] : nullptr;
}

void RowView::refresh() {
    {
        const QSignalBlocker quiet(slider_);
        slider_->setRange(0, window_.sliderMaximum());
        slider_->setPageStep(static_cast<int>(window_.height()));
        slider_->setValue(window_.sliderValue());
        slider_->setVisible(window_.sliderMaximum() > 0);
    }
    fetch();
    update();
    emit scrolled();
    if (const SuffixRow* row = rowAt(window_.current()); row != nullptr && announced_ != row->row) {
        announced_ = row->row;
        setAccessibleDescription(describeRow(*row));
        emit currentChanged(SuffixRow(*row));
    }
}

void RowView::fetch() {
    const auto around = [this](std::uint64_t margin) {
        const RowRange shown = window_.visible();
        return RowRange{shown.begin - std::min(shown.begin, margin),
                        shown.end + std::min(window_.count() - shown.end, margin)};
    };
    const RowRange needed = around(window_.height() / 3 + 1);
    if (needed.empty() ||
        (requested_.contains(needed.begin) && requested_.contains(needed.end - 1)))
        return;
    requested_ = around(window_.height() + 1);
    requestQuery(
        worker_, [source = source_, rows = requested_](Job& job) { return source(rows, job); },
        [this](std::vector<SuffixRow> rows) {
            loaded_ = std::move(rows);
            refresh();
        });
}

void RowView::stepSlider(int action) {
    const auto page = static_cast<std::int64_t>(window_.height());
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: window_.scrollBy(1); break;
    case QScrollBar::SliderSingleStepSub: window_.scrollBy(-1); break;
    case QScrollBar::SliderPageStepAdd: window_.scrollBy(page); break;
    case QScrollBar::SliderPageStepSub: window_.scrollBy(-page); break;
    default: return;
    }
    slider_->setSliderPosition(window_.sliderValue());
    refresh();
}

void RowView::scrollSideways(int bytes) {
    style_.skippedBytes =
        std::clamp<std::int64_t>(static_cast<std::int64_t>(style_.skippedBytes) + bytes, 0,
                                 std::min(kRowSuffixBytes - 64, style_.count));
    update();
}

Row RowView::rowAtHeight(int y) const {
    const int below = y - RowPainter::headerHeight();
    return below < 0 ? window_.top() - (window_.top() > 0)
                     : window_.top() + below / RowPainter::rowHeight();
}

RowPainter RowView::rowPainter() const {
    return {style_, loaded_, width() - slider_->width()};
}

QSize RowView::minimumSizeHint() const {
    return {360, RowPainter::headerHeight() + 3 * RowPainter::rowHeight()};
}

bool RowView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (help->y() < RowPainter::headerHeight())
        QToolTip::showText(help->globalPos(), plainToolTip(rowPainter().helpAt(help->x())), this);
    else if (const SuffixRow* row = rowAt(rowAtHeight(help->y())))
        QToolTip::showText(help->globalPos(), plainToolTip(describeRow(*row)), this);
    return true;
}

bool RowView::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Left to itself, the scroll bar would turn a notch of the wheel into scaled steps.
    if (event->type() == QEvent::Wheel)
        wheelEvent(static_cast<QWheelEvent*>(event));
    return event->type() == QEvent::Wheel;
}

void RowView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const RowPainter table = rowPainter();
    const int step = RowPainter::rowHeight();
    table.paintHeader(painter);
    Row number = window_.top();
    for (int y = RowPainter::headerHeight(); y < height() && number < window_.count();
         y += step, ++number) {
        const SuffixRow* row = rowAt(number);
        const QRect line(0, y, width(), step);
        if (window_.selection().contains(number))
            painter.fillRect(line, tint(colors().text, 0.08));
        else if (row != nullptr && isFault(row->verdict))
            painter.fillRect(line, tint(colors().bad, 0.1));
        if (number == window_.current())
            painter.fillRect(0, y, 3, step, colors().accent);
        table.paintRow(painter, y, number, row);
        if (number == window_.current() && hasFocus())
            paintFocusRing(painter, line.adjusted(-1, -1, 1, 1));
    }
    painter.setFont(uiFont());
    painter.setPen(colors().muted);
    if (window_.count() == 0)
        painter.drawText(rect(), Qt::AlignCenter, tr("There are no rows: the array is empty."));
}

void RowView::resizeEvent(QResizeEvent* /*event*/) {
    const int top = RowPainter::headerHeight();
    const int side = slider_->sizeHint().width();
    slider_->setGeometry(width() - side, top, side, height() - top);
    window_.setHeight(std::max(0, height() - top) / RowPainter::rowHeight());
    refresh();
}

void RowView::keyPressEvent(QKeyEvent* event) {
    const bool extend = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto page = static_cast<std::int64_t>(window_.height());
    switch (event->key()) {
    case Qt::Key_Up: window_.selectBy(-1, extend); break;
    case Qt::Key_Down: window_.selectBy(1, extend); break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: {
        const std::int64_t rows = event->key() == Qt::Key_PageUp ? -page : page;
        window_.scrollBy(rows);
        window_.selectBy(rows, extend);
        break;
    }
    case Qt::Key_Home: window_.select(0, extend); break;
    case Qt::Key_End: window_.select(window_.count(), extend); break;
    case Qt::Key_Left: scrollSideways(-8); break;
    case Qt::Key_Right: scrollSideways(8); break;
    default:
        if (!event->matches(QKeySequence::SelectAll))
            return QWidget::keyPressEvent(event);
        window_.select(window_.count());
        window_.select(0, true);
    }
    refresh();
}

void RowView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->modifiers().testFlag(Qt::ShiftModifier)
                            ? event->angleDelta().transposed()
                            : event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        scrollSideways(sidewaysWheel_.lines(turn.x()));
    else
        window_.scrollBy(wheel_.lines(turn.y()));
    refresh();
}

void RowView::mousePressEvent(QMouseEvent* event) {
    const Row row = rowAtHeight(event->pos().y());
    const bool keepsSelection =
        event->button() != Qt::LeftButton && window_.selection().contains(row);
    if (event->pos().y() < RowPainter::headerHeight() || row >= window_.count() || keepsSelection)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        emit compareRequested(window_.current(), row);
        return;
    }
    window_.select(row, event->modifiers().testFlag(Qt::ShiftModifier));
    refresh();
}

void RowView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    window_.select(rowAtHeight(event->pos().y()), true);
    refresh();
}

} // namespace suffixscope::ui
