#pragma once

#include "core/io/array_source.h"
#include "core/io/numbers.h"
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
    Spool spool;      ///< in the output's place
    Spool valueSpool; ///< read while the output is written

    /// For one thread's pairs and positions. A file's writers take turns, and new pages are slow.
    Spool& spoolOf(std::size_t part) { return part % 2 == 0 ? spool : valueSpool; }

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

    static std::uint32_t at(const Byte* from) {
        return loadUnaligned<std::uint32_t>(from) & ((1U << kMostChunkBits) - 1);
    }
};

/// A pair's result in four bytes: the lower row's position within its chunk, and its value above
/// that. A value too long for those bits fills them, and follows as a number.
class LengthCode {
public:
    explicit LengthCode(unsigned chunkBits) : bits_(chunkBits), long_(UINT32_MAX >> chunkBits) {}

    bool isLong(std::uint64_t length) const { return length >= long_; }

    std::uint32_t word(Position position, std::uint64_t length) const {
        return static_cast<std::uint32_t>(length << bits_ | withinChunk(position));
    }

    void putLong(SpoolWriter& writer, Position position, std::uint64_t length) const {
        Byte* const at = writer.reserve(sizeof(std::uint32_t) + sizeof length);
        storeUnaligned(at, word(position, long_));
        writer.commit(putNumber(at + sizeof(std::uint32_t), length));
    }

    std::pair<std::size_t, std::uint64_t> take(const Byte*& from) const {
        const std::uint64_t word = loadUnaligned<std::uint32_t>(from);
        from += sizeof(std::uint32_t);
        return {withinChunk(word), isLong(word >> bits_) ? takeNumber(from) : word >> bits_};
    }

private:
    std::size_t withinChunk(Position position) const { return position & ((1U << bits_) - 1); }

    unsigned bits_;
    std::uint64_t long_;
};

struct Lengths {
    Spool& spool;
    /// Each pair's result, in LengthCode.
    Streams byChunk;
    /// For each chunk, the furthest that a match from an earlier chunk reaches in the text.
    std::vector<Position> reach;
    unsigned width = entryWidthFor(0); ///< of an entry that holds the longest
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
