#include "core/base/error.h"
#include "core/diagnose/decimal_tokens.h"
#include "core/diagnose/readings.h"
#include "core/io/file_system.h"

#include <set>

namespace suffixscope {
namespace {

constexpr auto kArrayEndings = std::to_array<std::string_view>(
    {".sa", ".sa4", ".sa5", ".sa8", ".sa32", ".sa64", ".lcp", ".lcp5", ".sdsl", ".table.bin"});

bool hasArrayName(const std::filesystem::path& path) {
    return std::ranges::any_of(kArrayEndings,
                               [&](auto ending) { return path.native().ends_with(ending); });
}

/// Whether its first numbers all differ, as positions do, and are few enough digits to be some.
bool listsPositions(const File& file) {
    std::set<std::uint64_t> seen;
    DecimalTokens tokens(file);
    for (int read = 0; read < 256 && tokens.next(); ++read)
        if (const auto number = tokens.number();
            number && (*number > file.size() || !seen.insert(*number).second))
            return false;
    return true;
}

/// Whether a sample from the middle stays at or below n + 1, in one byte order or the other.
bool holdsPositions(const Reading& reading, std::uint64_t n) {
    const ArraySource& array = *reading.array.entries;
    std::vector<std::uint64_t> sample(std::min<std::uint64_t>(array.size(), 256));
    array.read((array.size() - sample.size()) / 2, sample);
    std::ranges::sort(sample);
    const auto distinct = std::span(sample.begin(), std::unique(sample.begin(), sample.end()));
    const auto mostly = [&](auto read) {
        const std::size_t within =
            std::ranges::count_if(distinct, [&](auto value) { return read(value) <= n + 1; });
        return 4 * within > 3 * sample.size();
    };
    return mostly(std::identity()) ||
           mostly([&](auto value) { return reverseBytes(value, reading.width); });
}

} // namespace

bool looksLikeArray(const std::filesystem::path& path) try {
    if (statusOf(path).isFolder())
        return statusOf(path / "suffixarray_0").isFile();
    if (!statusOf(path).isFile())
        return false;
    const File file(path);
    if (hasArrayName(path) || isNumpy(file))
        return true;
    if (isPlainText(file))
        return isMostlyNumbers(file) && listsPositions(file);
    return std::ranges::any_of(headerlessReadings({path}), [](const Reading& reading) {
        const std::uint64_t rows = reading.array.entries->size();
        return reading.width >= 4 && rows >= 4 && reading.array.strayBytes == 0 &&
               holdsPositions(reading, rows);
    });
} catch (const Error&) {
    return false;
}

bool looksLikeArrayFor(const std::filesystem::path& path, const std::filesystem::path& text) try {
    if (!statusOf(text).isFile() || looksLikeArray(text))
        return false;
    if (looksLikeArray(path))
        return true;
    if (!statusOf(path).isFile())
        return false;
    const auto file = std::make_shared<const File>(path);
    const std::uint64_t n = statusOf(text).size;
    if (isPlainText(*file))
        return isMostlyNumbers(*file) && !isMostlyNumbers(File(text)) && file->size() > n / 2;
    // In entries of a byte or two, any data looks like positions.
    return std::ranges::any_of(
               headerReadings(file, n),
               [](const Reading& reading) { return reading.array.entries != nullptr; }) ||
           std::ranges::any_of(headerlessReadings({path}), [&](const Reading& reading) {
               const std::uint64_t rows = reading.array.entries->size();
               const bool sized = rows - n <= 1 && reading.array.strayBytes == 0;
               return reading.width >= 4 ? sized || holdsPositions(reading, n)
                                         : sized && reading.width > 1 && holdsPositions(reading, n);
           });
} catch (const Error&) {
    return false;
}

} // namespace suffixscope
