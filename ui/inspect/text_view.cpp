#include "ui/inspect/text_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace suffixscope::ui {

TextView::TextView() {
    setAccessibleName(tr("Text"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::IBeamCursor);
    connect(&worker_, &RequestWorker::failed, this, &TextView::failed);
}

void TextView::setIndex(SharedIndex index) {
    index_ = std::move(index);
    clear();
}

void TextView::clear() {
    worker_.drop();
    position_.reset();
    passage_ = {};
    wrap();
}

void TextView::setHex(bool hex) {
    hex_ = hex;
    bytes_ = BytePainter(hex);
    wrap();
    if (position_)
        load(*position_, linesInView() / 3);
}

void TextView::showPosition(Position position, std::uint64_t length, bool hit) {
    position_ = position;
    markedLength_ = length;
    hit_ = hit;
    setAccessibleDescription(
        tr("At position %1. The arrow keys move to another byte's row.").arg(countText(position)));
    if (areaOf(position).isEmpty() || worker_.busy())
        load(position, linesInView() / 3);
    update();
}

int TextView::linesInView() const {
    return std::max(1, (height() - space::kXs) / bytes_.lineHeight());
}

int TextView::gutter() const {
    return qRound(countText(index_ ? index_->size() : 0).size() * bytes_.columnWidth()) +
           2 * space::kM;
}

int TextView::columns() const {
    // Lines of 4 bytes in hex, or of 10 in text, or a multiple, have round offsets.
    const int unit = hex_ ? 12 : 10;
    return std::max(1, static_cast<int>((width() - gutter() - space::kXs) / bytes_.columnWidth()) /
                           unit) *
           unit;
}

void TextView::load(Position position, int linesAbove) {
    const std::uint64_t perLine = columns() / (hex_ ? 3 : 1);
    const std::uint64_t reach = perLine * (linesInView() + 1) * 6;
    requestQuery(
        worker_,
        [index = index_, position, perLine, reach](Job&) {
            const Position start = index->documents().documentAt(position).begin;
            return readPassage(*index, position, reach + (position - start) % perLine, reach);
        },
        [this, position, linesAbove](Passage passage) {
            passage_ = std::move(passage);
            wrap();
            topLine_ = std::max(0, std::min<int>(lineOf(position) - linesAbove,
                                                 std::ssize(lines_) - linesInView()));
        });
}

void TextView::wrap() {
    cells_ = bytes_.cells(passage_.bytes, passage_.begin);
    lines_.clear();
    const int room = columns();
    for (Line rest = cells_; !rest.empty(); rest = rest.subspan(lines_.back().size())) {
        std::size_t count = 0;
        for (int used = 0; count < rest.size() && (used += rest[count].columns) <= room;)
            if (const ByteCell& cell = rest[count++];
                !hex_ && passage_.bytes[cell.offset - passage_.begin] == '\n')
                break;
        // A long line breaks after a space where one is near.
        const bool broken = count < rest.size() && rest[count - 1].text != "↵";
        for (std::size_t end = count; broken && 4 * end > 3 * count; --end)
            if (rest[end - 1].text == " ") {
                count = end;
                break;
            }
        lines_.push_back(rest.first(count));
    }
    topLine_ = 0;
    update();
}

int TextView::lineOf(Position position) const {
    const auto after =
        std::ranges::upper_bound(lines_, position, {}, [](Line line) { return line[0].offset; });
    return static_cast<int>(after - lines_.begin()) - 1;
}

QRect TextView::areaOf(Position position) const {
    const int line = lineOf(position);
    if (line < topLine_ || line >= topLine_ + linesInView())
        return {};
    qreal x = gutter();
    for (const ByteCell& cell : lines_[line]) {
        const qreal wide = cell.columns * bytes_.columnWidth();
        if (cell.holds(position))
            return {qRound(x - (hex_ ? bytes_.columnWidth() / 2 : 0)),
                    space::kXs + (line - topLine_) * bytes_.lineHeight(), qRound(wide),
                    bytes_.lineHeight()};
        x += wide;
    }
    return {};
}

std::optional<Position> TextView::positionAt(int line, qreal x) const {
    if (line < 0 || line >= std::ssize(lines_))
        return std::nullopt;
    x -= gutter() - (hex_ ? bytes_.columnWidth() / 2 : 0);
    for (const ByteCell& cell : lines_[line])
        if ((x -= cell.columns * bytes_.columnWidth()) < 0)
            return cell.offset;
    return lines_[line].back().offset;
}

void TextView::scrollBy(int lines) {
    if (lines_.empty())
        return;
    const int lastTop = std::max<int>(0, std::ssize(lines_) - linesInView());
    topLine_ = std::clamp(topLine_ + lines, 0, lastTop);
    if ((topLine_ < linesInView() && passage_.begin > passage_.document.begin) ||
        (lastTop - topLine_ < linesInView() && passage_.end() < passage_.document.end))
        load(lines_[topLine_][0].offset, 0);
    update();
}

void TextView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Position start = position_.value_or(0);
    const std::vector<Highlight> marks{
        {start, start + markedLength_, hit_ ? hitFill() : sharedFill()},
        {start + markedLength_, start + markedLength_ + !hit_, decidingFill()}};
    const int step = bytes_.lineHeight();
    for (int line = topLine_, y = space::kXs; line < std::ssize(lines_) && y + step <= height();
         ++line, y += step) {
        painter.setFont(monoFont(0.9));
        painter.setPen(colors().faint);
        painter.drawText(QRect(0, y, gutter() - space::kM, step), Qt::AlignRight | Qt::AlignVCenter,
                         countText(lines_[line][0].offset - passage_.document.begin));
        bytes_.paint(painter, QRect(gutter(), y, width() - gutter(), step), lines_[line], marks);
    }
    if (const QRect caret = areaOf(start); !caret.isEmpty())
        painter.fillRect(caret.left() - 1, caret.top() - 1, 2, step + 2, colors().accentInk);
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void TextView::resizeEvent(QResizeEvent* /*event*/) {
    wrap();
    if (position_)
        load(*position_, linesInView() / 3);
}

void TextView::mousePressEvent(QMouseEvent* event) {
    const int line = topLine_ + std::max(0, event->pos().y() - space::kXs) / bytes_.lineHeight();
    if (const auto position = positionAt(line, event->position().x()))
        emit positionChosen(*position, false);
}

void TextView::keyPressEvent(QKeyEvent* event) {
    if (!position_ || lines_.empty())
        return QWidget::keyPressEvent(event);
    const int line = lineOf(*position_);
    const int x = areaOf(*position_).center().x();
    std::optional<Position> next;
    switch (event->key()) {
    case Qt::Key_Left: next = *position_ - 1; break;
    case Qt::Key_Right: next = *position_ + 1; break;
    case Qt::Key_Up: next = positionAt(line - 1, x); break;
    case Qt::Key_Down: next = positionAt(line + 1, x); break;
    case Qt::Key_Home: next = positionAt(line, 0); break;
    case Qt::Key_End: next = positionAt(line, width()); break;
    case Qt::Key_PageUp: scrollBy(-linesInView()); break;
    case Qt::Key_PageDown: scrollBy(linesInView()); break;
    default: QWidget::keyPressEvent(event);
    }
    if (next && *next >= passage_.document.begin && *next < passage_.document.end) {
        position_ = next;
        emit positionChosen(*next, true);
    }
}

void TextView::wheelEvent(QWheelEvent* event) {
    scrollBy(wheel_.lines(event->angleDelta().y()));
}

} // namespace suffixscope::ui
