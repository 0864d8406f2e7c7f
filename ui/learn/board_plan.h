#pragma once

#include "core/trace/trace.h"
#include "ui/learn/scene.h"

namespace suffixscope::ui {

/// Every size on the board, from the height of a cell.
struct BoardScale {
    qreal unit;

    Type value() const { return {qRound(unit * 0.53), true}; }
    Type small() const { return {std::min(value().pixels, qRound(6 + unit * 0.2)), true}; }
    Type name() const { return {std::min(value().pixels, qRound(7 + unit * 0.18))}; }
    Type title() const { return {name().pixels + 1, false, true}; }
    qreal titleHeight() const { return title().pixels + unit * 0.4; }
    qreal gap() const { return unit * 0.4; }
    qreal listRow() const { return unit * 0.92; }
    qreal listHeader() const { return name().pixels + 7; }
    qreal heightOf(trace::LaneKind kind) const;
    Type typeOf(const trace::Lane& lane) const;
};

/// How one table is cut into lines: rows of a strip, or columns of a list.
struct TablePlan {
    std::size_t table = 0;
    qreal gutter = 0;            ///< a strip's room for the names of its lanes
    qreal along = 0;             ///< a slot's extent along a line
    std::vector<qreal> across{}; ///< each lane's extent across it
    std::size_t perLine = 1;
    std::size_t lines = 1;

    qreal thickness() const;
};

struct BoardPlan {
    BoardScale scale{0};
    std::vector<TablePlan> tables{};
    QSizeF size{0, 0};
};

/// The largest cells with which the tables fit the room: on one line each, else on several, else
/// folded. With `whole`, nothing is folded, and the plan may be higher than the room.
BoardPlan planBoard(const trace::Trace& trace, const std::vector<std::size_t>& tables, QSizeF room,
                    bool whole);

/// Symbols from `begin` up to `end` as one line of text.
QString spell(const trace::Table& table, std::size_t begin, std::size_t end);

} // namespace suffixscope::ui
