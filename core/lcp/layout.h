#pragma once

#include <cstdint>
#include <optional>

namespace suffixscope::lcp {

/// How the work is cut to fit the budget.
struct Layout {
    unsigned threads = 1;
    unsigned chunkBits = 0;             ///< a thread holds one chunk's text, or its values
    std::uint64_t chunksPerSegment = 1; ///< a segment stays while the later chunks stream past
    std::size_t blockBytes = 64;        ///< of each stream
    std::size_t indexBytes = 4;         ///< of a position or length in memory: 4 or 8

    std::uint64_t chunkSize() const { return std::uint64_t{1} << chunkBits; }
    std::uint64_t segmentSize() const { return chunksPerSegment << chunkBits; }
    /// Text kept past the end of a chunk or segment, so that few comparisons go on in the file.
    std::size_t overhang() const { return chunkSize() / 16; }
};

/// A position within a chunk is stored in three bytes.
inline constexpr unsigned kMostChunkBits = 24;

/// Empty where `memory` is too little.
std::optional<Layout> chooseLayout(std::uint64_t n, std::uint64_t memory, unsigned threads);

} // namespace suffixscope::lcp
