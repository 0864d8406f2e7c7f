#pragma once

#include "core/base/types.h"
#include "core/job/snapshot.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

// A recorded run of an algorithm, as plain values: tables of cells, and steps that change them.
// It says nothing about pixels, so the window, the slides and the terminal all show the same.
namespace suffixscope::trace {

/// What a cell stands for. Each phase's legend says what its inks mean.
enum class Ink : std::uint8_t { None, Faint, First, Second, Special, Done, Wrong };

/// Colours the start of a suffix: `first` symbols in Ink::First, then `second` in Ink::Second.
struct Tint {
    std::size_t first = 0;
    std::size_t second = 0;
    bool boxesNext = false; ///< the symbol after them, or the suffix's end, decides a comparison

    bool operator==(const Tint&) const = default;
};

struct Cell {
    std::string text{};
    Ink ink = Ink::None;
    /// The number shown, always counted from 0. In a lane of suffixes, the one to spell out.
    std::optional<std::uint64_t> value{};
    std::size_t length = SIZE_MAX; ///< of a spelt-out suffix, at most
    Tint tint{};

    bool operator==(const Cell&) const = default;
};

enum class LaneKind {
    Labels,   ///< bare text
    Boxes,    ///< an array's entries
    Starts,   ///< boxes whose values are positions, and so name suffixes
    Bands,    ///< neighbours with the same value share one label
    Suffixes, ///< spelt out from Table::symbols; lists only
    Arrows,   ///< no cells, only room for arrows; strips only, and once at most
};

struct Lane {
    std::string name;
    LaneKind kind = LaneKind::Boxes;
    std::string widest{}; ///< the longest text that any step puts in it
};

/// What stands between symbols in a line: a space if any is a word or a byte's two digits.
std::string_view separatorFor(std::span<const std::string> symbols);

/// Parallel arrays. A strip runs left to right, and a list top to bottom.
struct Table {
    std::string title;
    std::size_t length = 0;
    bool isList = false;
    std::vector<Lane> lanes{};
    std::vector<std::string> symbols{};
};

struct CellRef {
    std::size_t table = 0;
    std::size_t lane = 0;
    std::size_t index = 0;

    // The check takes the 0 in the generated comparison for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    auto operator<=>(const CellRef&) const = default;
};

struct Change {
    CellRef cell;
    Cell before;
    Cell after;
};

enum class Access { None, Read, Written };

/// Draws attention to a cell for one step.
struct Mark {
    CellRef cell;
    Access access = Access::None;
    Ink ink = Ink::None;
    Tint tint{};
};

/// A value that comes from another cell. Inside a table with a lane for it, this is an arrow.
struct Move {
    CellRef from;
    CellRef to;
};

/// Can be answered from the state before its step, and the cells that the step reads.
struct Question {
    std::string prompt;
    std::vector<std::string> choices;
    std::size_t right = 0;
};

struct Step {
    std::size_t phase = 0;
    std::optional<std::size_t> line; ///< of the pseudocode
    std::string sentence;
    std::vector<std::size_t> tables; ///< those on show, top to bottom
    std::vector<Change> changes;
    std::vector<Mark> marks;
    std::vector<Move> moves;
    std::vector<std::uint64_t> counts; ///< so far, one for each of Trace::counters
    std::optional<Question> question;
};

using Legend = std::vector<std::pair<Ink, std::string>>;

struct Phase {
    std::string title;
    std::size_t firstStep = 0;
    unsigned depth = 0; ///< of the recursion
    Legend legend;
    std::optional<Stage> stage{}; ///< of a build, that it explains
};

struct Trace {
    std::string title;
    std::vector<std::string> code;
    std::vector<std::string> counters;
    std::vector<Table> tables;
    std::vector<Phase> phases;
    std::vector<Step> steps; ///< never empty
    CellRef result;          ///< the first cell of the lane that ends up holding the answer
    /// Where set, explains in a trace of one step how two suffixes compare at the given step.
    std::function<Trace(std::size_t step, Position, Position)> comparePair;
};

/// The content of every cell. All start empty.
class Board {
public:
    const Cell& operator[](CellRef cell) const { return cells_[cell.table][cell.lane][cell.index]; }
    Cell& operator[](CellRef cell) { return cells_[cell.table][cell.lane][cell.index]; }
    bool operator==(const Board&) const = default;

    /// Makes room for the tables and lanes that are new.
    void growTo(const std::vector<Table>& tables);
    void apply(const Step& step);
    void undo(const Step& step);

private:
    std::vector<std::vector<std::vector<Cell>>> cells_;
};

/// A place in a trace, which must outlive it, and the board just after that step.
class Replay {
public:
    explicit Replay(const Trace& trace);

    const Trace& trace() const { return *trace_; }
    const Board& board() const { return board_; }
    std::size_t index() const { return index_; }
    const Step& step() const { return trace_->steps[index_]; }
    const Phase& phase() const { return trace_->phases[step().phase]; }
    bool atEnd() const { return index_ + 1 == trace_->steps.size(); }
    bool endsPhase() const { return atEnd() || trace_->steps[index_ + 1].phase != step().phase; }

    /// Applies or undoes the steps in between. Stops at the last step.
    void seek(std::size_t index);

    // Places to seek to.
    std::size_t nextPhase() const;
    /// The start of this phase, or from there, of the one before.
    std::size_t previousPhase() const;
    /// The first step after the recursive call that is running, or that the next step enters.
    std::optional<std::size_t> afterRecursion() const;

private:
    const Trace* trace_;
    Board board_;
    std::size_t index_ = 0;
};

/// Replays the trace to its end, and reads the answer off the board.
std::vector<std::uint64_t> resultOf(const Trace& trace);

} // namespace suffixscope::trace
