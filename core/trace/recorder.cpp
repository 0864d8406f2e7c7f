#include "core/trace/recorder.h"

#include "core/base/escape.h"

#include <utility>

namespace suffixscope::trace {

Recorder::Recorder(LessonText text, std::string title) : text_(std::move(text)) {
    trace_.title = std::move(title);
}

Cell Recorder::index(std::uint64_t value, Ink ink) const {
    return {std::to_string(text_.at(value)), ink, value};
}

std::string Recorder::indexes(std::span<const std::uint64_t> values, bool asArray) const {
    std::vector<std::string> items;
    for (const std::uint64_t value : values)
        items.push_back(index(value).text);
    return asArray ? listed(items, " ", " ") : listed(items);
}

void Recorder::describe(std::vector<std::string> code, std::vector<std::string> counters) {
    step_.counts.resize(counters.size());
    trace_.code = std::move(code);
    trace_.counters = std::move(counters);
}

std::size_t Recorder::addStrip(std::string title, std::size_t length, std::string indexName) {
    const std::size_t table = trace_.tables.size();
    trace_.tables.push_back({std::move(title), length});
    if (!indexName.empty()) {
        const LaneRef numbers = addLane(table, std::move(indexName), LaneKind::Labels);
        for (std::size_t entry = 0; entry < length; ++entry)
            set(numbers[entry], index(entry, Ink::Faint));
    }
    return table;
}

std::size_t Recorder::addList(std::string title, std::size_t length, std::string indexName) {
    const std::size_t table = addStrip(std::move(title), length, std::move(indexName));
    trace_.tables[table].isList = true;
    return table;
}

LaneRef Recorder::addLane(std::size_t table, std::string name, LaneKind kind) {
    trace_.tables[table].lanes.push_back({std::move(name), kind});
    board_.growTo(trace_.tables);
    return {table, trace_.tables[table].lanes.size() - 1};
}

LaneRef Recorder::addSuffixLane(std::size_t table, std::string name,
                                std::vector<std::string> symbols) {
    trace_.tables[table].symbols = std::move(symbols);
    return addLane(table, std::move(name), LaneKind::Suffixes);
}

LaneRef Recorder::addText(std::string title, const std::vector<std::string>& labels) {
    const LaneRef symbols =
        addLane(addStrip(std::move(title), labels.size(), "position"), "symbol");
    for (Position position = 0; position < labels.size(); ++position)
        set(symbols[position], {labels[position]});
    return symbols;
}

void Recorder::beginPhase(std::string title, Legend legend, unsigned depth) {
    step_.phase = trace_.phases.size();
    trace_.phases.push_back({std::move(title), stepCount(), depth, std::move(legend)});
}

void Recorder::set(CellRef cell, Cell content) {
    if (board_[cell] == content)
        return;
    std::string& widest = trace_.tables[cell.table].lanes[cell.lane].widest;
    if (printedWidth(content.text) > printedWidth(widest))
        widest = content.text;
    step_.changes.push_back({cell, board_[cell], content});
    board_[cell] = std::move(content);
}

void Recorder::setInk(CellRef cell, Ink ink) {
    Cell content = board_[cell];
    content.ink = ink;
    set(cell, std::move(content));
}

void Recorder::setSuffix(const SuffixList& list, Row row, Position position, Ink ink, Tint tint) {
    set(list.starts[row], index(position, ink));
    set(list.spelt[row],
        {.ink = ink == Ink::Faint ? ink : Ink::None, .value = position, .tint = tint});
}

void Recorder::write(CellRef cell, Cell content) {
    set(cell, std::move(content));
    mark({cell, Access::Written});
}

void Recorder::shade(LaneRef lane, std::size_t begin, std::size_t count, Ink ink) {
    const std::size_t end = std::min(begin + count, trace_.tables[lane.table].length);
    for (std::size_t entry = begin; entry < end; ++entry)
        mark({lane[entry], Access::None, ink});
}

void Recorder::ask(std::string prompt, std::vector<std::string> choices, std::size_t right) {
    step_.question = {std::move(prompt), std::move(choices), right};
}

void Recorder::askNumber(std::string prompt, std::uint64_t right, std::uint64_t least,
                         std::uint64_t most) {
    const std::uint64_t offered = std::min<std::uint64_t>(4, most - least + 1);
    if (offered < 2)
        return;
    // Varies where the right answer stands, in the same way on every run.
    const std::uint64_t place = (stepCount() * 2654435761U >> 7) % offered;
    const std::uint64_t first =
        std::clamp(right - std::min(right, place), least, most + 1 - offered);
    std::vector<std::string> choices;
    for (std::uint64_t choice = first; choice < first + offered; ++choice)
        choices.push_back(std::to_string(choice));
    ask(std::move(prompt), std::move(choices), right - first);
}

void Recorder::askIndex(std::string prompt, std::uint64_t right, std::uint64_t limit) {
    askNumber(std::move(prompt), text_.at(right), text_.at(0), text_.at(limit - 1));
}

void Recorder::closeStep(std::optional<std::size_t> line, std::string sentence) {
    step_.line = line;
    step_.sentence = std::move(sentence);
    const Step& closed = trace_.steps.emplace_back(std::exchange(step_, {}));
    step_.phase = closed.phase;
    step_.tables = closed.tables;
    step_.counts = closed.counts;
}

void Recorder::concludeWithArray(SuffixArray order) {
    const bool hadSentinel = std::erase(order, text_.length) > 0 && !text_.sentinel.empty();
    const std::vector<std::string> labels(text_.labels.begin(),
                                          text_.labels.begin() + text_.length);
    beginPhase("Result", {{Ink::Done, "in its final row"}});
    const LaneRef symbols = addText("Text", labels);
    const std::size_t table = addList("Suffix array", order.size(), "row");
    const SuffixList list{addLane(table, "start", LaneKind::Starts),
                          addSuffixLane(table, "suffix", labels)};
    for (Row row = 0; row < order.size(); ++row)
        setSuffix(list, row, order[row], Ink::Done);
    setResult(list.starts);
    show({symbols.table, table});
    say({}, "{} suffix array is {}.",
        hadSentinel ? "The sentinel’s row always comes first and is not stored, so the" : "The",
        indexes(order, true));
}

void recordEmptyText(Recorder& recorder) {
    recorder.beginPhase("An empty text");
    recorder.setResult(recorder.addLane(recorder.addStrip("Suffix array", 0), "start"));
    recorder.say({}, "An empty text has no position for a suffix to start at, so its arrays are "
                     "empty and nothing can be found in it.");
}

} // namespace suffixscope::trace
