#include "core/sorters/doubling.h"
#include "core/trace/pair_comparison.h"

#include <random>

namespace suffixscope::trace {
namespace {

struct DistinctRanks : DoublingObserver {
    void roundEnded(std::size_t distinct) { afterRound.push_back(distinct); }

    std::vector<std::size_t> afterRound;
};

class DoublingLesson : public DoublingObserver {
    enum Line : std::size_t { Start, Loop, Pair, PastEnd, BySecond, ByFirst, Rerank = 7, Stop = 9 };
    enum Counter : std::size_t { Rounds, KeysCounted, Placements, PairComparisons };

    /// Suffixes in some order, each with its pair.
    struct PairLanes {
        LaneRef starts, first, second;
    };

public:
    explicit DoublingLesson(Recorder& recorder)
        : out_(recorder), text_(recorder.text()), n_(text_.symbols.size()), order_(n_) {
        std::ranges::iota(order_, 0);
    }

    void run() {
        out_.describe({"rank[i] = rank of the symbol T[i]", "for h = 1, 2, 4, …:",
                       "  pair[i] = (rank[i], rank[i+h]),", "    with 0 for past the end",
                       "  counting sort by second rank", "  counting sort by first rank,",
                       "    keeping ties in their order", "  rank = 1, 2, 3, … down the rows,",
                       "    equal for equal pairs", "  stop if all ranks differ"},
                      {"Rounds", "Keys counted", "Placements", "Pair comparisons"});
        const SuffixArray order = sortByDoubling(text_.symbols, *this);
        compareRounds();
        out_.concludeWithArray(order);
        out_.setComparePair([text = text_, rounds = rounds_](std::size_t step, Position a,
                                                             Position b) {
            const auto next = std::ranges::upper_bound(rounds, step, {}, &DoublingRound::firstStep);
            return comparePair(text, *std::prev(next), a, b);
        });
    }

    void paired(std::size_t length, Symbols ranks) {
        rounds_.push_back({out_.stepCount(), length, {ranks.begin(), ranks.end()}});
        beginPhase("Pairs");
        out_.count(Rounds);
        const LaneRef symbols = out_.addText();
        const LaneRef first = out_.addLane(symbols.table, "rank[i]");
        out_.addLane(symbols.table, "", LaneKind::Arrows);
        const LaneRef second = out_.addLane(symbols.table, fmt::format("rank[i+{}]", length));
        for (Position position = 0; position < n_; ++position)
            out_.set(first[position], number(ranks[position], Ink::First));
        out_.show({symbols.table});
        if (length == 1)
            out_.say(Start,
                     "To begin, a suffix’s rank is the place of its first symbol among the "
                     "text’s {}, so suffixes that start alike are tied.",
                     trace::counted(std::ranges::max(ranks), "different symbol"));
        else
            out_.say(Loop,
                     "The new ranks go back to their positions; each now stands for the "
                     "first {0} symbols of its suffix, so h doubles to {0}.",
                     length);

        for (Position position = 0; position + length < n_; ++position) {
            out_.set(second[position], number(ranks[position + length], Ink::Second));
            if (position > 1)
                continue;
            out_.mark({second[position], Access::Written});
            out_.move(first[position + length], second[position]);
            out_.shade(symbols, position, length, Ink::First);
            out_.shade(symbols, position + length, length, Ink::Second);
            out_.askNumber(fmt::format("With h = {}, what is the second rank of suffix {}?", length,
                                       text_.at(position)),
                           ranks[position + length], 0, std::ranges::max(ranks));
            out_.say(Pair,
                     "Suffix {} starts with {} and goes on as suffix {} does, with {}, so "
                     "the pair {} stands for both halves and no symbol is read again.",
                     text_.at(position), text_.quote(position, length), text_.at(position + length),
                     text_.quote(position + length, length), round().pairText(position));
        }
        if (length + 2 < n_)
            out_.say(Pair,
                     "In the same way each suffix takes, as its second rank, the rank {} to "
                     "its right.",
                     trace::counted(length, "place"));
        for (Position position = n_ - std::min(length, n_); position < n_; ++position)
            out_.write(second[position], number(0, Ink::Second));
        out_.say(PastEnd,
                 "For the last {} the second half lies past the end and gets 0, below "
                 "every real rank, so that a suffix sorts before its own extensions.",
                 length == 1 ? "suffix" : fmt::format("{} suffixes", length));
    }

