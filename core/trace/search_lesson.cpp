#include "core/query/bounds.h"
#include "core/sorters/plain_sais.h"
#include "core/trace/recorder.h"

#include <utility>

namespace suffixscope::trace {
namespace {

class SearchLesson {
    enum Line : std::size_t { Open, Middle = 2, Smaller, Larger, Match, First = 6, Last, Report };
    enum Counter : std::size_t { Probes, Comparisons };

public:
    explicit SearchLesson(Recorder& recorder)
        : out_(recorder), text_(recorder.text()), order_(sortByPlainSais(text_.symbols)) {}

    void run() {
        out_.describe({"all rows are open",
                       "until a row matches, or none is open:", "  compare the middle open row",
                       "  smaller: close it and all above", "  larger: close it and all below",
                       "if a row matched, halve likewise:", "  above it, for the first match",
                       "  below it, for the last match", "report the starts of those rows"},
                      {"Rows probed", "Symbol comparisons"});
        if (text_.pattern.empty()) {
            out_.beginPhase("No pattern");
            const LaneRef symbols = out_.addText();
            out_.show({symbols.table});
            out_.setResult(symbols);
            return out_.say({}, "Give a pattern to search this text for.");
        }
        introduce();
        conclude(findRange({0, order_.size()},
                           [this](RowRange open, Row middle) { return probe(open, middle); }));
    }

private:
    void beginPhase(const std::string& title) {
        out_.beginPhase(title, {{Ink::First, "equal to the pattern"},
                                {Ink::Done, "match"},
                                {Ink::Faint, "ruled out"}});
    }

    void introduce() {
        beginPhase("Finding a match");
        pattern_ = out_.addLane(out_.addStrip("Pattern", text_.pattern.size()), "symbol");
        for (std::size_t offset = 0; offset < text_.pattern.size(); ++offset)
            out_.set(pattern_[offset], {text_.patternLabels[offset]});
        const std::size_t table = out_.addList("Suffix array", order_.size(), "row");
        bounds_ = out_.addLane(table, "", LaneKind::Labels);
        list_ = {out_.addLane(table, "start", LaneKind::Starts),
                 out_.addSuffixLane(table, "suffix", text_.labels)};
        for (Row row = 0; row < order_.size(); ++row)
            out_.setSuffix(list_, row, order_[row]);
        out_.show({pattern_.table, table});
        out_.say(Open, "Wherever the pattern occurs, a suffix starts with it, and such suffixes "
                       "stand together in the array, so halving the rows finds them all.");
    }

    std::strong_ordering probe(RowRange open, Row middle) {
        const bool isFirstMatch = !match_;
        const bool above = match_ && middle < *match_;
        if (match_ && std::exchange(searchesAbove_, above) != above)
            beginPhase(above ? "Finding the first match" : "Finding the last match");
        pick(open, middle, isFirstMatch ? Middle : above ? First : Last);

        const Symbols pattern = text_.pattern;
        const Symbols suffix = Symbols(text_.symbols).subspan(order_[middle]);
        const std::size_t shared = std::ranges::mismatch(pattern, suffix).in1 - pattern.begin();
        const bool matches = shared == pattern.size();
        const bool ends = shared == suffix.size();
        const bool smaller = !matches && (ends || suffix[shared] < pattern[shared]);
        out_.count(Probes);
        out_.count(Comparisons, shared + (!matches && !ends));
        out_.read(list_.starts[middle]);
        out_.mark({.cell = list_.spelt[middle], .tint = {shared, 0, !matches}});
        out_.shade(pattern_, 0, shared, Ink::First);
        out_.ask(fmt::format("How does the suffix in row {} compare with the pattern?",
                             text_.at(middle)),
                 {"Smaller", "Starts with it", "Larger"},
                 matches   ? 1
                 : smaller ? 0
                           : 2);
        if (matches) {
            const Row other = match_.value_or(middle);
            paint({std::min(middle, other), std::max(middle, other) + 1}, Ink::Done);
            match_ = other;
            out_.say(isFirstMatch ? Match
                     : above      ? First
                                  : Last,
                     "Row {} starts with the whole pattern, so {}.", text_.at(middle),
                     isFirstMatch
                         ? "it is a match, and any others are next to it, above or below"
                         : fmt::format("every row from it to row {} is a match", text_.at(other)));
            return std::strong_ordering::equal;
        }
        out_.mark({pattern_[shared], Access::None, Ink::None, {0, 0, true}});
        paint(smaller ? RowRange{open.begin, middle + 1} : RowRange{middle, open.end}, Ink::Faint);
        out_.say(smaller ? Smaller : Larger,
                 "{} suffix {} {} the pattern has ‘{}’, so row {} and all {} it are too {}.",
                 shared == 0 ? "At once,"
                             : fmt::format("After {},", text_.quote(order_[middle], shared)),
                 text_.at(order_[middle]),
                 ends ? "ends where"
                      : fmt::format("has {} where", text_.quote(order_[middle] + shared)),
                 text_.patternLabels[shared], text_.at(middle), smaller ? "above" : "below",
                 smaller ? "small" : "large");
        return smaller ? std::strong_ordering::less : std::strong_ordering::greater;
    }

