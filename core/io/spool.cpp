#include "core/io/spool.h"

#include "core/base/error.h"
#include "core/base/sizes.h"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

namespace suffixscope {
namespace {

// Larger blocks save few system calls, and push each other out of the cache.
constexpr std::uint64_t kLargestBlock = 64 * kKiB;
// A prefetch helps only at its stream's next block, so this covers several rounds of many streams.
constexpr int kPrefetchesAfterMiss = 16384;
constexpr std::size_t kMostFreeInMemory = 2 * kLargestBlock / sizeof(std::uint32_t);

std::uint32_t checkedBlockCount(std::uint64_t blocks) {
    if (blocks > Spool::kMostBlocks)
        throw Error(ErrorKind::Resource,
                    "The scratch data has more blocks than can be numbered. Give a larger budget.",
                    Remedy::RaiseBudget);
    return static_cast<std::uint32_t>(blocks);
}

} // namespace

Spool::Spool(const std::filesystem::path& folder, std::size_t blockBytes)
    : Spool(File(folder, File::Mode::Unnamed), blockBytes) {}

Spool::Spool(File file, std::size_t blockBytes, std::uint64_t reserved)
    : file_(std::move(file)), blockBytes_(blockBytes),
      blockCount_(checkedBlockCount(divideRoundingUp(reserved, blockBytes))) {}

void Spool::adopt(std::uint32_t begin, std::uint32_t end, std::span<const std::byte> filler) {
    // Linux caches one write as one folio, and ext4 walks a whole folio for each later write in it.
    const std::size_t bytes = std::min(filler.size(), (end - begin) * blockBytes_);
    for (std::size_t done = 0; done < bytes; done += kLargestBlock)
        file_.write(begin * blockBytes_ + done, &filler[done],
                    std::min(kLargestBlock, bytes - done));
    while (end > begin)
        release(--end);
}

std::uint64_t Spool::extent() {
    const std::scoped_lock lock(mutex_);
    return blockCount_ * blockBytes_;
}

std::size_t Spool::blockBytesFor(std::uint64_t memory, std::uint64_t streams) {
    const std::uint64_t share = std::clamp<std::uint64_t>(
        memory / std::max<std::uint64_t>(streams, 1), kSmallestBlock, kLargestBlock);
    return share >= kPageBytes ? share / kPageBytes * kPageBytes : std::bit_floor(share);
}

std::uint32_t Spool::allocate() {
    const std::scoped_lock lock(mutex_);
    if (!free_.empty()) {
        const std::uint32_t block = free_.back();
        free_.pop_back();
        return block;
    }
    if (!firstList_)
        return std::exchange(blockCount_, checkedBlockCount(std::uint64_t{blockCount_} + 1));
    // A list ends in the number of the next, or in its own if it is the last.
    const std::uint32_t block = *firstList_;
    std::vector<std::uint32_t> list(blockBytes_ / sizeof block);
    file_.read(block * blockBytes_, std::span(list));
    firstList_ = list.back() != block ? std::optional(list.back()) : std::nullopt;
    free_.assign(list.begin(), list.end() - 1);
    return block;
}

void Spool::release(std::uint32_t block) {
    const std::scoped_lock lock(mutex_);
    if (free_.size() < kMostFreeInMemory) {
        free_.push_back(block);
        return;
    }
    const std::size_t listed = blockBytes_ / sizeof block - 1;
    std::vector<std::uint32_t> list(free_.end() - static_cast<std::ptrdiff_t>(listed), free_.end());
    list.push_back(firstList_.value_or(block));
    file_.write(block * blockBytes_, std::span(list));
    free_.resize(free_.size() - listed);
    firstList_ = block;
}

void SpoolWriter::start() {
    if (stream_.blocks == 0)
        stream_.first = block_ = spool_->allocate();
}

void SpoolWriter::spill() {
    start();
    store(spool_->allocate(), spool_->blockBytes());
}

void SpoolWriter::store(std::uint32_t next, std::size_t bytes) {
    const Spool::BlockHeader header{next, static_cast<std::uint32_t>(at_ - buffer_)};
    storeUnaligned(buffer_, header);
    spool_->file_.write(block_ * spool_->blockBytes(), buffer_, bytes);
    ++stream_.blocks;
    block_ = next;
    at_ = buffer_ + sizeof header;
}

SpoolStream SpoolWriter::finish(SpoolStream rest) {
    const auto used = static_cast<std::uint32_t>(at_ - buffer_);
    if (stream_.blocks == 0 && used == sizeof(Spool::BlockHeader))
        return rest;
    start();
    // Only the last block of all is read short.
    const bool isLast = rest.blocks == 0;
    store(rest.first,
          std::min(isLast ? roundUp(used, kPageBytes) : SIZE_MAX, spool_->blockBytes()));
    const SpoolStream own = std::exchange(stream_, {});
    return {own.first, own.blocks + rest.blocks, isLast ? used : rest.lastBytes};
}

void SpoolReader::load() {
    if (rest_.blocks == 0)
        throw std::logic_error("A scratch stream was read past its end.");
    const std::size_t blockBytes = spool_->blockBytes();
    const auto start = std::chrono::steady_clock::now();
    spool_->file_.read(rest_.first * blockBytes, buffer_,
                       --rest_.blocks == 0 ? rest_.lastBytes : blockBytes);
    if (std::chrono::steady_clock::now() - start > std::chrono::microseconds(100))
        spool_->prefetches_.store(kPrefetchesAfterMiss, std::memory_order_relaxed);
    if (blocks_ == Blocks::Release)
        spool_->release(rest_.first);
    const auto header = loadUnaligned<Spool::BlockHeader>(buffer_);
    rest_.first = header.next;
    if (rest_.blocks > 0 && spool_->prefetches_.load(std::memory_order_relaxed) > 0) {
        spool_->prefetches_.fetch_sub(1, std::memory_order_relaxed);
        spool_->file_.prefetch(rest_.first * blockBytes, blockBytes);
    }
    at_ = buffer_ + sizeof header;
    end_ = buffer_ + header.bytes;
}

} // namespace suffixscope
