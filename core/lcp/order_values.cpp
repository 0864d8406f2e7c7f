// From the compared lengths to the LCP array: the rows are dealt out by chunk, and each chunk's
// values go from text order to the order of its rows, to be interleaved with the other chunks'.

#include "core/job/buckets.h"
#include "core/job/parallel.h"
#include "core/lcp/work.h"

namespace suffixscope::lcp {
namespace {

/// A value travels in two bytes; this one says that the true value follows.
constexpr std::uint16_t kLongValue = UINT16_MAX;

void putValue(SpoolWriter& writer, std::uint64_t value) {
    Byte* const at = writer.reserve(sizeof kLongValue + sizeof value);
    const bool isLong = value >= kLongValue;
    storeUnaligned(at, isLong ? kLongValue : static_cast<std::uint16_t>(value));
    writer.commit(isLong ? putNumber(at + sizeof kLongValue, value) : at + sizeof kLongValue);
}

std::uint64_t takeValue(SpoolReader& reader) {
    const Byte* at = reader.peek();
    __builtin_prefetch(at + 64);
    std::uint64_t value = loadUnaligned<std::uint16_t>(at);
    at += sizeof kLongValue;
    if (value == kLongValue) [[unlikely]]
        value = takeNumber(at);
    reader.skipTo(at);
    return value;
}

Streams dealPositions(Work& work, Spool& spool, Row begin, Row end) {
    const unsigned bits = work.layout.chunkBits;
    const std::uint64_t mask = work.layout.chunkSize() - 1;
    const std::uint64_t last = work.chunks() - 1;
    BucketWriter chunks(spool, work.chunks(), work.job.memory());
    forEachBlock(work.suffixArray, begin, end, [&](Row, std::span<const std::uint64_t> positions) {
        chunks.deal<InChunk::kBytes>(
            positions.size(), [=](std::size_t i) { return std::min(positions[i] >> bits, last); },
            [=](std::size_t i) { return static_cast<std::uint32_t>(positions[i] & mask); });
        work.job.advance(positions.size() * Cost::kRows);
    });
    return chunks.finish();
}

/// One thread: a chunk's values in text order.
template <typename Index>
class ChunkValues {
public:
    explicit ChunkValues(Work& work)
        : work_(work), values_(work.job.memory().take<Index>(work.layout.chunkSize())),
          clipped_(work.job.memory().take<std::uint16_t>(values_.size())),
          blocks_(work.job.memory().take<Byte>(2 * work.layout.blockBytes)) {}

    /// Where a match ends in the text never falls from one position to the next, and stays as it is
    /// at a position that needed no comparison. So those ends are a running maximum.
    void fill(const Lengths& lengths, std::uint64_t chunk) {
        const Position begin = chunk << work_.layout.chunkBits;
        const std::size_t size = std::min(values_.size(), work_.n - begin);
        std::uint16_t* const clipped = clipped_.data();
        Index* const values = values_.data();
        const auto set = [=](std::size_t at, std::uint64_t value) {
            if (value < kLongValue) [[likely]] {
                clipped[at] = static_cast<std::uint16_t>(value);
            } else {
                clipped[at] = kLongValue;
                values[at] = static_cast<Index>(value);
            }
        };
        std::fill_n(clipped, size, 0);
        const LengthCode code(work_.layout.chunkBits);
        for (SpoolReader reader(lengths.spool, blocks_.data(), lengths.byChunk[chunk]);
             !reader.atEnd();) {
            const Bytes records = reader.take<Byte>();
            for (const Byte* at = records.data(); at != records.data() + records.size();)
                std::apply(set, code.take(at));
        }
        std::uint64_t reach = std::max(lengths.reach[chunk], begin) - begin;
        for (std::size_t at = 0; at < size; ++at) {
            reach = std::max<std::uint64_t>(
                reach, at + (clipped[at] < kLongValue ? clipped[at] : values[at]));
            set(at, reach - at);
        }
    }