    void pick(RowRange open, Row middle, Line line) {
        clearBounds();
        out_.set(bounds_[open.begin], {"low"});
        out_.set(bounds_[open.end - 1], {"high"});
        out_.set(bounds_[middle], {"mid ▶"});
        out_.read(list_.starts[middle]);
        const std::string rows =
            open.size() == 1
                ? fmt::format("Only row {} is", text_.at(middle))
                : fmt::format("Rows {} to {} are", text_.at(open.begin), text_.at(open.end - 1));
        out_.say(line, "{} open{}, so probe {}.", rows,
                 line == Middle  ? ""
                 : line == First ? " above the matches"
                                 : " below the matches",
                 open.size() == 1 ? "it" : fmt::format("the middle one, row {}", text_.at(middle)));
    }

    void clearBounds() {
        for (Row row = 0; row < order_.size(); ++row)
            out_.set(bounds_[row], {});
    }

    void paint(RowRange rows, Ink ink) {
        for (Row row = rows.begin; row < rows.end; ++row)
            out_.setSuffix(list_, row, order_[row], ink,
                           {ink == Ink::Done ? text_.pattern.size() : 0});
    }

    void conclude(RowRange found) {
        beginPhase("Result");
        clearBounds();
        SuffixArray hits(order_.begin() + found.begin, order_.begin() + found.end);
        std::ranges::sort(hits);
        const LaneRef symbols = out_.addText();
        const LaneRef starts = out_.addLane(symbols.table, "match");
        for (const Position hit : hits) {
            out_.write(starts[hit], out_.index(hit, Ink::Done));
            for (std::size_t offset = 0; offset < text_.pattern.size(); ++offset)
                out_.setInk(symbols[hit + offset], Ink::First);
        }
        out_.mark({list_.starts[std::min(found.begin, order_.size() - 1)]});
        out_.setResult(starts);
        out_.show({symbols.table, list_.starts.table});
        if (hits.empty())
            return out_.say(Report, "Every row is ruled out, so the pattern does not occur.");
        out_.say(Report, "No row is left open and {} with the pattern, so it occurs at {} {}.",
                 counted(hits.size(), "row starts", "rows start"),
                 hits.size() == 1 ? "position" : "positions", out_.indexes(hits));
    }

    Recorder& out_;
    const LessonText& text_;
    SuffixArray order_;
    LaneRef pattern_, bounds_;
    SuffixList list_;
    std::optional<Row> match_; ///< the first that was met
    std::optional<bool> searchesAbove_;
};

} // namespace

void recordSearch(Recorder& recorder) {
    SearchLesson(recorder).run();
}

} // namespace suffixscope::trace
