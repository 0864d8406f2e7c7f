#pragma once

#include "ui/learn/board_plan.h"

namespace suffixscope::ui {

/// The planned tables with the board's content and the step's marks and arrows, from `corner` on.
Scene drawBoard(const trace::Trace& trace, const trace::Board& board, const trace::Step& step,
                const BoardPlan& plan, QPointF corner);

} // namespace suffixscope::ui
