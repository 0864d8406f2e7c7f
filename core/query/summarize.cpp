#include "core/job/parallel.h"
#include "core/query/seed_gatherer.h"
#include "core/query/summary.h"

namespace suffixscope {
namespace {

constexpr std::uint64_t kProfileBins = 2048;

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

Summary summarizeBuckets(const Index& index) {
    const ArraySource& suffixArray = index.suffixArray();
    Summary summary;
    summary.n = index.size();
    summary.bucketStarts.back() = suffixArray.size();
    findBuckets(index.text(), suffixArray, {0, suffixArray.size()}, 0, kByteValues - 1, summary);
    return summary;
}

/// std::bit_width() below 2⁵², from an exponent: its own instruction is slow on AMD's processors.
std::size_t digitsOf(std::uint64_t value) {
    const double odd = static_cast<double>(static_cast<std::int64_t>(value << 1 | 1));
    return (std::bit_cast<std::uint64_t>(odd) >> 52 & 0x7FF) - 1023;
}

/// The rows are one block at most, of one bin that has `binRows`.
void addToProfile(LcpSummary& lcp, Row first, std::span<const std::uint64_t> values,
                  std::uint64_t binRows) {
    // Neighbours often fall in one class; a table for each of two keeps them from waiting.
    std::array<std::array<std::uint32_t, 65>, 2> counts{};
    std::array<std::uint64_t, 2> longest{};
    std::uint64_t sum = 0;
    const auto take = [&](std::size_t lane, std::uint64_t value) {
        sum += value;
        longest[lane] = std::max(longest[lane], value);
        ++counts[lane][digitsOf(value)];
    };
    for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
        take(0, values[i]);
        take(1, values[i + 1]);
    }
    if (values.size() % 2 != 0)
        take(0, values.back());

    for (const auto& table : counts)
        std::ranges::transform(table, lcp.histogram, lcp.histogram.begin(), std::plus());
    lcp.sum += sum;
    const std::uint64_t peak = std::max(longest[0], longest[1]);
    if (peak > lcp.longest) {
        lcp.longest = peak;
        lcp.longestRow =
            first + (std::find(values.rbegin(), values.rend(), peak).base() - 1 - values.begin());
    }
    LcpSummary::Bin& bin = lcp.profile[first / lcp.rowsPerBin];
    bin.longest = std::max(bin.longest, peak);
    bin.mean += static_cast<double>(sum) / static_cast<double>(binRows);
}

LcpSummary profileOf(const ArraySource& values, Job& job) {
    LcpSummary lcp;
    lcp.rowsPerBin = std::max<std::uint64_t>(1, divideRoundingUp(values.size(), kProfileBins));
    lcp.profile.resize(divideRoundingUp(values.size(), lcp.rowsPerBin));
    forEachBlock(values, 0, values.size(), [&](Row first, std::span<const std::uint64_t> block) {
        job.checkIn();
        while (!block.empty()) {
            const Row binBegin = first / lcp.rowsPerBin * lcp.rowsPerBin;
            const std::uint64_t binRows = std::min(lcp.rowsPerBin, values.size() - binBegin);
            const std::size_t rows =
                std::min<std::uint64_t>(block.size(), binBegin + binRows - first);
            addToProfile(lcp, first, block.first(rows), binRows);
            block = block.subspan(rows);
            first += rows;
        }
    });
    return lcp;
}

SeedGatherer seedsOf(const ArraySource& suffixArray, const ArraySource& lcp, Job& job) {
    SeedGatherer gatherer;
    std::vector<std::uint64_t> lcps;
    forEachBlock(suffixArray, 0, suffixArray.size(), [&](Row first, auto positions) {
        job.checkIn();
        lcps.resize(
            std::min<std::uint64_t>(positions.size(), lcp.size() - std::min(first, lcp.size())));
        lcp.read(first, lcps);
        gatherer.add(positions.first(lcps.size()), lcps);
    });
    return gatherer;
}

} // namespace

Summary summarize(const Index& index, const ArraySource& suffixArray, const ArraySource& lcp,
                  Job& job) {
    Summary summary = summarizeBuckets(index);
    LcpSummary& figures = summary.lcp.emplace();
    SeedGatherer gatherer;
    parallelFor(job.threads(), 2, [&](std::uint64_t task, unsigned) {
        if (task == 0)
            gatherer = seedsOf(suffixArray, *index.lcp(), job);
        else
            figures = profileOf(lcp, job);
    });
    figures.seeds = gatherer.seeds();
    figures.seedFloor = gatherer.floor();
    return summary;
}

Summary summarize(const Index& index, Job& job) {
    return index.lcp() == nullptr ? summarizeBuckets(index)
                                  : summarize(index, index.suffixArray(), *index.lcp(), job);
}

} // namespace suffixscope
