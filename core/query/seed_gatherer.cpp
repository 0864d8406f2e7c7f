#include "core/query/seed_gatherer.h"

#include <utility>

namespace suffixscope {
namespace {

constexpr unsigned kMatchSlotBits = 13;
constexpr std::size_t kMostSeeds = 2048;

} // namespace

SeedGatherer::SeedGatherer() : matches_(std::size_t{1} << kMatchSlotBits) {}

inline SeedGatherer::Match& SeedGatherer::slotFor(Position end, Position otherEnd) {
    std::size_t slot = matchHash(end, otherEnd) >> (64 - kMatchSlotBits);
    while ((matches_[slot].end != end || matches_[slot].otherEnd != otherEnd) &&
           matches_[slot].longest.length != 0)
        slot = (slot + 1) % (std::size_t{1} << kMatchSlotBits);
    return matches_[slot];
}

void SeedGatherer::dropShorterMatches() {
    auto kept = std::exchange(matches_, std::vector<Match>(matches_.size()));
    const auto length = [](const Match& match) { return match.longest.length; };
    const auto median = kept.begin() + kMostSeeds / 2;
    std::ranges::nth_element(kept, median, std::greater(), length);
    const std::uint64_t longestDropped = length(*median);
    floor_ = std::max(longestDropped, longestDropped + 1);
    std::erase_if(kept, [&](const Match& match) { return length(match) <= longestDropped; });
    for (const Match& match : kept)
        slotFor(match.end, match.otherEnd) = match;
    matchCount_ = kept.size();
}

void SeedGatherer::add(std::span<const std::uint64_t> positions,
                       std::span<const std::uint64_t> lcps) {
    // Picking the long rows out first spares a branch that cannot be predicted.
    std::array<std::uint16_t, 1024> picked;
    for (std::size_t first = 0; first < lcps.size(); first += picked.size()) {
        const std::size_t rows = std::min(picked.size(), lcps.size() - first);
        const std::uint64_t floor = floor_;
        std::size_t count = 0;
        for (std::size_t i = 0; i < rows; ++i) {
            picked[count] = i;
            count += lcps[first + i] >= floor;
        }
        for (const std::size_t offset : std::span(picked).first(count)) {
            const std::size_t i = first + offset;
            const Position end = positions[i] + lcps[i];
            const Position otherEnd = (i == 0 ? previous_ : positions[i - 1]) + lcps[i];
            Match& match = slotFor(end, otherEnd);
            if (lcps[i] <= match.longest.length || lcps[i] < floor_)
                continue;
            matchCount_ += match.longest.length == 0;
            match = {end, otherEnd, {next_ + i, lcps[i]}};
            if (matchCount_ > kMostSeeds)
                dropShorterMatches();
        }
    }
    next_ += lcps.size();
    previous_ = positions.empty() ? previous_ : positions.back();
}

std::vector<RepeatSeed> SeedGatherer::seeds() const {
    std::vector<RepeatSeed> found;
    for (const Match& match : matches_)
        if (match.longest.length != 0)
            found.push_back(match.longest);
    std::ranges::sort(found, {}, &RepeatSeed::row);
    return found;
}

} // namespace suffixscope
