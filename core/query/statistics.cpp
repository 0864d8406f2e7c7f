#include "core/query/statistics.h"

#include "core/base/sizes.h"

#include <fmt/core.h>

namespace suffixscope {

namespace {

/// In full below a billion, and then "12.5 trillion".
std::string formatLargeCount(__uint128_t count) {
    constexpr std::array kNames{"billion",     "trillion",   "quadrillion",
                                "quintillion", "sextillion", "septillion"};
    double scaled = static_cast<double>(count) / 1e9;
    if (scaled < 1)
        return formatCount(count);
    std::size_t name = 0;
    for (; scaled >= 999.5 && name + 1 < kNames.size(); ++name)
        scaled /= 1000;
    return fmt::format("{:.3g} {}", scaled, kNames[name]);
}

} // namespace

std::optional<std::uint64_t> bwtRuns(const Index& index) {
    const std::optional<Verdict>& verdict = index.manifest().verdict;
    return verdict && verdict->ok && verdict->bwtRuns > 0 ? std::optional(verdict->bwtRuns)
                                                          : std::nullopt;
}

std::vector<Statistic> listStatistics(const Index& index, const Summary& summary) {
    std::vector<Statistic> list{{"Alphabet", fmt::format("{} of 256", summary.alphabetSize()),
                                 "Byte values that occur in the text"},
                                {"Entropy", fmt::format("{:.2f} bits a byte", summary.entropy()),
                                 "Of the frequencies of single bytes"}};
    if (summary.lcp) {
        const __uint128_t distinct = summary.distinctSubstrings();
        list.push_back({"Longest LCP", formatCount(summary.lcp->longest),
                        "The most bytes that two suffixes share"});
        list.push_back({"Mean LCP",
                        summary.meanLcp() < 1000
                            ? fmt::format("{:.2f}", summary.meanLcp())
                            : formatCount(static_cast<std::uint64_t>(summary.meanLcp())),
                        "Bytes shared with the row above, over all rows"});
        list.push_back({"Substrings", formatLargeCount(distinct) + " distinct",
                        fmt::format("n(n + 1)/2 less the sum of the LCP array: {}", distinct)});
    }
    if (const auto runs = bwtRuns(index))
        list.push_back({"BWT runs", formatCount(*runs),
                        "Runs of equal bytes in the Burrows-Wheeler transform, with its sentinel. "
                        "The fewer, the better the text compresses"});
    return list;
}

} // namespace suffixscope
