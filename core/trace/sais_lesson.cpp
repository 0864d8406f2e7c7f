#include "core/sorters/plain_sais.h"
#include "core/trace/recorder.h"

#include <utility>

namespace suffixscope::trace {
namespace {

class SaisLesson : public SaisObserver {
    enum Line : std::size_t {
        Classify,
        FindLms,
        Buckets,
        FirstInduce,
        Name,
        Reduce,
        Recurse,
        ReadOff,
        LastInduce,
        Seed = 11,
        InduceL = 13,
        InduceS = 15,
    };
    enum Counter : std::size_t { Levels, Types, Placements, Names };

    /// One call of the recursion.
    struct Level {
        std::vector<Symbol> symbols;
        std::vector<std::string> labels; ///< a hidden sentinel's is blank
        std::vector<bool> isS{};
        std::vector<Position> lms{};
        std::vector<Row> starts{};
        std::vector<Position> sortedLms{}; ///< by their substrings
        SaisPass pass = SaisPass::Substrings;
        std::size_t namedCount = 0;
        LaneRef text{}, types{}, pointers{}, entries{}, names{}, reduced{}, origins{};
        SuffixList substrings{};
    };

public:
    explicit SaisLesson(Recorder& recorder) : out_(recorder), text_(recorder.text()) {}

    void run() {
        out_.describe({"mark each suffix L or S", "LMS: an S just after an L", "count the buckets",
                       "induce(LMS, in text order)", "name the LMS substrings",
                       "R = the names, in text order", "if names repeat: SA-IS(R)",
                       "else read R’s order off", "induce(LMS, in R’s order)", "",
                       "induce(seeds):", "  seeds go to bucket tails",
                       "  left to right, at suffix j:", "    if j−1 is L: to its head",
                       "  right to left, at suffix j:", "    if j−1 is S: to its tail"},
                      {"Levels", "Types found", "Placements", "Names given"});
        out_.concludeWithArray(sortByPlainSais(Symbols(text_.symbols).first(text_.length), *this));
    }

    void entered(Symbols symbols) {
        std::vector<std::string> labels = levels_.empty() ? text_.labels : numerals(symbols);
        labels.resize(symbols.size());
        levels_.push_back(
            {{symbols.begin(), symbols.end()}, labels, std::vector<bool>(symbols.size())});
        beginPhase("L and S types");
        level().text =
            out_.addText(depth() == 0 ? "Text" : fmt::format("Text at level {}", depth()), labels);
        level().types = out_.addLane(level().text.table, "type");
        out_.show({level().text.table});
        out_.count(Levels);
        if (depth() > 0)
            out_.say(Classify,
                     "Step into the recursion: the reduced string of {} is now the text, "
                     "and its last name, 0, is its sentinel.",
                     counted(size(), "name"));
        else
            out_.say(Classify, "SA-IS sorts a few suffixes and derives the rest; first, from the "
                               "right, it marks each suffix S if it is smaller than the next one, "
                               "and L if it is larger.");
    }

    void classified(Position at, bool isS) {
        level().isS[at] = isS;
        out_.write(level().types[at], {isS ? "S" : "L", inkOf(at)});
        out_.read(level().text[at]);
        out_.count(Types);
        if (at + 1 == size())
            return out_.say(
                Classify, "Suffix {} is {}, the smallest of all, and is S by definition.",
                text_.at(at),
                level().labels[at].empty() ? "the empty suffix at the end" : "the sentinel alone");
        out_.read(level().text[at + 1]);
        out_.ask(fmt::format("Is suffix {} L or S?", text_.at(at)), {"L", "S"}, isS);
        if (level().symbols[at] == level().symbols[at + 1])
            out_.say(Classify,
                     "Suffix {} starts with {} as the next one does, so the same later "
                     "symbol decides for both, and it is {} too.",
                     text_.at(at), quote(at), isS ? "S" : "L");
        else
            out_.say(Classify, "Suffix {} is {}, because {} is {} than {} after it.", text_.at(at),
                     isS ? "S" : "L", quote(at), isS ? "smaller" : "larger", quote(at + 1));
    }

