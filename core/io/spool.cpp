#include "core/io/spool.h"

#include "core/base/sizes.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace suffixscope {

Spool::Spool(const std::filesystem::path& folder, std::size_t blockBytes)
    : Spool(File(folder, File::Mode::Unnamed), blockBytes) {}

std::size_t Spool::blockBytesFor(std::uint64_t memory, std::uint64_t streams) {
    // Larger blocks save few system calls, and push each other out of the cache.
    constexpr std::uint64_t kLargestBlock = 64 * kKiB;
    constexpr std::uint64_t kPage = 4 * kKiB;
    const std::uint64_t share = std::clamp<std::uint64_t>(
        memory / std::max<std::uint64_t>(streams, 1), kSmallestBlock, kLargestBlock);
    return share >= kPage ? share / kPage * kPage : std::bit_floor(share);
}

std::uint32_t Spool::allocate() {
    const std::scoped_lock lock(mutex_);
    if (free_.empty())
        return blockCount_++;
    const std::uint32_t block = free_.back();
    free_.pop_back();
    return block;
}

void Spool::release(std::uint32_t block) {
    // The list is not in the budget, so it is kept short; other blocks become holes.
    constexpr std::size_t kLongestFreeList = 64 * kKiB;
    const std::scoped_lock lock(mutex_);
    if (free_.size() < kLongestFreeList)
        free_.push_back(block);
    else
        file_.discard(block * blockBytes_, blockBytes_);
}

void SpoolWriter::store(bool last) {
    if (stream_.blocks++ == 0)
        stream_.first = block_ = spool_->allocate();
    stream_.lastBytes = static_cast<std::uint32_t>(at_ - buffer_);
    const Spool::BlockHeader header{last ? 0 : spool_->allocate(), stream_.lastBytes};
    storeUnaligned(buffer_, header);
    spool_->file_.write(block_ * spool_->blockBytes(), buffer_,
                        last ? header.bytes : spool_->blockBytes());
    block_ = header.next;
    at_ = buffer_ + sizeof header;
}

SpoolStream SpoolWriter::finish() {
    if (stream_.blocks > 0 || at_ != buffer_ + sizeof(Spool::BlockHeader))
        store(true);
    return std::exchange(stream_, {});
}

void SpoolReader::load() {
    if (rest_.blocks == 0)
        throw std::logic_error("A scratch stream was read past its end.");
    spool_->file_.read(rest_.first * spool_->blockBytes(), buffer_,
                       --rest_.blocks == 0 ? rest_.lastBytes : spool_->blockBytes());
    if (blocks_ == Blocks::Release)
        spool_->release(rest_.first);
    const auto header = loadUnaligned<Spool::BlockHeader>(buffer_);
    rest_.first = header.next;
    at_ = buffer_ + sizeof header;
    end_ = buffer_ + header.bytes;
}

} // namespace suffixscope
