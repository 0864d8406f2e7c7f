#pragma once

#include "core/io/array_source.h"
#include "core/io/spool.h"
#include "core/io/steady_file.h"
#include "core/job/job.h"
#include "core/lcp/layout.h"

namespace suffixscope::lcp {

/// A row's share of the progress in each pass.
struct Cost {
    static constexpr std::uint64_t kCount = 1;
    static constexpr std::uint64_t kPairs = 14;
    static constexpr std::uint64_t kCompare = 14;
    static constexpr std::uint64_t kRows = 10;
    static constexpr std::uint64_t kGather = 10;
    static constexpr std::uint64_t kInterleave = 12;
    static constexpr std::uint64_t kTotal =
        kCount + kPairs + kCompare + kRows + kGather + kInterleave;
};

/// What every pass is given.
struct Work {
    SteadyFile text;
    std::uint64_t n;
    const ArraySource& suffixArray;
    Layout layout;
    Job& job;
    Spool spool;      ///< in the output's place: the pairs, then the rows' positions
    Spool valueSpool; ///< read while the output is written

    std::uint64_t chunks() const { return divideRoundingUp(n, layout.chunkSize()); }
    std::uint64_t segments() const { return divideRoundingUp(n, layout.segmentSize()); }
};

using Streams = std::vector<SpoolStream>;

/// Two neighbouring rows' positions, whose preceding bytes differ.
template <typename Index>
struct [[gnu::packed]] Pair {
    /// The earlier position within its segment, doubled; plus 1 if it is the lower row's.
    std::uint32_t earlier;
    Index later;
};

/// A position within its chunk, in a stream.
struct InChunk {
    static constexpr std::size_t kBytes = kMostChunkBits / 8;

    /// Touches one byte more.
    static Byte* put(Byte* to, std::uint64_t position) {
        storeUnaligned(to, static_cast<std::uint32_t>(position));
        return to + kBytes;
    }
    static std::uint32_t at(const Byte* from) {
        return loadUnaligned<std::uint32_t>(from) & ((1U << kMostChunkBits) - 1);
    }
};

struct Lengths {
    Spool& spool;
    /// For each pair, the lower row's position as InChunk and its value as a number.
    Streams byChunk;
    /// For each chunk, the furthest that a match from an earlier chunk reaches in the text.
    std::vector<Position> reach;
    std::uint64_t longest = 0;
};

/// One thread's rows.
struct DealtRows {
    Row begin;
    Row end;
    Streams byChunk; ///< each row's position within its chunk, in row order; later its value
};

// The five passes, in order. `Index` holds n.

/// Each thread's pairs, by segment.
template <typename Index>
std::vector<Streams> dealPairs(Work& work);
template <typename Index>
Lengths comparePairs(Work& work, const std::vector<Streams>& pairs);
std::vector<DealtRows> dealRows(Work& work);
template <typename Index>
void gatherValues(Work& work, const Lengths& lengths, std::vector<DealtRows>& rows);
void interleaveValues(Work& work, const std::vector<DealtRows>& rows, unsigned width, File& output);

} // namespace suffixscope::lcp
