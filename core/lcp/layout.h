#pragma once

#include <cstdint>
#include <optional>

namespace suffixscope::lcp {

/// How the work is cut to fit the budget.
struct Layout {
    unsigned threads = 1;
    unsigned chunkBits = 0;  ///< a chunk's values, in text order, are in memory together
    unsigned windowBits = 0; ///< a window of the text meets the resident segment
    std::uint64_t windowsPerSegment = 1;
    std::size_t blockBytes = 64; ///< of each stream
    std::size_t indexBytes = 4;  ///< of a position or length in memory: 4 or 8

    std::uint64_t chunkSize() const { return std::uint64_t{1} << chunkBits; }
    std::uint64_t windowSize() const { return std::uint64_t{1} << windowBits; }
    std::uint64_t segmentSize() const { return windowsPerSegment << windowBits; }
    /// Text kept past the end of a window or segment, so that few comparisons go on in the file.
    std::size_t overhang() const { return windowSize() / 16; }
};

/// A position within a chunk is stored in three bytes.
inline constexpr unsigned kMostChunkBits = 24;

/// Empty where `memory` is too little.
std::optional<Layout> chooseLayout(std::uint64_t n, std::uint64_t memory, unsigned threads);

} // namespace suffixscope::lcp
