#pragma once

#include "core/external/observer.h"
#include "core/sorters/alphabet.h"

namespace suffixscope::trace {

/// All that the out-of-core engine reported while it built the array of a short text.
struct EngineRun {
    /// Symbols that the first merge compares before it turns to the whole LMS substring.
    static constexpr unsigned kFirstKey = 2;

    struct Merge {
        std::size_t depth = 0;              ///< how many samples on its keys look; 0 for the first
        std::vector<std::uint64_t> ranks{}; ///< afterwards, of each sample in text order
        std::vector<bool> tied{};
    };

    std::size_t chunkSize = 1;
    std::vector<Position> samples;
    SuffixArray chunkOrders; ///< one after another, as positions in the text
    std::vector<Merge> merges;
    std::vector<InductionStep> inductions;
    SuffixArray array;
};

/// Runs the real engine, on files in a temporary folder, with one rank to a key so that it plainly
/// doubles. Symbols are below 256. Throws Error where the folder cannot be written.
EngineRun runEngine(Symbols text, std::size_t chunkSize);

} // namespace suffixscope::trace
