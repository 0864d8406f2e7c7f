#include "tests/support/temp_folder.h"

#include <fstream>
#include <sstream>

namespace suffixscope::test {

std::filesystem::path TempFolder::write(const std::filesystem::path& name,
                                        std::string_view content) const {
    std::filesystem::path file = path() / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string readFile(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

Array readArray(const std::filesystem::path& path, unsigned width) {
    const std::string bytes = readFile(path);
    Array values(bytes.size() / width);
    for (std::size_t at = 0; at < values.size() * width; ++at)
        values[at / width] |= std::uint64_t{static_cast<Byte>(bytes[at])} << 8 * (at % width);
    return values;
}

std::string packArray(const Array& values, unsigned width) {
    std::string bytes;
    for (const std::uint64_t value : values)
        for (unsigned byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(value >> 8 * byte);
    return bytes;
}

} // namespace suffixscope::test
