// Each format's own library, since only they can be held to a memory limit.
#include "core/input/decoder.h"

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>

namespace suffixscope {
namespace {

using namespace std::string_view_literals;

constexpr const char* kCorrupt = "its data or a checksum is wrong";

/// zlib, libbz2 and liblzma name their cursors alike.
template <typename Stream, typename Call>
std::pair<Decoder::Step, int> stepThrough(Stream& stream, Bytes packed, std::span<Byte> unpacked,
                                          Call call) {
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<Byte*>(packed.data()));
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(unpacked.data());
    stream.avail_out = unpacked.size();
    const int status = call();
    return {{packed.size() - stream.avail_in, unpacked.size() - stream.avail_out}, status};
}

void requireMemory(bool granted) {
    if (!granted)
        throw std::bad_alloc();
}

class GzipDecoder final : public Decoder {
public:
    explicit GzipDecoder(std::uint64_t /*memoryLimit*/) {
        constexpr int kGzipWrapper = 16;
        requireMemory(inflateInit2(&stream_, kGzipWrapper + MAX_WBITS) == Z_OK);
    }
    ~GzipDecoder() override { inflateEnd(&stream_); }

    Step decode(Bytes packed, std::span<Byte> unpacked) override {
        auto [step, status] =
            stepThrough(stream_, packed, unpacked, [&] { return inflate(&stream_, Z_NO_FLUSH); });
        requireMemory(status != Z_MEM_ERROR);
        step.ended = status == Z_STREAM_END;
        if (!step.ended && status != Z_OK && status != Z_BUF_ERROR)
            step.fault = stream_.msg != nullptr ? stream_.msg : kCorrupt;
        return step;
    }

private:
    z_stream stream_{};
};

/// Needs under 4 MiB, which the least budget has.
class Bzip2Decoder final : public Decoder {
public:
    explicit Bzip2Decoder(std::uint64_t /*memoryLimit*/) {
        requireMemory(BZ2_bzDecompressInit(&stream_, 0, 0) == BZ_OK);
    }
    ~Bzip2Decoder() override { BZ2_bzDecompressEnd(&stream_); }

    Step decode(Bytes packed, std::span<Byte> unpacked) override {
        auto [step, status] =
            stepThrough(stream_, packed, unpacked, [&] { return BZ2_bzDecompress(&stream_); });
        requireMemory(status != BZ_MEM_ERROR);
        step.ended = status == BZ_STREAM_END;
        step.fault = step.ended || status == BZ_OK ? nullptr : kCorrupt;
        return step;
    }

private:
    bz_stream stream_{};
};

class XzDecoder final : public Decoder {
public:
    explicit XzDecoder(std::uint64_t memoryLimit) {
        requireMemory(lzma_stream_decoder(&stream_, memoryLimit, 0) == LZMA_OK);
    }
    ~XzDecoder() override { lzma_end(&stream_); }

    Step decode(Bytes packed, std::span<Byte> unpacked) override {
        auto [step, status] =
            stepThrough(stream_, packed, unpacked, [&] { return lzma_code(&stream_, LZMA_RUN); });
        requireMemory(status != LZMA_MEM_ERROR);
        step.ended = status == LZMA_STREAM_END;
        if (status == LZMA_MEMLIMIT_ERROR)
            step.memoryNeeded = lzma_memusage(&stream_);
        else if (!step.ended && status != LZMA_OK && status != LZMA_BUF_ERROR)
            step.fault = kCorrupt;
        return step;
    }

private:
    lzma_stream stream_{};
};

class ZstdDecoder final : public Decoder {
public:
    explicit ZstdDecoder(std::uint64_t memoryLimit) {
        requireMemory(context_ != nullptr);
        const int most = ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound;
        ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax,
                               std::min<int>(most, std::bit_width(memoryLimit) - 1));
    }
    ~ZstdDecoder() override { ZSTD_freeDCtx(context_); }

    Step decode(Bytes packed, std::span<Byte> unpacked) override {
        header_ += asText(packed).substr(0, kLongestHeader - header_.size());
        ZSTD_inBuffer in{packed.data(), packed.size(), 0};
        ZSTD_outBuffer out{unpacked.data(), unpacked.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context_, &out, &in);
        Step step{in.pos, out.pos, status == 0};
        const ZSTD_ErrorCode error = ZSTD_getErrorCode(status);
        requireMemory(error != ZSTD_error_memory_allocation);
        if (error == ZSTD_error_frameParameter_windowTooLarge && windowBytes() <= kWidestWindow)
            step.memoryNeeded = std::bit_ceil(windowBytes());
        else if (error != ZSTD_error_no_error)
            step.fault = kCorrupt;
        return step;
    }

private:
    static constexpr std::size_t kLongestHeader = 18;
    static constexpr std::uint64_t kWidestWindow = 1ULL << 31;

    /// RFC 8878, 3.1.1.1: a single segment's window is its content; others state theirs.
    std::uint64_t windowBytes() const {
        const Bytes header = asBytes(header_);
        if ((header[4] & 0x20) != 0)
            return ZSTD_getFrameContentSize(header.data(), header.size());
        const std::uint64_t base = 1024ULL << (header[5] >> 3);
        return base + base / 8 * (header[5] & 7);
    }

    ZSTD_DCtx* context_ = ZSTD_createDCtx();
    std::string header_;
};

template <typename Kind>
std::unique_ptr<Decoder> makeDecoderOf(std::uint64_t memoryLimit) {
    return std::make_unique<Kind>(memoryLimit);
}

bool isGzip(std::string_view head) {
    return head.starts_with("\x1f\x8b");
}

bool isXz(std::string_view head) {
    return head.starts_with("\xfd"
                            "7zXZ\0"sv);
}

/// pzstd starts with a skippable frame.
bool isZstd(std::string_view head) {
    return head.starts_with("\x28\xb5\x2f\xfd") || head.starts_with("\x50\x2a\x4d\x18");
}

/// "BZh" alone could start a text, so the mark of a block, or of the end, must follow.
bool isBzip2(std::string_view head) {
    return head.size() >= 10 && head.starts_with("BZh") &&
           (head.substr(4, 6) == "1AY&SY" || head.substr(4, 6) == "\x17\x72\x45\x38\x50\x90");
}

constexpr std::array<Compression, 4> kCompressions{
    {{"gzip", isGzip, makeDecoderOf<GzipDecoder>},
     {"xz", isXz, makeDecoderOf<XzDecoder>},
     {"zstd", isZstd, makeDecoderOf<ZstdDecoder>},
     {"bzip2", isBzip2, makeDecoderOf<Bzip2Decoder>}}};

} // namespace

const Compression* detectCompression(Bytes head) {
    for (const Compression& compression : kCompressions)
        if (compression.recognises(asText(head)))
            return &compression;
    return nullptr;
}

} // namespace suffixscope
