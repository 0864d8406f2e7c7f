#pragma once

#include "core/query/summary.h"

namespace suffixscope {

/// Neighbouring rows that share a prefix up to the same two places in the text are one match, seen
/// from different starts. This spreads those places over the top bits.
constexpr std::uint64_t matchHash(Position end, Position otherEnd) {
    // Not the usual golden ratio, which sends all matches of a Fibonacci word to one slot.
    return end * 0xBF58476D1CE4E5B9 + otherEnd * 0x94D049BB133111EB;
}

/// Finds the longest seeds without reading the text: of a match's rows, the one with the greatest
/// LCP is its seed. Takes any values.
class SeedGatherer {
public:
    SeedGatherer();

    /// The next rows of both arrays, equally many, in order from row 0.
    void add(std::span<const std::uint64_t> positions, std::span<const std::uint64_t> lcps);

    /// Every seed of at least floor() bytes, in row order.
    std::vector<RepeatSeed> seeds() const;
    std::uint64_t floor() const { return floor_; }

private:
    struct Match {
        Position end = 0;
        Position otherEnd = 0;
        RepeatSeed longest;
    };

    Match& slotFor(Position end, Position otherEnd);
    void dropShorterMatches();

    std::vector<Match> matches_;
    std::size_t matchCount_ = 0;
    std::uint64_t floor_ = 1;
    Row next_ = 0;
    Position previous_ = 0;
};

} // namespace suffixscope
