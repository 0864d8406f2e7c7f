#pragma once

#include "core/query/summary.h"

namespace suffixscope {

struct Statistic {
    std::string name;
    std::string value;
    std::string meaning;
};

/// An index's figures in words: those that its arrays and its last check can give.
std::vector<Statistic> listStatistics(const Index& index, const Summary& summary);

/// Of the n + 1 rows with the sentinel. The check counts them, so an unchecked index has none.
std::optional<std::uint64_t> bwtRuns(const Index& index);

/// The least and the greatest value in an entry of LcpSummary::histogram.
constexpr std::array<std::uint64_t, 2> lcpClassBounds(std::size_t digits) {
    const std::uint64_t least = digits == 0 ? 0 : std::uint64_t{1} << (digits - 1);
    return {least, digits == 0 ? 0 : least + (least - 1)};
}

} // namespace suffixscope
