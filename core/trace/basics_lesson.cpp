#include "core/sorters/naive.h"
#include "core/trace/recorder.h"

namespace suffixscope::trace {
namespace {

class BasicsLesson : public NaiveObserver {
    enum Line : std::size_t { List, Take, Compare = 3, Insert = 5, Keep };
    enum Counter : std::size_t { SuffixComparisons, SymbolComparisons };

public:
    explicit BasicsLesson(Recorder& recorder)
        : out_(recorder), text_(recorder.text()), n_(text_.symbols.size()) {}

    void run() {
        out_.describe({"list the suffix at each position", "for each suffix, in text order:",
                       "  halve the sorted rows:", "    compare with the middle one,",
                       "    symbol by symbol", "  slide it into its row", "keep only the starts"},
                      {"Suffix comparisons", "Symbol comparisons"});
        introduce();
        out_.beginPhase("Sorting them", {{Ink::First, "shared start"},
                                         {Ink::Done, "sorted so far"},
                                         {Ink::Faint, "still to sort"}});
        for (Position position = 0; position < n_; ++position)
            out_.setSuffix(list_, position, position, Ink::Faint);
        out_.say(Take, "Now sort them as a dictionary would, taking one at a time and sliding it "
                       "in among those that are already sorted.");
        const SuffixArray order = sortNaively(text_.symbols, *this);
        showBuckets(order);
        out_.concludeWithArray(order);
    }

    void compared(Position inserted, Position other, std::size_t shared) {
        Row row = 0;
        while (out_[list_.starts[row]].value != other)
            ++row;
        out_.setSuffix(list_, inserted, inserted);
        for (const Row compared : {inserted, row}) {
            out_.read(list_.starts[compared]);
            out_.mark({.cell = list_.spelt[compared], .tint = {shared, 0, true}});
        }
        for (const Position start : {inserted, other}) {
            out_.shade(symbols_, start, shared, Ink::First);
            if (start + shared < n_)
                out_.mark({.cell = symbols_[start + shared], .tint = {0, 0, true}});
        }
        out_.count(SuffixComparisons);
        out_.count(SymbolComparisons, shared + 1);
        const Symbols symbols = text_.symbols;
        const bool above =
            std::ranges::lexicographical_compare(symbols.subspan(inserted), symbols.subspan(other));
        out_.ask(fmt::format("Does suffix {} belong above or below suffix {}?", text_.at(inserted),
                             text_.at(other)),
                 {"Above", "Below"}, !above);
        out_.say(Compare, "Suffix {} belongs {} suffix {}, because {}.", text_.at(inserted),
                 above ? "above" : "below", text_.at(other),
                 above ? text_.whyBefore(inserted, other) : text_.whyBefore(other, inserted));
    }

    void inserted(Position position, Row row, const SuffixArray& order) {
        for (Row moved = row; moved <= position; ++moved)
            out_.setSuffix(list_, moved, order[moved], Ink::Done);
        out_.mark({list_.starts[row], Access::Written});
        out_.askIndex(fmt::format("Which row does suffix {} take?", text_.at(position)), row,
                      position + 1);
        const std::string why =
            position == 0 ? "as it has nothing to be compared with yet"
            : row == 0    ? "as the smallest so far"
            : row == position
                ? "as the largest so far"
                : fmt::format("between the smaller suffix {} and the larger suffix {}",
                              text_.at(order[row - 1]), text_.at(order[row + 1]));
        out_.say(Insert, "Suffix {} {} row {}, {}.", text_.at(position),
                 row == position ? "stays in" : "slides up to", text_.at(row), why);
    }

private:
    void introduce() {
        out_.beginPhase("The suffixes", {{Ink::First, "one suffix"}});
        symbols_ = out_.addText();
        const std::size_t table = out_.addList("Suffixes", n_, "row");
        list_ = {out_.addLane(table, "start", LaneKind::Starts),
                 out_.addSuffixLane(table, "suffix", text_.labels)};
        out_.show({symbols_.table, table});
        constexpr std::array kUnits{"byte", "character", "word"};
        out_.say({}, "The text has {}, and each one’s position is counted from {}.",
                 counted(text_.length, kUnits[static_cast<int>(text_.unit)]), text_.base);
        if (!text_.sentinel.empty()) {
            out_.mark({symbols_[n_ - 1], Access::Written});
            out_.say({},
                     "The sentinel {} is added to mark the end; it occurs nowhere else and "
                     "sorts before every symbol, so no suffix is the beginning of another.",
                     text_.quote(n_ - 1));
        }
        constexpr std::size_t kShownSingly = 3;
        for (Position position = 0; position < n_; ++position) {
            out_.setSuffix(list_, position, position);
            out_.move(symbols_[position], list_.starts[position]);
            if (position >= kShownSingly)
                continue;
            out_.shade(symbols_, position, n_, Ink::First);
            out_.mark({list_.starts[position], Access::Written});
            out_.say(List, "A suffix runs from a position to the end, so suffix {} is {}.",
                     text_.at(position), text_.quote(position, n_));
        }
        if (n_ > kShownSingly)
            out_.say(List,
                     "Every position starts one suffix, which makes {} in all, and that "
                     "position is enough to name it.",
                     n_);
    }

    void showBuckets(const SuffixArray& order) {
        out_.beginPhase("Buckets", {{Ink::First, "first symbol"}, {Ink::Done, "sorted"}});
        const std::size_t table = out_.addList("Sorted suffixes", n_, "row");
        const LaneRef buckets = out_.addLane(table, "bucket", LaneKind::Bands);
        const SuffixList sorted{out_.addLane(table, "start", LaneKind::Starts),
                                out_.addSuffixLane(table, "suffix", text_.labels)};
        for (Row row = 0; row < n_; ++row) {
            out_.setSuffix(sorted, row, order[row], Ink::Done, {1});
            out_.set(buckets[row],
                     {text_.labels[order[row]], Ink::None, text_.symbols[order[row]]});
        }
        out_.show({symbols_.table, table});
        out_.say(Keep, "Suffixes with the same first symbol now stand together in a bucket, as do "
                       "those that share any longer start, which is what makes searching fast.");

        const auto size = [&](Position at) {
            return std::ranges::count(text_.symbols, text_.symbols[at]);
        };
        const auto largest = std::ranges::max_element(order, {}, size);
        const Row first = largest - order.begin();
        for (Row row = first; row < first + size(*largest); ++row) {
            out_.read(sorted.starts[row]);
            out_.shade(symbols_, order[row], 1, Ink::First);
        }
        out_.say(Keep,
                 "Counting is enough to find a bucket: the text has {} smaller than {}, so its "
                 "bucket starts at row {} and has {}, one for each time it occurs.",
                 counted(first, "symbol"), text_.quote(*largest), text_.at(first),
                 counted(size(*largest), "row"));
    }

    Recorder& out_;
    const LessonText& text_;
    std::size_t n_;
    LaneRef symbols_;
    SuffixList list_;
};

} // namespace

void recordBasics(Recorder& recorder) {
    BasicsLesson(recorder).run();
}

} // namespace suffixscope::trace
