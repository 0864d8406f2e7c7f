#pragma once

#include "core/base/types.h"

#include <memory>
#include <string>

struct XXH3_state_s; // NOLINT(readability-identifier-naming)

namespace suffixscope {

/// XXH3-128 of a stream of bytes.
class Hasher {
public:
    Hasher();
    void add(Bytes bytes);
    /// 32 hexadecimal digits, as xxhsum -H2 prints them.
    std::string digest() const;

private:
    std::shared_ptr<XXH3_state_s> state_;
};

/// XXH3-64, for scratch pieces.
std::uint64_t checksum(const void* data, std::size_t bytes, std::uint64_t seed = 0);

} // namespace suffixscope
