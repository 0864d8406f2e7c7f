#pragma once

#include "tests/support/texts.h"

#include <QTemporaryDir>

#include <filesystem>

namespace suffixscope::test {

/// A folder that goes away with the object.
class TempFolder {
public:
    std::filesystem::path path() const { return folder_.path().toStdString(); }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path() / name;
    }
    /// Creates or replaces a file, and the folders above it.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    QTemporaryDir folder_;
};

std::string readFile(const std::filesystem::path& path);
Array readArray(const std::filesystem::path& path, unsigned width);
/// Little-endian entries, as in sa.bin.
std::string packArray(const Array& values, unsigned width);

} // namespace suffixscope::test
