#include "core/query/summary.h"

#include <utility>

namespace suffixscope {
namespace {

constexpr std::uint64_t kProfileBins = 2048;
constexpr unsigned kMatchSlotBits = 13;
constexpr std::size_t kMostSeeds = 2048;

/// Sets the bucket starts of bytes (low, high], all of which lie within `rows`.
void findBuckets(const File& text, const ArraySource& suffixArray, RowRange rows, unsigned low,
                 unsigned high, Summary& summary) {
    if (low == high)
        return;
    const unsigned byte = (low + high + 1) / 2;
    const Row start = firstRow(rows, [&](RowRange, Row row) {
        Byte first = 0;
        if (const Position position = suffixArray.at(row); position < summary.n)
            text.read(position, &first, 1);
        return first < byte;
    });
    summary.bucketStarts[byte] = start;
    findBuckets(text, suffixArray, {rows.begin, start}, low, byte - 1, summary);
    findBuckets(text, suffixArray, {start, rows.end}, byte, high, summary);
}

} // namespace

SummaryBuilder::SummaryBuilder(const File& text, const ArraySource& suffixArray, bool withLcp)
    : text_(&text), suffixArray_(&suffixArray) {
    summary_.n = text.size();
    if (!withLcp)
        return;
    lcp_.rowsPerBin =
        std::max<std::uint64_t>(1, divideRoundingUp(suffixArray.size(), kProfileBins));
    lcp_.profile.resize(divideRoundingUp(suffixArray.size(), lcp_.rowsPerBin));
    matches_.resize(std::size_t{1} << kMatchSlotBits);
}

void SummaryBuilder::addToProfile(Row first, std::span<const std::uint64_t> lcps) {
    // Neighbours often fall in one class; four tables keep them from waiting on each other.
    std::array<std::array<std::uint64_t, 65>, 4> counts{};
    __uint128_t sum = 0;
    std::uint64_t longest = 0;
    for (std::size_t i = 0; i < lcps.size(); ++i) {
        const std::uint64_t value = lcps[i];
        sum += value;
        longest = std::max(longest, value);
        ++counts[i % 4][std::bit_width(value << 1 | 1) - 1];
    }
    for (const auto& table : counts)
        std::ranges::transform(table, lcp_.histogram, lcp_.histogram.begin(), std::plus());
    lcp_.sum += sum;
    if (longest > lcp_.longest) {
        lcp_.longest = longest;
        lcp_.longestRow = first + (std::ranges::find(lcps, longest) - lcps.begin());
    }
    const std::uint64_t index = first / lcp_.rowsPerBin;
    const auto rows = std::min(lcp_.rowsPerBin, suffixArray_->size() - index * lcp_.rowsPerBin);
    lcp_.profile[index].longest = std::max(lcp_.profile[index].longest, longest);
    lcp_.profile[index].mean += static_cast<double>(sum) / static_cast<double>(rows);
}

inline SummaryBuilder::Match& SummaryBuilder::slotFor(Position end, Position otherEnd) {
    std::size_t slot = (end + otherEnd * 31) * 0x9E3779B97F4A7C15 >> (64 - kMatchSlotBits);
    while ((matches_[slot].end != end || matches_[slot].otherEnd != otherEnd) &&
           matches_[slot].longest.length != 0)
        slot = (slot + 1) % (std::size_t{1} << kMatchSlotBits);
    return matches_[slot];
}

void SummaryBuilder::dropShorterMatches() {
    auto kept = std::exchange(matches_, std::vector<Match>(matches_.size()));
    const auto length = [](const Match& match) { return match.longest.length; };
    const auto median = kept.begin() + kMostSeeds / 2;
    std::ranges::nth_element(kept, median, std::greater(), length);
    const std::uint64_t longestDropped = length(*median);
    lcp_.seedFloor = std::max(longestDropped, longestDropped + 1);
    std::erase_if(kept, [&](const Match& match) { return length(match) <= longestDropped; });
    for (const Match& match : kept)
        slotFor(match.end, match.otherEnd) = match;
    matchCount_ = kept.size();
}

void SummaryBuilder::add(std::span<const std::uint64_t> positions,
                         std::span<const std::uint64_t> lcps) {
    for (std::size_t done = 0; done < lcps.size();) {
        const std::size_t rows =
            std::min(lcps.size() - done, lcp_.rowsPerBin - (next_ + done) % lcp_.rowsPerBin);
        addToProfile(next_ + done, lcps.subspan(done, rows));
        done += rows;
    }

    // Picking the long rows out first spares a branch that cannot be predicted.
    std::array<std::uint16_t, 1024> picked;
    for (std::size_t first = 0; first < lcps.size(); first += picked.size()) {
        const std::size_t rows = std::min(picked.size(), lcps.size() - first);
        const std::uint64_t floor = lcp_.seedFloor;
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
            if (lcps[i] <= match.longest.length || lcps[i] < lcp_.seedFloor)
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

Summary SummaryBuilder::finish() {
    summary_.bucketStarts.back() = suffixArray_->size();
    findBuckets(*text_, *suffixArray_, {0, suffixArray_->size()}, 0, kByteValues - 1, summary_);
    if (!matches_.empty()) {
        for (const Match& match : matches_)
            if (match.longest.length != 0)
                lcp_.seeds.push_back(match.longest);
        std::ranges::sort(lcp_.seeds, {}, &RepeatSeed::row);
        summary_.lcp = std::move(lcp_);
    }
    return std::move(summary_);
}

Summary summarize(const Index& index, Job& job) {
    const ArraySource& suffixArray = index.suffixArray();
    const ArraySource* lcp = index.lcp();
    SummaryBuilder builder(index.text(), suffixArray, lcp != nullptr);
    if (lcp != nullptr) {
        std::vector<std::uint64_t> positions;
        forEachBlock(*lcp, 0, std::min(lcp->size(), suffixArray.size()), [&](Row first, auto lcps) {
            job.checkIn();
            positions.resize(lcps.size());
            suffixArray.read(first, positions);
            builder.add(positions, lcps);
        });
    }
    return builder.finish();
}

} // namespace suffixscope
