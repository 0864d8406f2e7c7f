#include "core/io/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace suffixscope {

Hasher::Hasher() : state_(XXH3_createState(), XXH3_freeState) {
    if (!state_)
        throw std::bad_alloc();
    XXH3_128bits_reset(state_.get());
}

void Hasher::add(Bytes bytes) {
    XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
}

std::string Hasher::digest() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::uint64_t checksum(const void* data, std::size_t bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(data, bytes, seed);
}

} // namespace suffixscope
