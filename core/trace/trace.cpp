#include "core/trace/trace.h"

#include "core/base/escape.h"

#include <algorithm>

namespace suffixscope::trace {

std::string_view separatorFor(std::span<const std::string> symbols) {
    const auto isSeveral = [](const std::string& symbol) {
        return !symbol.empty() && firstCharacter(asBytes(symbol)).bytes < symbol.size();
    };
    return std::ranges::any_of(symbols, isSeveral) ? " " : "";
}

void Board::growTo(const std::vector<Table>& tables) {
    cells_.resize(tables.size());
    for (std::size_t table = 0; table < tables.size(); ++table)
        while (cells_[table].size() < tables[table].lanes.size())
            cells_[table].emplace_back(tables[table].length);
}

void Board::apply(const Step& step) {
    for (const Change& change : step.changes)
        (*this)[change.cell] = change.after;
}

void Board::undo(const Step& step) {
    std::for_each(step.changes.rbegin(), step.changes.rend(),
                  [this](const Change& change) { (*this)[change.cell] = change.before; });
}

Replay::Replay(const Trace& trace) : trace_(&trace) {
    board_.growTo(trace.tables);
    board_.apply(step());
}

void Replay::seek(std::size_t index) {
    while (index_ < index && !atEnd())
        board_.apply(trace_->steps[++index_]);
    while (index_ > index)
        board_.undo(trace_->steps[index_--]);
}

std::size_t Replay::nextPhase() const {
    const std::size_t next = step().phase + 1;
    return next < trace_->phases.size() ? trace_->phases[next].firstStep : trace_->steps.size() - 1;
}

std::size_t Replay::previousPhase() const {
    return trace_->phases[trace_->steps[index_ - (index_ > 0)].phase].firstStep;
}

std::optional<std::size_t> Replay::afterRecursion() const {
    const std::size_t ahead = trace_->steps[index_ + !atEnd()].phase;
    const unsigned depth = std::max(phase().depth, trace_->phases[ahead].depth);
    for (std::size_t later = ahead; later < trace_->phases.size(); ++later)
        if (trace_->phases[later].depth < depth)
            return trace_->phases[later].firstStep;
    return std::nullopt;
}

std::vector<std::uint64_t> resultOf(const Trace& trace) {
    Replay replay(trace);
    replay.seek(trace.steps.size());
    std::vector<std::uint64_t> values;
    for (CellRef cell = trace.result; cell.index < trace.tables[cell.table].length; ++cell.index)
        if (const std::optional<std::uint64_t>& value = replay.board()[cell].value)
            values.push_back(*value);
    return values;
}

} // namespace suffixscope::trace
