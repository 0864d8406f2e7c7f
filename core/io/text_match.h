#pragma once

#include "core/io/steady_file.h"

#include <functional>

namespace suffixscope {

struct TextMatch {
    std::uint64_t length = 0;
    bool firstIsGreater = false;
};

/// Compares the suffixes at two different positions of a text of `n` bytes, in reads that grow as
/// the match does. Tells `afterRead` of the bytes in each, which may throw to give up.
TextMatch matchInFile(const SteadyFile& text, std::uint64_t n, Position first, Position second,
                      const std::function<void(std::size_t bytes)>& afterRead);

} // namespace suffixscope
