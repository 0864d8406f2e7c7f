#include "core/sorters/kasai.h"
#include "core/sorters/naive.h"
#include "core/trace/recorder.h"

namespace suffixscope::trace {
namespace {

const std::vector<std::string> kSoundProgram{"T = the text’s bytes, unsigned",
                                             "rank[i] = T[i]’s rank, from 0",
                                             "for h = 1, 2, 4, … while tied:",
                                             "  second[i] = rank[i+h],",
                                             "    or −1 past the end",
                                             "  sort by (rank, second)",
                                             "  give new ranks",
                                             "store each start in 32 bits",
                                             "return the starts, by row"};

struct PlantedBug {
    std::size_t line;
    std::string_view code;
    std::string_view effect;
    std::string_view fix;
};

PlantedBug plantedBug(Mistake mistake) {
    constexpr std::string_view kRankEndLowest = "rank “past the end” below every real rank";
    switch (mistake) {
    case Mistake::NoSentinel:
        return {4, "    or rank[(i+h) mod n]",
                "Wrapping around with no unique sentinel sorts the "
                "text’s rotations, so a short suffix is judged by symbols that are not part of it",
                kRankEndLowest};
    case Mistake::DollarSentinel:
        return {0, "T = the bytes, then a ‘$’",
                "A real ‘$’ is byte 36, so it is no sentinel in a "
                "text with a space, a line end or a ‘$’ of its own",
                "let the end sort below every byte"};
    case Mistake::EndLikeSymbol:
        return {4, "    or 0 past the end",
                "0 is also the smallest real rank, so a suffix that has "
                "ended stays tied with one that goes on with the smallest symbols",
                kRankEndLowest};
    case Mistake::EndSortsLast:
        return {4, "    or ∞ past the end",
                "An end that ranks highest puts each suffix after its "
                "own extensions, where a search does not look",
                kRankEndLowest};
    case Mistake::TooFewRounds:
        return {2, "for every round but the last:",
                "One round too few compares only half as far as "
                "is needed, and leaves the longest repeats in text order",
                "go on until all ranks differ"};
    case Mistake::SignedBytes:
        return {0, "T = the text, as signed char",
                "A signed char makes the bytes from 80 to FF "
                "negative, so they sort before all of ASCII",
                "compare bytes as unsigned"};
    case Mistake::NarrowIntegers:
        return {7, "store each start in 8 bits",
                "A signed 8-bit entry wraps after 127, just as a "
                "signed 32-bit one does in a text of more than 2 GiB",
                "choose the entries’ width from the text’s length"};
    case Mistake::OneBased:
        return {8, "return each start + 1, by row",
                "The order is right, but every entry is 1 too "
                "large for a reader that counts from 0",
                "count positions from 0"};
    case Mistake::ReturnsRanks:
        return {8, "return the ranks, by start",
                "The ranks give each position’s row, which is the "
                "inverse of what a suffix array gives",
                "return each row’s position"};
    case Mistake::CodePoints:
        return {0, "T = the text’s characters",
                "Characters sort in the same order as their UTF-8 "
                "bytes, but they are fewer, so the positions differ",
                "index what the reader indexes, the bytes"};
    }
    return {};
}

class BugLesson {
    enum Counter : std::size_t { RowsChecked };

public:
    BugLesson(Recorder& recorder, const Request& request)
        : out_(recorder), text_(recorder.text()), bug_(plantedBug(request.mistake)),
          found_(faultyArray(request)), right_(sortNaively(text_.symbols)) {}

    void run() {
        std::vector<std::string> code = kSoundProgram;
        code[bug_.line] = bug_.code;
        out_.describe(code, {"Rows checked"});
        showOutput();
        beginPhase("Checking the rows");
        Row row = 0;
        while (row < found_.size() && check(row))
            ++row;
        if (row == found_.size() && row < right_.size())
            out_.say({}, "The array ends after {}, but the text has {} bytes.", counted(row, "row"),
                     right_.size());
        explain();
    }

private:
    void beginPhase(const std::string& title) {
        out_.beginPhase(
            title, {{Ink::First, "shared start"}, {Ink::Done, "passes"}, {Ink::Wrong, "wrong"}});
    }

    void setFound(const SuffixList& list, Row row, Ink ink) {
        if (row < found_.size() && found_[row] < text_.length)
            return out_.setSuffix(list, row, found_[row], ink);
        const bool missing = row >= found_.size();
        out_.set(list.starts[row],
                 {missing ? "–" : std::to_string(std::int64_t(text_.at(found_[row]))), ink});
        out_.set(list.spelt[row], {missing ? "no entry" : "outside", Ink::Faint});
    }

