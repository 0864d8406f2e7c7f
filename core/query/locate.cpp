#include "core/base/escape.h"
#include "core/query/reading.h"
#include "core/query/search.h"

namespace suffixscope {
namespace {

constexpr std::size_t kHitsPerPass = 256 * kKiB;
constexpr std::size_t kHitsPerDelivery = 4096;
/// Rough costs against that of scanning one byte of text.
constexpr double kCostOfRow = 2;
constexpr double kCostOfHit = 500;

bool scanningIsCheaper(const Index& index, const Matches& matches, std::uint64_t limit) {
    if (matches.ranges.empty())
        return true;
    if (matches.count <= kHitsPerPass || matches.pattern.strands.empty())
        return false;
    const std::uint64_t wanted = std::min(limit, matches.count);
    const auto all = static_cast<double>(matches.count);
    const auto passes = static_cast<double>(divideRoundingUp(wanted, kHitsPerPass));
    return static_cast<double>(index.size()) * static_cast<double>(wanted) / all <
           passes * all * kCostOfRow + static_cast<double>(wanted) * kCostOfHit;
}

/// One pass over the rows for the `wanted` least hits from `from` on, each as position × 2 +
/// strand.
std::vector<std::uint64_t> selectHits(const Index& index, const Matches& matches, Position from,
                                      std::size_t wanted, Job& job) {
    std::vector<std::uint64_t> keys;
    keys.reserve(std::min<std::uint64_t>(2 * wanted, matches.count));
    Position beyond = index.size();
    for (const MatchRange& range : matches.ranges)
        forEachBlock(index.suffixArray(), range.rows.begin, range.rows.end,
                     [&](Row, auto positions) {
                         job.checkIn();
                         for (const Position position : positions) {
                             if (position >= index.size())
                                 throw damagedArrays(index);
                             if (position < from || position >= beyond)
                                 continue;
                             keys.push_back(2 * position + range.reverse);
                             if (keys.size() == 2 * wanted) {
                                 std::nth_element(keys.begin(), keys.begin() + wanted, keys.end());
                                 beyond = keys[wanted] / 2;
                                 keys.resize(wanted);
                             }
                         }
                     });
    std::ranges::sort(keys);
    if (std::ranges::adjacent_find(keys) != keys.end())
        throw damagedArrays(index);
    keys.resize(std::min(wanted, keys.size()));
    return keys;
}

/// Holds the start of a hit against the text, since a binary search looks at few of its rows.
void confirmHit(const Index& index, const Pattern& pattern, Hit hit) {
    if (pattern.strands.empty())
        return;
    const auto start = asText(cutBetweenCharacters(asBytes(pattern.strands[hit.reverse]), 64));
    if (pattern.cases.folded(readText(index, hit.position, start.size())) != start)
        throw damagedArrays(index);
}

} // namespace

void locate(const Index& index, const Matches& matches, Position from, std::uint64_t limit,
            Job& job, const HitSink& sink) {
    if (matches.count == 0)
        return;
    if (scanningIsCheaper(index, matches, limit))
        return scanText(index, matches.pattern, from, limit, job, sink);

    std::uint64_t rows = 0;
    for (const MatchRange& range : matches.ranges)
        rows += range.rows.size();
    DocumentCursor documents(index);
    std::vector<Hit> hits;
    for (bool more = true; more && limit > 0;) {
        const std::uint64_t crossing = rows - matches.count;
        const std::size_t wanted = std::min(std::min(limit, kHitsPerPass) + crossing, kHitsPerPass);
        const std::vector<std::uint64_t> keys = selectHits(index, matches, from, wanted, job);
        for (std::size_t i = 0; i < keys.size() && limit > 0; ++i) {
            const Hit hit{keys[i] / 2, keys[i] % 2 != 0};
            from = hit.position + 1;
            if (crossing > 0 &&
                hit.position + matches.pattern.length > documents.at(hit.position).end)
                continue;
            confirmHit(index, matches.pattern, hit);
            hits.push_back(hit);
            --limit;
            if (hits.size() == kHitsPerDelivery) {
                job.checkIn();
                sink(hits);
                hits.clear();
            }
        }
        more = keys.size() == wanted;
    }
    sink(hits);
}

std::vector<Hit> locate(const Index& index, const Matches& matches, Position from,
                        std::uint64_t limit, Job& job) {
    std::vector<Hit> page;
    locate(index, matches, from, limit, job,
           [&](std::span<const Hit> hits) { page.insert(page.end(), hits.begin(), hits.end()); });
    return page;
}

} // namespace suffixscope
