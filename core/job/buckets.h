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
