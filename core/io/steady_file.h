#pragma once

#include "core/io/file.h"

namespace suffixscope {

/// Reads a file that must not change meanwhile. Work that reads the same bytes twice relies on
/// their being the same, so each read ends with a look at the file's size and modification time.
class SteadyFile {
public:
    /// Borrows the file.
    explicit SteadyFile(const File& file) : file_(file), stamp_(file.stamp()) {}

    /// Throws Error where the file has changed.
    void read(std::uint64_t offset, void* data, std::size_t bytes) const;
    void read(std::uint64_t offset, std::span<Byte> bytes) const {
        read(offset, bytes.data(), bytes.size());
    }

private:
    const File& file_;
    File::Stamp stamp_;
};

} // namespace suffixscope
