#include "core/query/search.h"

#include "core/job/parallel.h"
#include "core/query/compare.h"
#include "core/query/range_finder.h"
#include "core/query/reading.h"

#include <numeric>

namespace suffixscope {
namespace {

/// The rows of each mix of case that occurs; none where reading the whole text would be quicker.
std::optional<std::vector<RowRange>> findSpellings(const Index& index, RangeFinder& finder,
                                                   std::string_view bytes, const CasePairs& cases,
                                                   Job& job) {
    if (cases.empty())
        return std::vector{finder.find(bytes)};
    const std::uint64_t mostSteps = std::clamp<std::uint64_t>(index.size() / 4096, 4096, 1 << 17);
    std::vector<RowRange> ranges{{0, index.size()}};
    for (std::uint64_t depth = 0, steps = 0; depth < bytes.size() && !ranges.empty();) {
        const std::string_view capital = cases.capitalAt(bytes.substr(depth));
        std::size_t length = capital.size();
        while (capital.empty() && depth + length < bytes.size() &&
               cases.capitalAt(bytes.substr(depth + length)).empty())
            ++length;
        if ((steps += ranges.size()) > mostSteps)
            return std::nullopt;
        std::vector<RowRange> narrower;
        for (const RowRange rows : ranges) {
            job.checkIn();
            narrower.push_back(finder.narrow(rows, depth, bytes.substr(depth, length)));
            if (!capital.empty())
                narrower.push_back(finder.narrow(rows, depth, capital));
        }
        std::erase_if(narrower, [](RowRange rows) { return rows.empty(); });
        ranges = std::move(narrower);
        depth += length;
    }
    return ranges;
}

/// Fills in all but the pattern.
Matches findMatches(const Index& index, RangeFinder& finder, const Pattern& pattern, Job& job) {
    Matches matches;
    for (const std::string& strand : pattern.strands) {
        const auto ranges = findSpellings(index, finder, strand, pattern.cases, job);
        if (!ranges) {
            matches = {};
            scanText(index, pattern, 0, kUnlimited, job,
                     [&](auto hits) { matches.count += hits.size(); });
            return matches;
        }
        const bool mayCross =
            index.isCollection() && strand.contains(static_cast<char>(index.separator()));
        for (const RowRange rows : *ranges) {
            const std::uint64_t count =
                mayCross ? countWithinDocuments(index, rows, pattern.length, job) : rows.size();
            matches.count += count;
            if (count > 0)
                matches.ranges.push_back({rows, &strand != &pattern.strands.front()});
        }
    }
    std::ranges::sort(matches.ranges, {}, [](const MatchRange& range) { return range.rows.begin; });
    return matches;
}

} // namespace

std::uint64_t countWithinDocuments(const Index& index, RowRange rows, std::uint64_t length,
                                   Job& job) {
    std::optional<DocumentEnds> ends;
    if (rows.size() > index.documents().size() / 64)
        ends.emplace(index, job);
    std::uint64_t count = 0;
    forEachBlock(index.suffixArray(), rows.begin, rows.end, [&](Row, auto positions) {
        job.checkIn();
        for (const Position position : positions)
            count += ends ? ends->holds(position, length)
                          : position + length <= index.documents().endAt(position);
    });
    return count;
}

Matches search(const Index& index, Pattern pattern, Job& job) {
    RangeFinder finder(index);
    Matches matches = findMatches(index, finder, pattern, job);
    matches.pattern = std::move(pattern);
    return matches;
}

std::vector<std::uint64_t> countEach(const Index& index, std::span<const Pattern> patterns,
                                     Job& job) {
    // In sorted order, each search repeats most probes of the one before.
    std::vector<std::size_t> order(patterns.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(
        order, {}, [&](std::size_t i) -> std::string_view { return patterns[i].strands.front(); });

    constexpr std::size_t kPerTask = 1024;
    std::vector<std::uint64_t> counts(patterns.size());
    parallelFor(job.threads(), divideRoundingUp(order.size(), kPerTask), [&](auto task, unsigned) {
        job.checkIn();
        RangeFinder finder(index);
        const auto rest = std::span(order).subspan(task * kPerTask);
        for (const std::size_t i : rest.first(std::min(kPerTask, rest.size())))
            counts[i] = findMatches(index, finder, patterns[i], job).count;
    });
    return counts;
}

} // namespace suffixscope
