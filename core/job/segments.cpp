#include "core/job/segments.h"

namespace suffixscope {
namespace {

unsigned segmentShift(std::uint64_t n, const MemoryBudget& memory) {
    const std::uint64_t entries = memory.available() * 3 / 4 / sizeof(std::uint64_t);
    return std::min<unsigned>({Segments::kOffsetBits, static_cast<unsigned>(std::bit_width(n)),
                               static_cast<unsigned>(std::bit_width(entries / 2))});
}

} // namespace

Segments::Segments(std::uint64_t n, const std::filesystem::path& scratch, MemoryBudget& memory)
    : n_(n), memory_(&memory), shift_(segmentShift(n, memory)),
      spool_(scratch, Spool::blockBytesFor(std::min(memory.available() / 4, 16 * n + 64 * kKiB),
                                           count() + 2)),
      buffers_(memory.take<Byte>(2 * spool_.blockBytes())) {}

Segments::Answers::Answers(Segments& segments, const Streams& streams, SpoolReader::Blocks blocks)
    : shift_(segments.shift_),
      buffers_(segments.memory_->take<Byte>(streams.size() * segments.spool_.blockBytes())) {
    Spool& spool = segments.spool_;
    readers_.reserve(streams.size());
    for (const SpoolStream& stream : streams)
        readers_.emplace_back(spool, &buffers_[readers_.size() * spool.blockBytes()], stream,
                              blocks);
}

} // namespace suffixscope
