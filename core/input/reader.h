#pragma once

#include "core/input/decoder.h"
#include "core/input/prepare.h"
#include "core/io/file.h"
#include "core/io/hash.h"

#include <array>

namespace suffixscope {

/// One file or pipe from start to end, a block at a time, decompressed unless the format says
/// bytes. Failures throw Error. Not thread-safe.
class InputReader {
public:
    /// `job` may be null; otherwise it counts the bytes as stored, and can cancel a waiting pipe.
    InputReader(const std::filesystem::path& path, InputKind kind, InputFormat format,
                std::uint64_t budget, Job* job);
    InputReader(const InputReader&) = delete;
    InputReader& operator=(const InputReader&) = delete;

    /// Valid until advance(). Every block but the last is full; past that it is empty.
    Bytes block() const { return block_; }
    void advance();

    /// Empty where there is none.
    std::string_view compression() const {
        return compression_ != nullptr ? compression_->name : "";
    }
    // Of the bytes as stored, so far.
    std::uint64_t consumed() const { return stored_ - packed_.size(); }
    std::string hash() const { return hasher_.digest(); }

private:
    static constexpr std::size_t kBlockBytes = 1 << 16;
    using Block = std::array<Byte, kBlockBytes>;

    struct Pipe {
        int descriptor = -1;
        bool ended = false;
        ~Pipe();
    };

    Bytes readStored();
    std::size_t readPipe();
    Bytes unpack();
    void refuse(const Decoder::Step& step) const;

    std::filesystem::path path_;
    std::uint64_t memoryLimit_;
    Job* job_;
    std::optional<File> file_;
    Pipe pipe_;
    std::uint64_t size_ = 0;
    std::uint64_t stored_ = 0;
    Hasher hasher_;
    const Compression* compression_ = nullptr;
    std::unique_ptr<Decoder> decoder_; ///< null between members
    std::unique_ptr<Block> storedBlock_ = std::make_unique_for_overwrite<Block>();
    std::unique_ptr<Block> unpackedBlock_ = std::make_unique_for_overwrite<Block>();
    Bytes packed_;
    Bytes block_;
};

} // namespace suffixscope