    void counted(PairHalf half, std::span<const Row> counts) {
        const bool second = half == PairHalf::Second;
        beginPhase(second ? "Sort by second rank" : "Sort by first rank");
        const std::size_t counters = out_.addStrip("Counters", counts.size());
        const LaneRef keys = out_.addLane(counters, second ? "second rank" : "first rank");
        counts_ = out_.addLane(counters, "count");
        nextRows_ = out_.addLane(counters, "next row");
        for (Symbol key = 0; key < counts.size(); ++key) {
            out_.set(keys[key], number(key, second ? Ink::Second : Ink::First));
            out_.set(counts_[key], number(counts[key]));
        }
        const std::size_t table = out_.addStrip("Suffixes: before, and after", n_, "row");
        before_ = addPairLanes(table);
        out_.addLane(table, "", LaneKind::Arrows);
        after_ = addPairLanes(table);
        for (Row row = 0; row < n_; ++row)
            setPair(before_, row, order_[row]);
        taken_ = 0;
        out_.show({counters, table});
        out_.count(KeysCounted, n_);
        const auto most = std::ranges::max_element(counts);
        out_.say(lineOf(half), "{}, so count how often each {} rank occurs: {} occurs {}.",
                 second ? "Pairs are sorted like two-digit numbers, last digit first"
                        : "The second pass sorts the result of the first",
                 second ? "second" : "first", most - counts.begin(), trace::counted(*most, "time"));
    }

    void summed(PairHalf half, std::span<const Row> starts) {
        for (Symbol key = 0; key < starts.size(); ++key)
            out_.set(nextRows_[key], out_.index(starts[key]));
        const Symbol key = std::min<Symbol>(3, starts.size() - 1);
        for (Symbol smaller = 0; smaller < key; ++smaller)
            out_.read(counts_[smaller]);
        out_.mark({nextRows_[key], Access::Written});
        out_.askIndex(fmt::format("At which row will the suffixes with rank {} start?", key),
                      starts[key], n_ + 1);
        out_.say(lineOf(half),
                 "Adding up the counts gives each rank its first row: rank {} comes "
                 "after {} with a smaller one, so it starts at row {}.",
                 key, trace::counted(starts[key], "suffix", "suffixes"), text_.at(starts[key]));
    }

    void placed(PairHalf half, Position position, Symbol key, Row row) {
        const bool second = half == PairHalf::Second;
        const bool followsTie =
            row > 0 && out_[(second ? after_.second : after_.first)[row - 1]].value == key;
        out_.read(before_.starts[taken_]);
        out_.read((second ? before_.second : before_.first)[taken_]);
        for (const LaneRef PairLanes::* lane :
             {&PairLanes::starts, &PairLanes::first, &PairLanes::second})
            out_.move((before_.*lane)[taken_], (after_.*lane)[row]);
        ++taken_;
        setPair(after_, row, position);
        order_[row] = position;
        out_.mark({after_.starts[row], Access::Written});
        out_.write(nextRows_[key], out_.index(row + 1));
        out_.count(Placements);
        out_.askIndex(fmt::format("Which row does suffix {} go to?", text_.at(position)), row, n_);
        out_.say(lineOf(half), "Suffix {} has {} rank {}, so it takes that rank’s next row, {}{}.",
                 text_.at(position), second ? "second" : "first", key, text_.at(row),
                 followsTie && !second
                     ? fmt::format(", after suffix {}, which keeps the order of their second ranks",
                                   text_.at(order_[row - 1]))
                     : fmt::format(", and the counter moves on to {}", text_.at(row + 1)));
    }

    void reranked(Row row, Position position, Symbol rank) {
        if (row == 0)
            showSortedPairs();
        out_.write(newRanks_[row], number(rank));
        out_.read(pairs_[row]);
        if (row == 0)
            return out_.say(Rerank,
                            "The rows are now in order by their first {} symbols, and the "
                            "top one, suffix {}, gets the new rank 1.",
                            2 * round().length, text_.at(position));
        out_.read(pairs_[row - 1]);
        out_.count(PairComparisons);
        out_.askNumber(fmt::format("Which new rank does suffix {} get?", text_.at(position)), rank,
                       1, n_);
        if (out_[newRanks_[row - 1]].value != rank)
            return out_.say(Rerank,
                            "Suffix {} has the pair {}, which differs from {} above it, so "
                            "it gets the next rank, {}.",
                            text_.at(position), round().pairText(position),
                            round().pairText(order_[row - 1]), rank);
        out_.setInk(newRanks_[row - 1], Ink::Special);
        out_.setInk(newRanks_[row], Ink::Special);
        out_.say(Rerank + 1,
                 "Suffix {} has the same pair {} as the row above, since both start "
                 "with {}, so they stay tied at rank {}.",
                 text_.at(position), round().pairText(position),
                 text_.quote(position, 2 * round().length), rank);
    }