    void foundLms(std::span<const Position> positions) {
        beginPhase("LMS positions and buckets");
        level().lms.assign(positions.begin(), positions.end());
        for (const Position at : positions)
            out_.write(level().types[at], {"S*", Ink::Special});
        out_.askNumber("How many S suffixes come just after an L?", positions.size(), 1, size());
        out_.say(FindLms, "An S just after an L is a leftmost S, or LMS, written S*: here {} {}.",
                 positions.size() == 1 ? "only position" : "positions", out_.indexes(positions));
        const Position first = positions.front();
        if (positions.size() == 1)
            return;
        out_.shade(level().text, first, substringLength(first), Ink::Special);
        out_.say(FindLms,
                 "An LMS substring runs from one LMS position to the next, both included, "
                 "as this one does from {} to {}.",
                 text_.at(first), text_.at(positions[1]));
    }

    void foundBuckets(std::span<const Row> starts) {
        Level& own = level();
        own.starts.assign(starts.begin(), starts.end());
        const std::size_t table = out_.addStrip("Suffix array", size(), "row");
        const LaneRef buckets = out_.addLane(table, "bucket", LaneKind::Bands);
        own.pointers = out_.addLane(table, "pointer", LaneKind::Labels);
        own.entries = out_.addLane(table, "suffix", LaneKind::Starts);
        out_.addLane(table, "", LaneKind::Arrows);
        std::vector<Row> next = own.starts;
        for (Position at = 0; at < size(); ++at)
            out_.set(buckets[next[own.symbols[at]]++],
                     {own.labels[at], Ink::None, own.symbols[at]});
        resetPointers(true, true);
        out_.show({own.text.table, table});
        out_.say(Buckets,
                 "Counting gives {} buckets, one for the suffixes that start with each symbol; in "
                 "a bucket the L suffixes are the "
                 "smaller ones and fill from the head ▶, and the S suffixes from the tail ◀.",
                 starts.size() - 1);
    }

    void passBegan(SaisPass pass) {
        level().pass = pass;
        beginPassPhase("Seeds");
        for (Row row = 0; row < size(); ++row)
            out_.set(level().entries[row], {});
        resetPointers(false, true);
        out_.show({level().text.table, level().entries.table});
        if (pass == SaisPass::Substrings)
            out_.say(FirstInduce, "The first pass sorts only the LMS substrings, and for that the "
                                  "LMS suffixes may be seeded into their buckets in any order.");
        else
            out_.say(
                LastInduce,
                "The final pass starts from an empty array and seeds the LMS "
                "suffixes in their true order, largest first, so all that it induces is right.");
    }

    void seeded(Position at, Row row) {
        out_.read(level().text[at]);
        out_.move(level().text[at], level().entries[row]);
        out_.askIndex(fmt::format("Which row does LMS suffix {} go to?", text_.at(at)), row,
                      size());
        place(at, row, false);
        out_.say(Seed,
                 "LMS suffix {} starts with {}, so it goes to the tail of that bucket, row {}.",
                 text_.at(at), quote(at), text_.at(row));
    }

    void scanBegan(bool inducesS) {
        beginPassPhase(inducesS ? "Induce S" : "Induce L");
        resetPointers(!inducesS, inducesS);
        if (!inducesS)
            return out_.say(InduceL - 1,
                            "Scan left to right: an L suffix is larger than the suffix "
                            "after it, so it can be placed once that one is met; rows "
                            "with no L before their suffix are passed over.");
        for (Row row = 1; row < size(); ++row)
            if (out_[level().entries[row]].ink == Ink::Special)
                out_.setInk(level().entries[row], Ink::Faint);
        out_.say(InduceS - 1,
                 "Reset the tails and scan right to left: an S suffix is smaller than "
                 "the suffix after it, so {}.",
                 std::ranges::count(level().isS, true) == 1
                     ? "it would be placed now, but here only the last suffix is S"
                     : "each is placed once that one is met, writing over any old seed");
    }