    void showOutput() {
        beginPhase("The program’s array");
        symbols_ = out_.addText("Text, as bytes", text_.labels);
        const std::size_t table = out_.addList("What the program returned", found_.size(), "row");
        list_ = {out_.addLane(table, "start", LaneKind::Starts),
                 out_.addSuffixLane(table, "suffix", text_.labels)};
        for (Row row = 0; row < found_.size(); ++row)
            setFound(list_, row, Ink::None);
        out_.show({symbols_.table, table});
        out_.say({},
                 "One line of this prefix-doubling program is wrong, and this is the array "
                 "that it has just returned for the text’s {}.",
                 counted(text_.length, "byte"));
    }

    bool check(Row row) {
        const Position start = found_[row];
        out_.count(RowsChecked);
        out_.read(list_.starts[row]);
        if (start >= text_.length) {
            setFound(list_, row, Ink::Wrong);
            out_.say({}, "Row {} holds {}, but the text’s positions run from {} to {}.",
                     text_.at(row), out_[list_.starts[row]].text, text_.at(0),
                     text_.at(text_.length - 1));
            return false;
        }
        if (row == 0) {
            setFound(list_, row, Ink::Done);
            out_.say({},
                     "A right array holds every position once, each suffix larger than the one "
                     "above, so check from the top: {} is a position of the text.",
                     text_.at(start));
            return true;
        }
        const Position above = found_[row - 1];
        out_.read(list_.starts[row - 1]);
        if (above == start) {
            setFound(list_, row, Ink::Wrong);
            out_.say({}, "Row {} holds suffix {} a second time.", text_.at(row), text_.at(start));
            return false;
        }
        const bool ordered = std::ranges::find(right_, above) < std::ranges::find(right_, start);
        setFound(list_, row, ordered ? Ink::Done : Ink::Wrong);
        for (const Row compared : {row - 1, row})
            out_.mark({.cell = list_.spelt[compared],
                       .tint = {sharedLength(text_.symbols, above, start), 0, true}});
        out_.ask(fmt::format("Are rows {} and {} in order?", text_.at(row - 1), text_.at(row)),
                 {"Yes", "No"}, !ordered);
        out_.say({}, "Rows {} and {} are {}, because {}.", text_.at(row - 1), text_.at(row),
                 ordered ? "in order" : "the wrong way round",
                 ordered ? text_.whyBefore(above, start) : text_.whyBefore(start, above));
        return ordered;
    }

    void explain() {
        out_.beginPhase("The cause", {{Ink::Done, "right"}, {Ink::Wrong, "wrong"}});
        const std::size_t table =
            out_.addList("Returned, beside the right array", right_.size(), "row");
        const LaneRef expected = out_.addLane(table, "right");
        const SuffixList list{out_.addLane(table, "returned", LaneKind::Starts),
                              out_.addSuffixLane(table, "returned suffix", text_.labels)};
        std::vector<Row> wrong;
        for (Row row = 0; row < right_.size(); ++row) {
            const bool same = row < found_.size() && found_[row] == right_[row];
            out_.set(expected[row], out_.index(right_[row], Ink::Done));
            setFound(list, row, same ? Ink::None : Ink::Wrong);
            if (!same)
                wrong.push_back(row);
        }
        out_.setResult(expected);
        out_.show({symbols_.table, table});
        const auto focus = [&] { out_.mark({list.starts[wrong.empty() ? 0 : wrong.front()]}); };
        focus();
        if (wrong.empty())
            out_.say({}, "On this text the mistake does no harm, which is how it gets past tests; "
                         "the lesson’s own example makes it fail.");
        else
            out_.say({}, "Against a sound builder’s array, {} of the {} rows {}.", wrong.size(),
                     right_.size(), wrong.size() == 1 ? "differs" : "differ");
        focus();
        out_.askNumber("Which line of the program is wrong?", bug_.line + 1, 1,
                       kSoundProgram.size());
        out_.say(bug_.line, "{}.", bug_.effect);
        focus();
        const std::string& sound = kSoundProgram[bug_.line];
        out_.say(bug_.line, "To mend it, {}: line {} should read “{}”.", bug_.fix, bug_.line + 1,
                 sound.substr(sound.find_first_not_of(' ')));
    }

    Recorder& out_;
    const LessonText& text_;
    PlantedBug bug_;
    SuffixArray found_;
    SuffixArray right_;
    LaneRef symbols_;
    SuffixList list_;
};

} // namespace

SuffixArray faultyArray(const Request& request) {
    const Bytes text = asBytes(request.text);
    const std::vector<Symbol> symbols(text.begin(), text.end());
    const std::vector<std::uint64_t> lcp = kasaiLcp(symbols, sortNaively(symbols));
    // After r rounds 2^r symbols are compared, and that has to exceed the longest repeat.
    const unsigned needed = lcp.empty() ? 0 : std::bit_width(std::ranges::max(lcp));
    return buildWith(request.mistake, text, needed - (needed > 0));
}

void recordBug(Recorder& recorder, const Request& request) {
    BugLesson(recorder, request).run();
}

} // namespace suffixscope::trace
