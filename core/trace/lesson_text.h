#pragma once

#include "core/trace/lessons.h"

namespace suffixscope::trace {

/// A lesson's input cut into symbols, and the words in which sentences speak of them.
struct LessonText {
    /// Throws Error as record() does.
    explicit LessonText(const Request& request);

    /// A position or a row, counted as the reader chose.
    std::uint64_t at(std::uint64_t index) const { return index + base; }
    /// "‘a’", or "the end" past the last symbol.
    std::string quote(Position position) const;
    /// "‘issi’", with the middle of a long piece left out.
    std::string quote(Position position, std::size_t count) const;
    /// Why one suffix sorts before another: "both start with ‘ss’, then ‘i’ sorts before ‘s’".
    std::string whyBefore(Position smaller, Position larger) const;

    std::vector<Symbol> symbols;     ///< from 1 up, then 0 where the sentinel is shown
    std::vector<std::string> labels; ///< one for each of `symbols`, never blank
    std::vector<Symbol> pattern;
    std::vector<std::string> patternLabels;
    std::size_t length = 0; ///< without the sentinel
    std::string sentinel;   ///< a label that no symbol has; empty where it is hidden
    Unit unit;
    unsigned base;
};

/// "1 row", "2 rows".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});
/// "1, 4 and 7", with the middle of a long list left out.
std::string listed(const std::vector<std::string>& items, std::string_view separator = ", ",
                   std::string_view last = " and ");

} // namespace suffixscope::trace
