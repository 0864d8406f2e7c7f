#pragma once

#include "core/query/summary.h"

namespace suffixscope::ui {

/// The first faulty row of a stretch, and the number of findings there.
struct FaultMark {
    Row row = 0;
    std::uint64_t findings = 1;
};

/// Maps rows to the pixels of a strip and back, exactly at any number of rows.
struct OverviewScale {
    std::uint64_t rows = 0;
    int pixels = 0;

    int pixelOf(Row row) const {
        return rows == 0 ? 0 : static_cast<int>(__uint128_t{std::min(row, rows)} * pixels / rows);
    }

    /// Never empty while there are rows: with fewer rows than pixels, neighbours share one.
    RowRange rowsAt(int pixel) const {
        if (rows == 0 || pixels <= 0)
            return {};
        const auto edge = [this](int x) {
            return static_cast<Row>(__uint128_t{rows} * x / pixels);
        };
        const int x = std::clamp(pixel, 0, pixels - 1);
        return {edge(x), std::max(edge(x + 1), edge(x) + 1)};
    }

    /// Keeps the peak, so that one long repeat is not averaged away.
    LcpSummary::Bin profileAt(int pixel, const LcpSummary& lcp) const {
        const RowRange range = rowsAt(pixel);
        const std::uint64_t first = range.begin / lcp.rowsPerBin;
        const std::uint64_t end = std::min<std::uint64_t>(
            divideRoundingUp(range.end, lcp.rowsPerBin), lcp.profile.size());
        LcpSummary::Bin joined;
        for (std::uint64_t bin = first; bin < end; ++bin) {
            joined.longest = std::max(joined.longest, lcp.profile[bin].longest);
            joined.mean += lcp.profile[bin].mean / static_cast<double>(end - first);
        }
        return joined;
    }
};

} // namespace suffixscope::ui