    void induced(Row from, Position at, Row to) {
        const bool isS = level().isS[at];
        const std::optional<Position> seed = out_[level().entries[to]].value;
        out_.read(level().entries[from]);
        out_.read(level().text[at]);
        out_.read(level().types[at]);
        out_.move(level().entries[from], level().entries[to]);
        out_.askIndex(fmt::format("Row {} holds suffix {}. Which row does suffix {} go to?",
                                  text_.at(from), text_.at(at + 1), text_.at(at)),
                      to, size());
        place(at, to, !isS);
        out_.say(isS ? InduceS : InduceL,
                 "Row {} holds suffix {}, and suffix {} before it is {} and starts with {}, so it "
                 "goes to the {} of that bucket, row {}{}.",
                 text_.at(from), text_.at(at + 1), text_.at(at), isS ? "S" : "L", quote(at),
                 isS ? "tail" : "head", text_.at(to), seed ? ", over an old seed" : "");
    }

    void sortedSubstrings(std::span<const Position> sorted) {
        Level& own = level();
        beginPhase("Naming");
        own.sortedLms.assign(sorted.begin(), sorted.end());
        for (Row row = 0; row < size(); ++row)
            if (out_[own.entries[row]].ink == Ink::Special)
                out_.read(own.entries[row]);
        out_.say(Name,
                 "The array may not be right yet, but it holds the LMS positions in the order "
                 "of their substrings: {}.",
                 out_.indexes(sorted));
        const std::size_t table = out_.addList("LMS substrings, sorted", sorted.size());
        own.substrings.starts = out_.addLane(table, "start", LaneKind::Starts);
        own.names = out_.addLane(table, "name");
        own.substrings.spelt = out_.addSuffixLane(table, "substring", own.labels);
        for (Row row = 0; row < sorted.size(); ++row) {
            out_.set(own.substrings.starts[row], out_.index(sorted[row], Ink::Special));
            out_.set(own.substrings.spelt[row],
                     {.value = sorted[row], .length = substringLength(sorted[row])});
        }
        out_.show({own.text.table, table});
    }

    void named(Position at, Symbol name) {
        Level& own = level();
        const Row row = own.namedCount++;
        out_.write(own.names[row], number(name));
        out_.read(own.substrings.starts[row]);
        out_.shade(own.text, at, substringLength(at), Ink::Special);
        out_.count(Names);
        if (row == 0)
            return out_.say(Name,
                            "Each different substring gets a number as its name, and the "
                            "smallest, at {}, gets 0.",
                            text_.at(at));
        out_.read(own.substrings.starts[row - 1]);
        out_.askNumber(fmt::format("Which name does the substring at {} get?", text_.at(at)), name,
                       0, row);
        const Position above = own.sortedLms[row - 1];
        const bool isExtended = substringLength(above) > substringLength(at) &&
                                sharedLength(own.symbols, at, above) >= substringLength(at);
        const bool tied = out_[own.names[row - 1]].value == name;
        out_.say(Name, "The substring at {} {} the one at {} above it{}, so {} {}.", text_.at(at),
                 tied ? "equals" : "differs from", text_.at(above),
                 isExtended ? ", which sorts first since it is L where this one ends in an S" : "",
                 tied ? "they are tied and share the name" : "it gets the next name,", name);
    }

    void reduced(Symbols names, bool recurses) {
        Level& own = level();
        beginPhase("The reduced string");
        const std::size_t table = out_.addStrip("Reduced string R", names.size(), "position in R");
        own.reduced = out_.addLane(table, "name");
        own.origins = out_.addLane(table, "LMS position", LaneKind::Starts);
        for (Position at = 0; at < names.size(); ++at) {
            out_.set(own.reduced[at], number(names[at]));
            out_.set(own.origins[at], out_.index(own.lms[at], Ink::Special));
            out_.move(own.types[own.lms[at]], own.origins[at]);
        }
        out_.show({own.text.table, table});
        out_.say(Reduce,
                 "In text order the names spell the reduced string {}, at most half as "
                 "long, whose suffixes sort as the LMS suffixes do.",
                 listed(numerals(names), " ", " "));
        out_.ask("Does the reduced string need a recursive call?", {"Yes", "No"}, !recurses);
        if (recurses)
            out_.say(Recurse,
                     "It has only {} for {} places, so names alone do not give the order, "
                     "and SA-IS calls itself on it.",
                     counted(std::ranges::max(names) + 1, "different name"), names.size());
        else
            out_.say(ReadOff, "No name repeats, so each name is already its suffix’s rank and no "
                              "recursion is needed.");
    }

