#include "core/sorters/kasai.h"
#include "core/sorters/plain_sais.h"
#include "core/trace/recorder.h"

namespace suffixscope::trace {
namespace {

class KasaiLesson : public KasaiObserver {
    enum Line : std::size_t { Invert, Visit = 2, TopRow, Above, Extend = 6, Store, Carry };
    enum Counter : std::size_t { Comparisons, Skipped };

public:
    explicit KasaiLesson(Recorder& recorder)
        : out_(recorder), text_(recorder.text()), order_(sortByPlainSais(text_.symbols)) {}

    void run() {
        out_.describe({"row[SA[r]] = r, for each r", "h = 0",
                       "for i, in text order:", "  skip i if its row is the top",
                       "  j = the suffix above i", "  while T[i+h] = T[j+h]:", "    h = h + 1",
                       "  LCP[row[i]] = h", "  if h > 0: h = h − 1"},
                      {"Symbol comparisons", "Saved by carrying"});
        introduce();
        conclude(kasaiLcp(text_.symbols, order_, *this));
    }

    void inverted(std::span<const Row> rowOf) {
        for (Position position = 0; position < rowOf.size(); ++position) {
            out_.set(rows_[position], out_.index(rowOf[position]));
            out_.move({lcp_.table, 0, rowOf[position]}, rows_[position]);
        }
        out_.read(list_.starts[rowOf[0]]);
        out_.mark({rows_[0], Access::Written});
        out_.say(Invert,
                 "Kasai’s algorithm takes the suffixes in text order, so it first notes "
                 "each one’s row: suffix {} is in row {}.",
                 text_.at(0), text_.at(rowOf[0]));
        out_.beginPhase("Suffixes in text order", {{Ink::First, "carried, not compared"},
                                                   {Ink::Second, "compared and equal"}});
    }

    void visited(Position position, Row row, std::size_t carried) {
        row_ = row;
        carried_ = carried;
        out_.write(carries_[position], number(carried, carried > 0 ? Ink::First : Ink::None));
        if (row == 0) {
            last_ = 0;
            out_.write(lcp_[0], number(0));
            return out_.say(TopRow,
                            "Suffix {} is in the top row, with nothing above it, so its LCP "
                            "is 0 by convention.",
                            text_.at(position));
        }
        markRows(carried, false);
        out_.count(Skipped, carried);
        const std::string place =
            fmt::format("Suffix {} is in row {}, below suffix {}", text_.at(position),
                        text_.at(row), text_.at(order_[row - 1]));
        if (position > 0)
            out_.askNumber(
                fmt::format("The last LCP was {}. How many symbols are carried to suffix {}?",
                            last_, text_.at(position)),
                carried, 0, last_ + 1);
        if (carried == 0)
            out_.say(Above, "{}; nothing is carried, so comparing starts at the first symbol.",
                     place);
        else
            out_.say(Carry,
                     "{}; the last match of {} loses only its first symbol, so h = {} is "
                     "carried and {} need not be compared.",
                     place, last_, carried, text_.quote(position, carried));
    }

    void matched(std::size_t offset) {
        markRows(offset + 1, false);
        out_.count(Comparisons);
        out_.say(Extend, "Both suffixes go on with {}, so h grows to {}.",
                 text_.quote(order_[row_] + offset), offset + 1);
    }

    void stored(Row row, std::size_t length) {
        markRows(length, true);
        out_.write(lcp_[row], number(length));
        const Position above = order_[row - 1] + length;
        const bool ended = above == order_.size();
        out_.count(Comparisons, !ended);
        out_.askNumber(fmt::format("What is the LCP of row {}?", text_.at(row)), length, 0,
                       order_.size());
        out_.say(Store, "{}, so the LCP of row {} is {}.",
                 ended ? fmt::format("Suffix {} ends here", text_.at(order_[row - 1]))
                       : fmt::format("{} differs from {} above it",
                                     text_.quote(order_[row] + length), text_.quote(above)),
                 text_.at(row), length);
        last_ = length;
    }

private:
    void introduce() {
        out_.beginPhase("Rows of the suffixes");
        symbols_ = out_.addText();
        rows_ = out_.addLane(symbols_.table, "row");
        carries_ = out_.addLane(symbols_.table, "carried h");
        addList(text_.labels, order_);
        out_.show({symbols_.table, lcp_.table});
        out_.say({}, "The LCP of a row is the length of the longest common prefix of its suffix "
                     "and the one above; comparing each pair afresh can take quadratic time.");
    }

    void addList(const std::vector<std::string>& labels, std::span<const Position> order) {
        const std::size_t table = out_.addList("Suffix array and LCP", order.size(), "row");
        list_.starts = out_.addLane(table, "start", LaneKind::Starts);
        lcp_ = out_.addLane(table, "LCP");
        list_.spelt = out_.addSuffixLane(table, "suffix", labels);
        for (Row row = 0; row < order.size(); ++row)
            out_.setSuffix(list_, row, order[row]);
    }

    void markRows(std::size_t length, bool decided) {
        for (const Row row : {row_, row_ - 1}) {
            out_.read(list_.starts[row]);
            out_.mark({.cell = list_.spelt[row], .tint = {carried_, length - carried_, decided}});
        }
        out_.shade(symbols_, order_[row_], carried_, Ink::First);
        out_.shade(symbols_, order_[row_] + carried_, length - carried_, Ink::Second);
    }

    void conclude(const std::vector<std::uint64_t>& all) {
        out_.say(Carry,
                 "h drops by at most 1 for each suffix and never passes n = {}, so the "
                 "comparisons add up to less than 3n, whatever the text.",
                 order_.size());
        out_.beginPhase("Result", {{Ink::First, "shared with the row above"}});
        const auto lcp = std::span(all).last(text_.length);
        const auto order = std::span(order_).last(text_.length);
        addList({text_.labels.begin(), text_.labels.begin() + text_.length}, order);
        std::vector<std::string> values;
        for (Row row = 0; row < lcp.size(); ++row) {
            out_.set(lcp_[row], number(lcp[row]));
            out_.setSuffix(list_, row, order[row], Ink::None, {lcp[row]});
            values.push_back(std::to_string(lcp[row]));
        }
        out_.setResult(lcp_);
        out_.show({lcp_.table});
        const Row longest = std::ranges::max_element(lcp) - lcp.begin();
        out_.mark({lcp_[longest], lcp[longest] > 0 ? Access::Read : Access::None});
        out_.say({}, "{} LCP array is {}, and {}.",
                 text_.sentinel.empty() ? "The" : "Without the sentinel’s row the",
                 listed(values, " ", " "),
                 lcp[longest] == 0 ? "so no symbol repeats"
                                   : fmt::format("its largest value gives the longest repeat, {}",
                                                 text_.quote(order[longest], lcp[longest])));
    }

    Recorder& out_;
    const LessonText& text_;
    SuffixArray order_;
    LaneRef symbols_, rows_, carries_, lcp_;
    SuffixList list_;
    Row row_ = 0;
    std::size_t carried_ = 0;
    std::size_t last_ = 0;
};

} // namespace

void recordKasai(Recorder& recorder) {
    KasaiLesson(recorder).run();
}

} // namespace suffixscope::trace
