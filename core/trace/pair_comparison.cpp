#include "core/trace/pair_comparison.h"

#include "core/base/error.h"

namespace suffixscope::trace {

Trace comparePair(const LessonText& text, const DoublingRound& round, Position a, Position b) {
    const std::size_t n = text.symbols.size();
    const std::size_t half = round.length;
    if (a == b || std::max(a, b) >= n)
        throw Error(ErrorKind::Refused, "Pick two different suffixes of the text.");
    if (std::pair(round.ranks[b], round.second(b)) < std::pair(round.ranks[a], round.second(a)))
        std::swap(a, b);

    Recorder out(text, "Prefix doubling");
    out.beginPhase(
        fmt::format("Suffixes {} and {} at h = {}", text.at(a), text.at(b), half),
        {{Ink::First, "first half"}, {Ink::Second, "second half"}, {Ink::Faint, "past the end"}});
    const std::size_t shared = sharedLength(text.symbols, a, b);
    std::vector<std::size_t> tables;
    for (const Position start : {a, b}) {
        const std::size_t table = out.addStrip(
            fmt::format("Suffix {}, with the pair {}", text.at(start), round.pairText(start)),
            2 * half);
        const LaneRef positions = out.addLane(table, "position", LaneKind::Labels);
        const LaneRef symbols = out.addLane(table, "symbol");
        const LaneRef ranks = out.addLane(table, "rank", LaneKind::Bands);
        for (std::size_t offset = 0; offset < 2 * half; ++offset) {
            const bool first = offset < half;
            const Ink ink = first ? Ink::First : Ink::Second;
            const Position at = start + offset;
            out.set(positions[offset], out.index(at, Ink::Faint));
            out.set(symbols[offset], at < n ? Cell{text.labels[at], ink} : Cell{"–", Ink::Faint});
            out.set(ranks[offset],
                    {std::to_string(first ? round.ranks[start] : round.second(start)), ink, first});
        }
        out.mark({symbols[std::min(shared, 2 * half - 1)],
                  shared < 2 * half ? Access::Read : Access::None});
        tables.push_back(table);
    }
    out.show(tables);

    if (round.ranks[a] != round.ranks[b])
        out.say({},
                "Suffix {} wins on the first half, rank {} against {}, so the second does not "
                "matter: {}.",
                text.at(a), round.ranks[a], round.ranks[b], text.whyBefore(a, b));
    else if (round.second(a) == round.second(b))
        out.say({},
                "Both halves tie, since both suffixes start with {}, so a later round must "
                "decide.",
                text.quote(a, 2 * half));
    else if (round.second(a) == 0)
        out.say({},
                "The first halves tie at rank {}, and suffix {} wins because its second half "
                "lies past the end, which ranks 0, below the other’s {}.",
                round.ranks[a], text.at(a), round.second(b));
    else
        out.say({},
                "The first halves tie at rank {}, and suffix {} wins on the second, rank {} "
                "against {}: {}.",
                round.ranks[a], text.at(a), round.second(a), round.second(b), text.whyBefore(a, b));
    return out.finish();
}

} // namespace suffixscope::trace
