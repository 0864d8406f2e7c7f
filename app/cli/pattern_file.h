#pragma once

#include "core/query/pattern.h"

#include <filesystem>
#include <functional>

namespace suffixscope::cli {

/// Visits the pattern on each line of a file, a pipe or "-". Any line end will do; empty lines and
/// a UTF-8 byte-order mark are passed over. Throws Error, naming the line.
void forEachPattern(const std::filesystem::path& path, const SearchOptions& options, bool fasta,
                    const std::function<void(Pattern)>& visit);

} // namespace suffixscope::cli
