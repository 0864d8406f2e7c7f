#pragma once

#include <filesystem>

namespace suffixscope::bench {

/// Wall-clock seconds.
struct QueryTimes {
    double open = 0;        ///< the index and its summary
    double slowestPage = 0; ///< of random pages of 100 rows, as the window reads them
    double medianCount = 0;
    double slowestCount = 0;
    double manyPatterns = 0; ///< 100,000 of them: parsed, then counted on every core
};

struct QueryFigures {
    QueryTimes warm;
    /// The text and the arrays are dropped from the page cache before each page, each count and
    /// the batch.
    QueryTimes cold;
};

/// Patterns are 8 to 32 bytes from seeded places of the text, which must be longer than that.
/// Throws Error, also where a pattern is not found.
QueryFigures measureQueries(const std::filesystem::path& path);

} // namespace suffixscope::bench
