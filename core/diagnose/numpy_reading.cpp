#include "core/base/error.h"
#include "core/base/sizes.h"
#include "core/diagnose/readings.h"

#include <fmt/core.h>

#include <charconv>

namespace suffixscope {
namespace {

constexpr std::string_view kNumpyMagic = "\x93NUMPY";
/// NumPy itself loads no header above 10,000 bytes.
constexpr std::uint64_t kLongestNumpyHeader = 64 * kKiB;

[[noreturn]] void refuseNumpy(const File& file, std::string_view why) {
    throw Error(ErrorKind::Refused,
                fmt::format("{} is a NumPy file, but {}.", file.path().native(), why),
                Remedy::ChooseInput);
}

/// In the header, a Python dictionary: what stands between the marks that follow the key.
std::string_view numpyField(const File& file, std::string_view header, std::string_view key,
                            std::string_view opening, std::string_view closing) {
    const std::size_t begin = header.find_first_of(opening, header.find(':', header.find(key)));
    const std::size_t end = header.find_first_of(closing, begin + 1);
    if (begin == std::string_view::npos || end == std::string_view::npos)
        refuseNumpy(file, fmt::format("its header has no readable {}", key));
    return header.substr(begin + 1, end - begin - 1);
}

/// A single row or column counts as one dimension.
std::uint64_t numpyLength(const File& file, std::string_view shape) {
    std::uint64_t length = 1;
    for (std::size_t at = 0; (at = shape.find_first_not_of(", L", at)) != std::string_view::npos;) {
        std::uint64_t extent = 0;
        const auto [end, error] = std::from_chars(&shape[at], shape.data() + shape.size(), extent);
        if (error != std::errc() || (length != 1 && extent != 1))
            refuseNumpy(file,
                        fmt::format("its shape ({}) is not that of a list", shape.substr(0, 60)));
        length *= extent;
        at = end - shape.data();
    }
    return length;
}

} // namespace

bool isNumpy(const File& file) {
    std::string magic(std::min<std::uint64_t>(kNumpyMagic.size(), file.size()), 0);
    file.read(0, magic.data(), magic.size());
    return magic == kNumpyMagic;
}

StoredArray openNumpy(const SharedFile& file) {
    const std::uint64_t bytes = file->size();
    if (bytes < 12)
        refuseNumpy(*file, "it ends within its header");
    const std::uint64_t version = PackedArray(*file, 1, 1, 6).at(0);
    if (version < 1 || version > 3)
        refuseNumpy(*file, fmt::format("of version {}, and only 1 to 3 are known", version));
    const unsigned lengthWidth = version == 1 ? 2 : 4;
    const std::uint64_t headerBytes = PackedArray(*file, lengthWidth, 1, 8).at(0);
    const std::uint64_t offset = 8 + lengthWidth + headerBytes;
    if (offset > bytes)
        refuseClaim(*file, "a NumPy file", fmt::format("{} bytes for itself", offset));
    if (headerBytes > kLongestNumpyHeader)
        refuseNumpy(*file, fmt::format("its header takes {}", formatSize(headerBytes)));
    std::string header(headerBytes, 0);
    file->read(8 + lengthWidth, header.data(), header.size());

    const std::string_view type = numpyField(*file, header, "descr", "'\"", "'\"");
    const auto among = [&](std::size_t at, std::string_view allowed) {
        return allowed.contains(type[at]);
    };
    if (type.size() != 3 || !among(0, "<>|=") || !among(1, "iu") || !among(2, "1248"))
        refuseNumpy(*file, fmt::format("its type {} is no integer. Save array.astype(\"int64\")",
                                       type.substr(0, 20)));
    const unsigned width = type[2] - '0';
    const std::uint64_t rows = numpyLength(*file, numpyField(*file, header, "shape", "(", ")"));
    if (rows > (bytes - offset) / width)
        refuseClaim(*file, "a NumPy file",
                    fmt::format("{} entries of {}", rows, formatSize(width)));

    SharedArray entries = packedArray(file, width, rows, offset);
    if (type[0] == '>')
        entries = mapArray(entries, [=](auto value) { return reverseBytes(value, width); });
    if (type[1] == 'i')
        entries = mapArray(entries, [=](auto value) { return extendSign(value, 8 * width); });
    return {entries, fmt::format("a NumPy array of {}{}int{}", type[0] == '>' ? "big-endian " : "",
                                 type[1] == 'u' ? "u" : "", 8 * width)};
}

} // namespace suffixscope
