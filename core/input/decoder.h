#pragma once

#include "core/base/types.h"

#include <memory>
#include <string>

namespace suffixscope {

/// Unpacks one member of a compressed file, and checks its checksum.
class Decoder {
public:
    struct Step {
        std::size_t consumed = 0;
        std::size_t produced = 0;
        bool ended = false;
        const char* fault = nullptr;    ///< what is wrong with the data
        std::uint64_t memoryNeeded = 0; ///< set where that is more than the limit
    };

    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;
    virtual Step decode(Bytes packed, std::span<Byte> unpacked) = 0;
};

struct Compression {
    std::string_view name;
    bool (*recognises)(std::string_view head);
    std::unique_ptr<Decoder> (*makeDecoder)(std::uint64_t memoryLimit);
};

/// Goes by a file's first bytes. Null where it is not compressed in a way that we read.
const Compression* detectCompression(Bytes head);

} // namespace suffixscope
