#pragma once

#include "core/io/spool.h"
#include "core/job/memory_budget.h"

namespace suffixscope {

/// Deals records out to streams on disk, holding one block of the budget for each until
/// finish(). For one thread; several may share a spool.
class BucketWriter {
public:
    BucketWriter(Spool& spool, std::size_t buckets, MemoryBudget& memory)
        : buffers_(memory.take<Byte>(buckets * spool.blockBytes())) {
        writers_.reserve(buckets);
        for (std::size_t bucket = 0; bucket < buckets; ++bucket)
            writers_.emplace_back(spool, buffers_.data() + bucket * spool.blockBytes());
    }

    SpoolWriter& operator[](std::size_t bucket) { return writers_[bucket]; }

    /// Appends the first `bytes` of recordOf(i) to bucketOf(i), for each i below `count`. Takes
    /// several slots before filling them, for the reason given at claimThenUse().
    template <std::size_t bytes, typename BucketOf, typename RecordOf>
    [[gnu::always_inline]] void deal(std::size_t count, BucketOf bucketOf, RecordOf recordOf) {
        constexpr std::size_t kStored = sizeof(decltype(recordOf(count)));
        SpoolWriter* const writers = writers_.data();
        std::array<Byte*, 64> places;
        for (std::size_t done = 0, taken = 0; done < count; done += taken) {
            writers[bucketOf(done)].reserve(kStored);
            const std::size_t most = std::min(places.size(), count - done);
            for (taken = 0; taken < most; ++taken) {
                SpoolWriter& writer = writers[bucketOf(done + taken)];
                if (writer.room() < kStored) [[unlikely]]
                    break; // its block may go only once it is filled
                places[taken] = writer.reserve(kStored);
                writer.commit(places[taken] + bytes);
                __builtin_prefetch(places[taken] + 32, 1);
            }
            for (std::size_t i = 0; i < taken; ++i)
                storeUnaligned(places[i], recordOf(done + i));
        }
    }

    /// One stream a bucket. The writer is spent.
    std::vector<SpoolStream> finish() {
        std::vector<SpoolStream> streams;
        streams.reserve(writers_.size());
        for (SpoolWriter& writer : writers_)
            streams.push_back(writer.finish());
        writers_ = {};
        buffers_ = {};
        return streams;
    }

private:
    Buffer<Byte> buffers_;
    std::vector<SpoolWriter> writers_;
};

/// Calls visit(span of records) over a whole stream, in the order written, and frees its blocks.
template <typename Record, typename Visit>
void drain(Spool& spool, SpoolStream stream, MemoryBudget& memory, Visit visit) {
    if (stream.blocks == 0)
        return;
    const Buffer<Byte> buffer = memory.take<Byte>(spool.blockBytes());
    for (SpoolReader reader(spool, buffer.data(), stream); !reader.atEnd();)
        visit(reader.take<Record>());
}

} // namespace suffixscope