    void roundEnded(std::size_t distinct) {
        own_.roundEnded(distinct);
        out_.ask("Is another round needed?", {"Yes", "No"}, distinct == n_);
        if (distinct < n_)
            out_.say(Stop,
                     "There are only {} for {} suffixes, so some are still tied and another "
                     "round is needed.",
                     trace::counted(distinct, "rank"), n_);
        else
            out_.say(Stop,
                     "Every suffix has a rank of its own, so no later round could move one: "
                     "stop after {}.",
                     trace::counted(rounds_.size(), "round"));
    }

private:
    static Line lineOf(PairHalf half) { return half == PairHalf::Second ? BySecond : ByFirst; }
    const DoublingRound& round() const { return rounds_.back(); }

    void beginPhase(std::string_view title) {
        out_.beginPhase(
            fmt::format("Round {} (h = {}): {}", rounds_.size(), round().length, title),
            {{Ink::First, "first half"}, {Ink::Second, "second half"}, {Ink::Special, "tied"}});
    }

    PairLanes addPairLanes(std::size_t table) {
        return {out_.addLane(table, "suffix", LaneKind::Starts), out_.addLane(table, "first rank"),
                out_.addLane(table, "second rank")};
    }

    void setPair(const PairLanes& lanes, Row row, Position position) {
        out_.set(lanes.starts[row], out_.index(position));
        out_.set(lanes.first[row], number(round().ranks[position], Ink::First));
        out_.set(lanes.second[row], number(round().second(position), Ink::Second));
    }

    void showSortedPairs() {
        beginPhase("New ranks");
        const std::size_t table = out_.addList("Sorted by pair", n_, "row");
        const LaneRef starts = out_.addLane(table, "start", LaneKind::Starts);
        pairs_ = out_.addLane(table, "pair");
        newRanks_ = out_.addLane(table, "new rank");
        const SuffixList list{starts, out_.addSuffixLane(table, "suffix", text_.labels)};
        for (Row row = 0; row < n_; ++row) {
            out_.setSuffix(list, row, order_[row], Ink::None, {round().length, round().length});
            out_.set(pairs_[row], {round().pairText(order_[row])});
        }
        out_.show({table});
    }

    void compareRounds() {
        const std::size_t length = std::max<std::size_t>(n_, 16);
        std::mt19937 random(1); // the same slide each time
        std::vector<Symbol> noise(length);
        std::ranges::generate(noise, [&] { return random() % 4; });
        std::array<DistinctRanks, 3> runs{own_};
        sortByDoubling(noise, runs[1]);
        sortByDoubling(std::vector<Symbol>(length), runs[2]);
        const std::array names{fmt::format("this text, n = {}", n_),
                               fmt::format("random DNA, n = {}", length),
                               fmt::format("aaa…, n = {}", length)};

        out_.beginPhase("How many rounds?",
                        {{Ink::Special, "some still tied"}, {Ink::Done, "all differ"}});
        const std::size_t most = runs[2].afterRound.size();
        const std::size_t table = out_.addStrip("Different ranks after each round", most);
        const LaneRef numbers = out_.addLane(table, "round", LaneKind::Labels);
        const LaneRef depths = out_.addLane(table, "symbols compared", LaneKind::Labels);
        for (std::size_t done = 0; done < most; ++done) {
            out_.set(numbers[done], number(done + 1));
            out_.set(depths[done], number(2U << done));
        }
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const LaneRef lane = out_.addLane(table, names[run]);
            const std::vector<std::size_t>& ranks = runs[run].afterRound;
            for (std::size_t done = 0; done < ranks.size(); ++done)
                out_.set(lane[done],
                         number(ranks[done], done + 1 < ranks.size() ? Ink::Special : Ink::Done));
        }
        out_.show({table});
        out_.say(Stop,
                 "Rounds go on until they compare more than the longest repeat: this text took "
                 "{}, random DNA takes {}, and one repeated symbol, the worst case, takes {}.",
                 rounds_.size(), runs[1].afterRound.size(), most);
    }

    Recorder& out_;
    const LessonText& text_;
    std::size_t n_;
    SuffixArray order_; ///< as the placements so far have left it
    std::vector<DoublingRound> rounds_;
    DistinctRanks own_;
    Row taken_ = 0;
    PairLanes before_, after_;
    LaneRef counts_, nextRows_, pairs_, newRanks_;
};

} // namespace

void recordDoubling(Recorder& recorder) {
    DoublingLesson(recorder).run();
}

} // namespace suffixscope::trace
