#pragma once

#include "core/sorters/alphabet.h"

#include <numeric>

namespace suffixscope {

/// The two times that a level induces: to sort its LMS substrings, then all of its suffixes.
enum class SaisPass { Substrings, Suffixes };

/// What sortByPlainSais() reports; see NaiveObserver. Calls between entered() and left() belong to
/// that level of the recursion.
struct SaisObserver {
    void entered(Symbols /*text*/) {}
    void classified(Position, bool /*isS*/) {}
    void foundLms(std::span<const Position>) {}
    /// The bucket of symbol c is the rows from starts[c] up to starts[c + 1].
    void foundBuckets(std::span<const Row> /*starts*/) {}
    void passBegan(SaisPass) {}
    void seeded(Position, Row) {}
    void scanBegan(bool /*inducesS*/) {}
    void induced(Row /*from*/, Position, Row /*to*/) {}
    void sortedSubstrings(std::span<const Position>) {}
    void named(Position, Symbol /*name*/) {}
    void reduced(Symbols /*text*/, bool /*recurses*/) {}
    void sortedLms(const SuffixArray& /*ofReduced*/, std::span<const Position> /*positions*/) {}
    void left(const SuffixArray&) {}
};

/// One level of SA-IS (Nong, Zhang and Chan, 2009), written to be read.
template <typename Observer>
class PlainSais {
public:
    /// `text` is dense and ends in its only 0.
    PlainSais(Symbols text, Observer& observer) : text_(text), observer_(observer) {}

    SuffixArray sort() {
        observer_.entered(text_);
        classify();
        findBuckets();
        induceFrom(lms_, SaisPass::Substrings);
        induceFrom(sortLmsSuffixes(nameLmsSubstrings()), SaisPass::Suffixes);
        observer_.left(order_);
        return std::move(order_);
    }

private:
    static constexpr Position kEmptyRow = ~Position{0};

    /// The sentinel counts even where nothing precedes it, so that there is always a seed.
    bool isLms(Position at) const {
        return at + 1 == text_.size() || (at > 0 && isS_[at] && !isS_[at - 1]);
    }

    void classify() {
        isS_.resize(text_.size());
        for (Position at = text_.size(); at-- > 0;) {
            isS_[at] = at + 1 == text_.size() || text_[at] < text_[at + 1] ||
                       (text_[at] == text_[at + 1] && isS_[at + 1]);
            observer_.classified(at, isS_[at]);
        }
        for (Position at = 0; at < text_.size(); ++at)
            if (isLms(at))
                lms_.push_back(at);
        observer_.foundLms(lms_);
    }

    void findBuckets() {
        starts_.resize(std::ranges::max(text_) + 2);
        for (const Symbol symbol : text_)
            ++starts_[symbol + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        observer_.foundBuckets(starts_);
    }

    void induceFrom(const std::vector<Position>& seeds, SaisPass pass) {
        observer_.passBegan(pass);
        order_.assign(text_.size(), kEmptyRow);
        std::vector<Row> ends(starts_.begin() + 1, starts_.end());
        for (std::size_t seed = seeds.size(); seed-- > 0;) {
            const Row row = --ends[text_[seeds[seed]]];
            order_[row] = seeds[seed];
            observer_.seeded(seeds[seed], row);
        }

        observer_.scanBegan(false);
        std::vector<Row> heads = starts_;
        for (Row row = 0; row < order_.size(); ++row)
            if (follows(row, false))
                induce(row, heads[text_[order_[row] - 1]]++);

        observer_.scanBegan(true);
        ends.assign(starts_.begin() + 1, starts_.end());
        for (Row row = order_.size(); row-- > 0;)
            if (follows(row, true))
                induce(row, --ends[text_[order_[row] - 1]]);
    }

    /// Whether the row holds a suffix with a left neighbour of the given type.
    bool follows(Row row, bool sType) const {
        return order_[row] != kEmptyRow && order_[row] > 0 && isS_[order_[row] - 1] == sType;
    }

    void induce(Row from, Row to) {
        order_[to] = order_[from] - 1;
        observer_.induced(from, order_[to], to);
    }

    bool sameSubstring(Position first, Position second) const {
        for (std::size_t offset = 0; text_[first + offset] == text_[second + offset]; ++offset)
            if (offset > 0 && (isLms(first + offset) || isLms(second + offset)))
                return isLms(first + offset) && isLms(second + offset);
        return false;
    }

    /// The reduced string: each LMS substring's name, in text order.
    std::vector<Symbol> nameLmsSubstrings() {
        std::erase_if(order_, [this](Position at) { return !isLms(at); });
        observer_.sortedSubstrings(order_);
        std::vector<Symbol> names(text_.size());
        Symbol name = 0;
        for (Row row = 0; row < order_.size(); ++row) {
            name += row > 0 && !sameSubstring(order_[row - 1], order_[row]);
            names[order_[row]] = name;
            observer_.named(order_[row], name);
        }
        std::vector<Symbol> reduced;
        reduced.reserve(lms_.size());
        for (const Position at : lms_)
            reduced.push_back(names[at]);
        return reduced;
    }

    std::vector<Position> sortLmsSuffixes(const std::vector<Symbol>& reduced) {
        const bool namesRepeat = std::ranges::max(reduced) + 1 < reduced.size();
        observer_.reduced(reduced, namesRepeat);
        SuffixArray order(reduced.size());
        if (namesRepeat)
            order = PlainSais(reduced, observer_).sort();
        else
            for (Position at = 0; at < reduced.size(); ++at)
                order[reduced[at]] = at;
        std::vector<Position> sorted;
        sorted.reserve(order.size());
        for (const Position at : order)
            sorted.push_back(lms_[at]);
        observer_.sortedLms(order, sorted);
        return sorted;
    }

    Symbols text_;
    Observer& observer_;
    std::vector<bool> isS_;
    std::vector<Position> lms_;
    std::vector<Row> starts_;
    SuffixArray order_;
};

/// SA-IS on any symbols. The observer sees the sentinel that this appends; the result has none.
template <typename Observer = SaisObserver>
SuffixArray sortByPlainSais(Symbols text, Observer&& observer = {}) {
    std::vector<Symbol> terminated = denseSymbols(text);
    terminated.push_back(0);
    SuffixArray order = PlainSais(terminated, observer).sort();
    order.erase(order.begin());
    return order;
}

} // namespace suffixscope
