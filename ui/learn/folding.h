#pragma once

#include "core/trace/trace.h"

namespace suffixscope::ui {

/// A place in a table's layout: one entry, or a gap that stands for several.
struct Slot {
    std::size_t index = 0;
    std::size_t count = 1;

    bool isGap() const { return count > 1; }
};

/// The whole table where it fits `capacity` slots. Otherwise, the entries around those that the
/// step works on, with gaps between.
std::vector<Slot> foldTable(const trace::Step& step, std::size_t table, std::size_t length,
                            std::size_t capacity);

} // namespace suffixscope::ui
