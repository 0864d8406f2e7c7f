#include "core/trace/print.h"

#include "core/base/escape.h"

#include <fmt/format.h>

#include <algorithm>

namespace suffixscope::trace {
namespace {

using Grid = std::vector<std::vector<std::string>>;

std::string spellOut(const Table& table, const Cell& cell, Position start) {
    constexpr std::size_t kMostShown = 40;
    const std::size_t length = std::min(cell.length, table.symbols.size() - start);
    const auto first = table.symbols.begin() + start;
    return fmt::format(
        "{}{}", fmt::join(first, first + std::min(length, kMostShown), separatorFor(table.symbols)),
        length > kMostShown ? "…" : "");
}

std::string printCell(const Replay& replay, CellRef at) {
    const Table& table = replay.trace().tables[at.table];
    const Cell& cell = replay.board()[at];
    const LaneKind kind = table.lanes[at.lane].kind;
    if (kind == LaneKind::Suffixes)
        return cell.value ? spellOut(table, cell, *cell.value) : cell.text;
    Access access = Access::None;
    for (const Mark& mark : replay.step().marks)
        if (mark.cell == at)
            access = std::max(access, mark.access);
    const auto side = static_cast<std::size_t>(access);
    return " (["[side] + (cell.text.empty() && kind != LaneKind::Labels ? "·" : cell.text) +
           " )]"[side];
}

/// The last column is left as it is where `ragged`; the others are padded to one width.
std::string printGrid(const Grid& grid, bool ragged) {
    std::vector<std::size_t> widths(grid.front().size());
    for (const auto& line : grid)
        for (std::size_t column = 0; column < line.size(); ++column)
            widths[column] = std::max(widths[column], printedWidth(line[column]));
    std::string text;
    for (const auto& line : grid) {
        text += "    ";
        for (std::size_t column = 0; column < line.size(); ++column) {
            const bool padded = !ragged || column + 1 < line.size();
            text.append(padded ? widths[column] - printedWidth(line[column]) : 0, ' ');
            text += line[column] + (ragged || column == 0 ? " " : "");
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

/// Entries from `begin` up to `end`, each lane after its name.
std::string printPiece(const Replay& replay, std::size_t index, std::size_t begin,
                       std::size_t end) {
    const Table& table = replay.trace().tables[index];
    Grid grid(table.isList ? end - begin + 1 : 0);
    for (std::size_t lane = 0; lane < table.lanes.size(); ++lane) {
        if (table.lanes[lane].kind == LaneKind::Arrows)
            continue;
        (table.isList ? grid.front() : grid.emplace_back()).push_back(table.lanes[lane].name);
        for (std::size_t entry = begin; entry < end; ++entry)
            (table.isList ? grid[entry - begin + 1] : grid.back())
                .push_back(printCell(replay, {index, lane, entry}));
    }
    return printGrid(grid, table.isList);
}

} // namespace

std::string printTables(const Replay& replay) {
    constexpr std::size_t kColumns = 84;
    std::string text;
    for (const std::size_t index : replay.step().tables) {
        const Table& table = replay.trace().tables[index];
        std::size_t width = 1;
        for (const Lane& lane : table.lanes)
            width = std::max(width, printedWidth(lane.widest));
        const std::size_t perLine =
            table.isList ? table.length : std::max<std::size_t>(kColumns / (width + 2), 1);
        text += fmt::format("  {}\n", table.title);
        for (std::size_t begin = 0; begin < table.length; begin += perLine)
            text += (begin > 0 ? "\n" : "") +
                    printPiece(replay, index, begin, std::min(begin + perLine, table.length));
    }
    return text;
}

} // namespace suffixscope::trace
