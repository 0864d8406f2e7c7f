#pragma once

#include "app/cli/command.h"
#include "core/pipeline/build.h"

namespace suffixscope::cli {

// What several commands print alike.

/// One aligned "Label   value" line, with the value escaped.
void printFact(std::string_view label, std::string_view value);

Json statisticsJson(const BuildStatistics& statistics);
Json verdictJson(const std::optional<Verdict>& verdict);
Json preparationJson(const Preparation& preparation);

/// The outcome of `build` or `lcp`.
ExitCode reportBuild(const Console& console, const BuildResult& result);

} // namespace suffixscope::cli