    void sortedLms(const SuffixArray& ofReduced, std::span<const Position> positions) {
        const bool returned = std::exchange(justLeft_, false);
        beginPhase("The order of the LMS suffixes");
        const std::size_t table = out_.addStrip("Suffix array of R", positions.size(), "row");
        const LaneRef suffixes = out_.addLane(table, "position in R");
        const LaneRef origins = out_.addLane(table, "LMS position", LaneKind::Starts);
        for (Row row = 0; row < positions.size(); ++row)
            out_.set(suffixes[row], out_.index(ofReduced[row]));
        out_.show({level().text.table, level().reduced.table, table});
        out_.say(returned ? Recurse : ReadOff, "{} the reduced string’s suffix array, {}.",
                 returned ? "Step out of the recursion with"
                          : "Listing the positions by name gives",
                 out_.indexes(ofReduced, true));
        for (Row row = 0; row < positions.size(); ++row) {
            out_.write(origins[row], out_.index(positions[row], Ink::Special));
            out_.move(level().origins[ofReduced[row]], origins[row]);
        }
        out_.say(LastInduce,
                 "Each position in R stands for an LMS position, so the true order of "
                 "the LMS suffixes is {}.",
                 out_.indexes(positions));
    }

    void left(const SuffixArray& order) {
        resetPointers(false, false);
        out_.say(LastInduce,
                 "Every row is filled from seeds in the right order, so this {} sorted: {}.",
                 depth() == 0 ? "text’s suffixes are" : "reduced string’s suffixes are",
                 out_.indexes(order, true));
        levels_.pop_back();
        justLeft_ = true;
    }

private:
    static std::vector<std::string> numerals(Symbols symbols) {
        std::vector<std::string> labels;
        for (const Symbol symbol : symbols)
            labels.push_back(std::to_string(symbol));
        return labels;
    }

    Level& level() { return levels_.back(); }
    unsigned depth() const { return levels_.size() - 1; }
    std::size_t size() { return level().symbols.size(); }
    std::string quote(Position at) { return depth() == 0 ? text_.quote(at) : level().labels[at]; }

    Ink inkOf(Position at) {
        return std::ranges::binary_search(level().lms, at) ? Ink::Special
               : level().isS[at]                           ? Ink::First
                                                           : Ink::Second;
    }

    std::size_t substringLength(Position at) {
        const auto next = std::ranges::upper_bound(level().lms, at);
        return next == level().lms.end() ? 1 : *next - at + 1;
    }

    void beginPhase(const std::string& title) {
        out_.beginPhase(depth() == 0 ? title
                                     : fmt::format("Recursion level {}: {}", depth(), title),
                        {{Ink::Second, "L: larger than the next suffix"},
                         {Ink::First, "S: smaller"},
                         {Ink::Special, "LMS"},
                         {Ink::Faint, "old seed"}},
                        depth());
    }

    void beginPassPhase(std::string_view title) {
        beginPhase(fmt::format("{}, {} pass", title,
                               level().pass == SaisPass::Substrings ? "first" : "final"));
    }

    void resetPointers(bool heads, bool tails) {
        const auto isStart = [this](Row row) {
            return std::ranges::binary_search(level().starts, row);
        };
        for (Row row = 0; row < size(); ++row)
            out_.set(level().pointers[row], {std::string(heads && isStart(row) ? "▶" : "") +
                                             (tails && isStart(row + 1) ? "◀" : "")});
    }

    void place(Position at, Row row, bool atHead) {
        Level& own = level();
        out_.write(own.entries[row], out_.index(at, inkOf(at)));
        out_.count(Placements);
        out_.set(own.pointers[row], {});
        const Row next = atHead ? row + 1 : row - 1;
        if (next >= own.starts[own.symbols[at]] && next < own.starts[own.symbols[at] + 1]) {
            out_.set(own.pointers[next], {atHead ? "▶" : "◀"});
            out_.move(own.pointers[row], own.pointers[next]);
        }
    }

    Recorder& out_;
    const LessonText& text_;
    std::vector<Level> levels_;
    bool justLeft_ = false;
};

} // namespace

void recordSais(Recorder& recorder) {
    SaisLesson(recorder).run();
}

} // namespace suffixscope::trace
