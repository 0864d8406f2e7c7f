#include "core/query/compare.h"

#include "core/diagnose/texts.h"
#include "core/query/bounds.h"
#include "core/query/reading.h"

namespace suffixscope {
namespace {

std::optional<Row> scanForPosition(const ArraySource& suffixArray, RowRange rows, Position position,
                                   Job& job) {
    std::vector<std::uint64_t> block;
    for (Row first = rows.begin; first < rows.end; first += block.size()) {
        job.checkIn();
        block.resize(std::min<std::uint64_t>(8192, rows.end - first));
        suffixArray.read(first, block);
        if (const auto found = std::ranges::find(block, position); found != block.end())
            return first + (found - block.begin());
    }
    return std::nullopt;
}

} // namespace

SuffixComparison compareSuffixes(const Index& index, Position first, Position second, Job& job,
                                 std::uint64_t limit) {
    if (first == second)
        return {index.size() - first, std::partial_ordering::equivalent};
    const Parting parting = partingOf(index.text(), first, second, limit, &job);
    const bool decided = parting.offset < limit || std::min(parting.first, parting.second) < 0;
    return {parting.offset,
            decided ? parting.first <=> parting.second : std::partial_ordering::unordered};
}

std::optional<Row> rowOfPosition(const Index& index, Position position, Job& job) {
    if (position >= index.size())
        return std::nullopt;
    const ArraySource& suffixArray = index.suffixArray();
    RowRange open{0, suffixArray.size()};
    // Every open row shares with the suffix the lesser of what the rows on either side share.
    std::uint64_t sharedAbove = 0;
    std::uint64_t sharedBelow = 0;
    while (open.size() > 256) {
        const Row middle = open.middle();
        const Position other = suffixArray.at(middle);
        const std::uint64_t known = std::min(sharedAbove, sharedBelow);
        if (other == position)
            return middle;
        if (other >= index.size() || other + known > index.size())
            break;
        // Within a long repeat, reading the open rows is cheaper than reading on in the text.
        const auto [shared, order] =
            compareSuffixes(index, other + known, position + known, job, 8 * open.size());
        if (std::is_lt(order)) {
            open.begin = middle + 1;
            sharedAbove = known + shared;
        } else if (std::is_gt(order)) {
            open.end = middle;
            sharedBelow = known + shared;
        } else {
            break;
        }
    }
    const std::optional<Row> row = scanForPosition(suffixArray, open, position, job);
    return row ? row : scanForPosition(suffixArray, {0, suffixArray.size()}, position, job);
}

} // namespace suffixscope
