#pragma once

#include "core/trace/lesson_text.h"

#include <fmt/format.h>

namespace suffixscope::trace {

struct LaneRef {
    std::size_t table = 0;
    std::size_t lane = 0;

    CellRef operator[](std::size_t index) const { return {table, lane, index}; }
};

/// A list of suffixes in some order. Lanes for more columns stand between `starts` and `spelt`.
struct SuffixList {
    LaneRef starts;
    LaneRef spelt;
};

inline Cell number(std::uint64_t value, Ink ink = Ink::None) {
    return {std::to_string(value), ink, value};
}

/// Builds a Trace. Calls describe what happens; say() closes the step with its sentence.
class Recorder {
public:
    Recorder(LessonText text, std::string title);

    const LessonText& text() const { return text_; }
    std::size_t stepCount() const { return trace_.steps.size(); }
    const Cell& operator[](CellRef cell) const { return board_[cell]; }

    /// A position or a row, counted as the reader chose.
    Cell index(std::uint64_t value, Ink ink = Ink::None) const;
    /// The same for a sentence: "1, 4 and 7", or as an array, "1 4 7".
    std::string indexes(std::span<const std::uint64_t> values, bool asArray = false) const;

    void describe(std::vector<std::string> code, std::vector<std::string> counters);
    /// A table whose first lane, if it is given a name, numbers its entries.
    std::size_t addStrip(std::string title, std::size_t length, std::string indexName = {});
    std::size_t addList(std::string title, std::size_t length, std::string indexName = {});
    LaneRef addLane(std::size_t table, std::string name, LaneKind kind = LaneKind::Boxes);
    LaneRef addSuffixLane(std::size_t table, std::string name, std::vector<std::string> symbols);
    /// A strip of positions and symbols. Returns the symbols' lane.
    LaneRef addText(std::string title, const std::vector<std::string>& labels);
    LaneRef addText() { return addText("Text", text_.labels); }

    // These hold until they are called again.
    void beginPhase(std::string title, Legend legend = {}, unsigned depth = 0);
    void explainStage(Stage stage) { trace_.phases.back().stage = stage; }
    void show(std::vector<std::size_t> tables) { step_.tables = std::move(tables); }

    // These belong to the step that the next say() closes.
    void set(CellRef cell, Cell content);
    void setInk(CellRef cell, Ink ink);
    void setSuffix(const SuffixList& list, Row row, Position position, Ink ink = Ink::None,
                   Tint tint = {});
    /// Sets the cell, and marks it as written.
    void write(CellRef cell, Cell content);
    void mark(const Mark& mark) { step_.marks.push_back(mark); }
    void read(CellRef cell) { mark({cell, Access::Read}); }
    void shade(LaneRef lane, std::size_t begin, std::size_t count, Ink ink);
    void move(CellRef from, CellRef to) { step_.moves.push_back({from, to}); }
    void count(std::size_t counter, std::uint64_t by = 1) { step_.counts[counter] += by; }
    void ask(std::string prompt, std::vector<std::string> choices, std::size_t right);
    /// Offers `right` among its neighbours from `least` to `most`, if it has any.
    void askNumber(std::string prompt, std::uint64_t right, std::uint64_t least,
                   std::uint64_t most);
    /// The same for one of `limit` positions or rows.
    void askIndex(std::string prompt, std::uint64_t right, std::uint64_t limit);

    template <typename... Values>
    void say(std::optional<std::size_t> line, fmt::format_string<const Values&...> sentence,
             const Values&... values) {
        closeStep(line, fmt::vformat(sentence, fmt::make_format_args(values...)));
    }

    /// Ends a lesson with the text's array as an index stores it: without a sentinel's row.
    void concludeWithArray(SuffixArray order);
    void setResult(LaneRef lane) { trace_.result = lane[0]; }
    void setComparePair(decltype(Trace::comparePair) compare) {
        trace_.comparePair = std::move(compare);
    }
    Trace finish() { return std::move(trace_); }

private:
    void closeStep(std::optional<std::size_t> line, std::string sentence);

    LessonText text_;
    Trace trace_;
    Board board_;
    Step step_;
};

// The lessons. All but the first need a text of at least one symbol.
void recordEmptyText(Recorder& recorder);
void recordBasics(Recorder& recorder);
void recordDoubling(Recorder& recorder);
void recordSais(Recorder& recorder);
void recordKasai(Recorder& recorder);
void recordSearch(Recorder& recorder);
void recordChunks(Recorder& recorder, std::size_t chunks);
void recordBug(Recorder& recorder, const Request& request);

} // namespace suffixscope::trace