    /// The values at a stream of positions.
    SpoolStream gather(Spool& spool, SpoolStream positions) {
        constexpr std::size_t kBatch = 256;
        SpoolWriter writer(work_.valueSpool, blocks_.data() + work_.layout.blockBytes);
        for (SpoolReader reader(spool, blocks_.data(), positions); !reader.atEnd();) {
            const Bytes packed = reader.take<Byte>(kBatch * InChunk::kBytes);
            // Looked up apart from the writing, so that the loads overlap.
            const auto lookUp = [&](const auto* table, auto& found) {
                const std::size_t count = packed.size() / InChunk::kBytes;
                for (std::size_t i = 0; i < count; ++i)
                    found[i] = table[InChunk::at(&packed[i * InChunk::kBytes])];
                return std::span(found.data(), count);
            };
            std::array<std::uint16_t, kBatch> clipped;
            std::array<Index, kBatch> whole;
            if (const auto found = lookUp(clipped_.data(), clipped);
                std::ranges::count(found, kLongValue) == 0)
                writer.append(found);
            else
                for (std::size_t i = 0; const Index value : lookUp(values_.data(), whole)) {
                    putValue(writer, found[i] < kLongValue ? found[i] : value);
                    ++i;
                }
        }
        return writer.finish();
    }

private:
    Work& work_;
    Buffer<Index> values_;          ///< only where clipped_ is kLongValue
    Buffer<std::uint16_t> clipped_; ///< mostly enough, and more of it stays in the cache
    Buffer<Byte> blocks_;
};

void interleaveStretch(Work& work, const DealtRows& rows, unsigned width, File& output) {
    const std::size_t blockBytes = work.layout.blockBytes;
    const Buffer<Byte> blocks = work.job.memory().take<Byte>(work.chunks() * blockBytes);
    std::vector<SpoolReader> readers;
    readers.reserve(work.chunks());
    for (std::uint64_t chunk = 0; chunk < work.chunks(); ++chunk)
        readers.emplace_back(work.valueSpool, blocks.data() + chunk * blockBytes,
                             rows.byChunk[chunk], SpoolReader::Blocks::Keep);
    const auto buffer = work.job.memory().take<std::uint64_t>(std::min(32 * kKiB, work.n));
    const unsigned chunkBits = work.layout.chunkBits;
    Row synced = rows.begin;
    for (Row row = rows.begin; row < rows.end; row += buffer.size()) {
        const std::span values = buffer.span().first(std::min(buffer.size(), rows.end - row));
        work.suffixArray.read(row, values);
        SpoolReader* const byChunk = readers.data();
        const std::uint64_t last = readers.size() - 1;
        for (std::uint64_t& value : values)
            value = takeValue(byChunk[std::min(value >> chunkBits, last)]);
        packEntries(values, width, reinterpret_cast<Byte*>(values.data()));
        output.write(row * width, values.data(), values.size() * width);
        if (row - synced >= 8 * kMiB) {
            output.startSync(synced * width, (row - synced) * width);
            synced = row;
        }
        work.job.advance(values.size() * Cost::kInterleave);
    }
}

} // namespace

std::vector<DealtRows> dealRows(Work& work) {
    const unsigned threads = work.layout.threads;
    std::vector<DealtRows> rows(threads);
    parallelFor(threads, threads, [&](std::size_t part, unsigned) {
        const Row begin = work.n * part / threads;
        const Row end = work.n * (part + 1) / threads;
        rows[part] = {begin, end, dealPositions(work, work.spoolOf(part), begin, end)};
    });
    return rows;
}

template <typename Index>
void gatherValues(Work& work, const Lengths& lengths, std::vector<DealtRows>& rows) {
    std::vector<ChunkValues<Index>> own;
    own.reserve(work.layout.threads);
    for (unsigned thread = 0; thread < work.layout.threads; ++thread)
        own.emplace_back(work);
    parallelFor(work.layout.threads, work.chunks(), [&](std::uint64_t chunk, unsigned worker) {
        own[worker].fill(lengths, chunk);
        for (std::size_t part = 0; part < rows.size(); ++part) {
            SpoolStream& stream = rows[part].byChunk[chunk];
            stream = own[worker].gather(work.spoolOf(part), stream);
        }
        work.job.advance(work.n * Cost::kGather / work.chunks());
    });
}

template void gatherValues<std::uint32_t>(Work&, const Lengths&, std::vector<DealtRows>&);
template void gatherValues<std::uint64_t>(Work&, const Lengths&, std::vector<DealtRows>&);

void interleaveValues(Work& work, const std::vector<DealtRows>& rows, unsigned width,
                      File& output) {
    parallelFor(work.layout.threads, rows.size(), [&](std::size_t part, unsigned) {
        interleaveStretch(work, rows[part], width, output);
    });
}

} // namespace suffixscope::lcp
