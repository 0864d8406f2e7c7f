#include "ui/inspect/row_window.h"

#include <algorithm>

namespace suffixscope::ui {
namespace {

constexpr std::uint64_t kSliderSteps = 1 << 30;

Row movedBy(Row row, std::int64_t rows) {
    return rows < 0 ? row - std::min<Row>(row, -rows) : row + std::min<Row>(~row, rows);
}

} // namespace

RowWindow::RowWindow(std::uint64_t count, std::uint64_t height) : count_(count), height_(height) {}

Row RowWindow::lastTop() const {
    return count_ - std::min(count_, height_);
}

RowRange RowWindow::visible() const {
    return {top_, top_ + std::min(count_, height_)};
}

RowRange RowWindow::selection() const {
    return {std::min(anchor_, current_), std::min(count_, std::max(anchor_, current_) + 1)};
}

void RowWindow::setHeight(std::uint64_t rows) {
    const bool followed = visible().contains(current_);
    height_ = std::max<std::uint64_t>(rows, 1);
    scrollTo(top_);
    if (followed)
        select(current_, true);
}

void RowWindow::scrollTo(Row top) {
    top_ = std::min(top, lastTop());
}

void RowWindow::scrollBy(std::int64_t rows) {
    scrollTo(movedBy(top_, rows));
}

void RowWindow::select(Row row, bool extend) {
    current_ = count_ == 0 ? 0 : std::min(row, count_ - 1);
    anchor_ = extend ? anchor_ : current_;
    scrollTo(std::clamp(top_, current_ - std::min(current_, height_ - 1), current_));
}

void RowWindow::selectBy(std::int64_t rows, bool extend) {
    select(movedBy(current_, rows), extend);
}

void RowWindow::jumpTo(Row row) {
    if (!visible().contains(row))
        scrollTo(row - std::min(row, height_ / 3));
    select(row);
}

int RowWindow::sliderMaximum() const {
    return static_cast<int>(std::min(lastTop(), kSliderSteps));
}

int RowWindow::sliderValue() const {
    return top_ == 0
               ? 0
               : std::max(1, static_cast<int>(__uint128_t{top_} * sliderMaximum() / lastTop()));
}

void RowWindow::dragSlider(int value) {
    if (value != sliderValue())
        scrollTo((__uint128_t{lastTop()} * value + sliderMaximum() - 1) / sliderMaximum());
}

} // namespace suffixscope::ui
