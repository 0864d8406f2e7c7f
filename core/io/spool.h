#pragma once

#include "core/base/entries.h"
#include "core/io/file.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

namespace suffixscope {

/// A finished stream: a chain of blocks in a Spool.
struct SpoolStream {
    std::uint32_t first = 0;
    std::uint32_t blocks = 0;
    std::uint32_t lastBytes = 0;
};

/// A scratch file that any number of streams share, in blocks of one size. A stream is
/// written once and read from its start; blocks that were read are used again. Thread-safe.
class Spool {
public:
    static constexpr std::size_t kSmallestBlock = 64;
    static constexpr std::uint64_t kMostBlocks = UINT32_MAX;

    Spool(const std::filesystem::path& folder, std::size_t blockBytes);
    /// Leaves the file's first `reserved` bytes alone, but for what adopt() hands over.
    Spool(File file, std::size_t blockBytes, std::uint64_t reserved = 0);

    /// Takes these reserved blocks into use, after writing as much of `filler` as they hold.
    void adopt(std::uint32_t begin, std::uint32_t end, std::span<const std::byte> filler);

    /// The size of the buffer that each reader and writer needs.
    std::size_t blockBytes() const { return blockBytes_; }

    /// Ends the spool's use.
    File takeFile() { return std::move(file_); }

    /// How far into the file its blocks reach.
    std::uint64_t extent();

    /// The block size at which `streams` buffers fit in `memory`, and work well.
    static std::size_t blockBytesFor(std::uint64_t memory, std::uint64_t streams);

private:
    friend class SpoolWriter;
    friend class SpoolReader;

    struct BlockHeader {
        std::uint32_t next;
        std::uint32_t bytes;
    };

    std::uint32_t allocate();
    void release(std::uint32_t block);

    File file_;
    std::size_t blockBytes_;
    /// A slow read came from the disk, so that many more blocks are asked for ahead of time.
    std::atomic<int> prefetches_ = 0;
    std::mutex mutex_;
    std::uint32_t blockCount_ = 0;
    std::vector<std::uint32_t> free_; ///< the last to be freed, at the back, is still cached
    /// More free blocks are listed in a chain of free blocks, so that memory does not grow.
    std::optional<std::uint32_t> firstList_;
};

/// Appends records to a stream. A record never straddles two blocks.
class SpoolWriter {
public:
    /// Borrows spool.blockBytes() of `buffer`, aligned for the records.
    SpoolWriter(Spool& spool, Byte* buffer)
        : at_(buffer + sizeof(Spool::BlockHeader)), end_(buffer + spool.blockBytes()),
          buffer_(buffer), spool_(&spool) {}

    /// Room for a record of at most `bytes`; commit() says where it ended.
    Byte* reserve(std::size_t bytes) {
        if (static_cast<std::size_t>(end_ - at_) < bytes) [[unlikely]]
            spill();
        return at_;
    }
    /// For one of more writers than the processor's own prefetcher follows.
    void prefetch() const { __builtin_prefetch(at_ + 64, 1); }
    std::size_t room() const { return end_ - at_; }
    void commit(Byte* end) { at_ = end; }

    template <typename Record>
    void put(const Record& record) {
        Byte* const at = reserve(sizeof record);
        storeUnaligned(at, record);
        commit(at + sizeof record);
    }

    template <typename Record>
    void append(std::span<Record> records) {
        while (!records.empty()) {
            Byte* const at = reserve(sizeof(Record));
            const auto part = records.first(std::min(records.size(), room() / sizeof(Record)));
            std::memcpy(at, part.data(), part.size_bytes());
            commit(at + part.size_bytes());
            records = records.subspan(part.size());
        }
    }

    /// Ends the stream, which goes on with `rest`. The writer then starts a new one.
    SpoolStream finish(SpoolStream rest = {});

private:
    void start();
    void spill();
    void store(std::uint32_t next, std::size_t bytes);

    Byte* at_;
    Byte* end_;
    Byte* buffer_;
    Spool* spool_;
    SpoolStream stream_;
    std::uint32_t block_ = 0;
};

/// Reads a stream's records in order.
class SpoolReader {
public:
    enum class Blocks { Release, Keep };

    /// Borrows spool.blockBytes() of `buffer`. Only a kept stream can be read again.
    SpoolReader(Spool& spool, Byte* buffer, SpoolStream stream, Blocks blocks = Blocks::Release)
        : buffer_(buffer), spool_(&spool), rest_(stream), blocks_(blocks) {}

    bool atEnd() const { return at_ == end_ && rest_.blocks == 0; }

    bool atBlockEnd() const { return at_ == end_; }

    /// The next record, which must exist; skipTo() says where it ended.
    const Byte* peek() {
        if (at_ == end_) [[unlikely]]
            load();
        return at_;
    }
    void skipTo(const Byte* end) { at_ = end; }
    void skip(std::size_t bytes) { at_ += bytes; }
    /// The record last peeked at, to change in place.
    Byte* edit() { return buffer_ + (at_ - buffer_); }

    template <typename Record>
    Record get() {
        const Byte* const at = peek();
        skipTo(at + sizeof(Record));
        return loadUnaligned<Record>(at);
    }

    /// At least one and at most `limit` of the next records, valid until the next call.
    template <typename Record>
    std::span<const Record> take(std::size_t limit = SIZE_MAX) {
        const Byte* const at = peek();
        const std::size_t bytes = end_ - at;
        const std::size_t count = std::min(limit, bytes / sizeof(Record));
        skipTo(at + count * sizeof(Record));
        return {reinterpret_cast<const Record*>(at), count};
    }

private:
    void load();

    const Byte* at_ = nullptr;
    const Byte* end_ = nullptr;
    Byte* buffer_;
    Spool* spool_;
    SpoolStream rest_;
    Blocks blocks_;
};

} // namespace suffixscope
