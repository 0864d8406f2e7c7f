#pragma once

#include "core/trace/recorder.h"

namespace suffixscope::trace {

/// The ranks with which a round of prefix doubling began.
struct DoublingRound {
    std::size_t firstStep = 0;
    std::size_t length = 1; ///< of a half
    std::vector<Symbol> ranks;

    Symbol second(Position at) const { return at + length < ranks.size() ? ranks[at + length] : 0; }
    std::string pairText(Position at) const {
        return fmt::format("({}, {})", ranks[at], second(at));
    }
};

/// One step that lays both halves of two suffixes side by side, and says which wins and why.
/// Throws Error unless they are two different positions of the text.
Trace comparePair(const LessonText& text, const DoublingRound& round, Position a, Position b);

} // namespace suffixscope::trace
