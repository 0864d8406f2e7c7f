#pragma once

#include "core/query/bounds.h"

namespace suffixscope::ui {

/// Which of up to 2⁶⁴ rows are in view and selected. Qt's views and scroll bars count in `int`,
/// so the scroll bar only mirrors this.
class RowWindow {
public:
    explicit RowWindow(std::uint64_t count = 0, std::uint64_t height = 1);

    std::uint64_t count() const { return count_; }
    std::uint64_t height() const { return height_; }
    Row top() const { return top_; }
    Row current() const { return current_; }
    RowRange visible() const;
    RowRange selection() const;

    void setHeight(std::uint64_t rows);
    // Each stops at the first and the last row.
    void scrollTo(Row top);
    void scrollBy(std::int64_t rows);
    /// Scrolls as little as will show the row.
    void select(Row row, bool extend = false);
    void selectBy(std::int64_t rows, bool extend = false);
    /// Puts a row that is out of view a third of the way down.
    void jumpTo(Row row);

    int sliderMaximum() const;
    /// At either end only when the rows are.
    int sliderValue() const;
    void dragSlider(int value);

private:
    Row lastTop() const;

    std::uint64_t count_;
    std::uint64_t height_;
    Row top_ = 0;
    Row current_ = 0;
    Row anchor_ = 0;
};

} // namespace suffixscope::ui
