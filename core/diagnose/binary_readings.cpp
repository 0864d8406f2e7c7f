#include "core/base/entries.h"
#include "core/base/error.h"
#include "core/base/sizes.h"
#include "core/diagnose/readings.h"

#include <fmt/core.h>

#include <charconv>
#include <map>

namespace suffixscope {
namespace {

/// Opened for each read, so that descriptors do not grow with the number of parts.
SharedArray closedPart(const std::filesystem::path& path, unsigned width, std::uint64_t size) {
    return makeArray(size, [=](Row first, Entries values) {
        const File file(path);
        PackedArray(file, width, size).read(first, values);
    });
}

/// Least significant bit first.
SharedArray bitPackedArray(const SharedFile& file, unsigned bits, std::uint64_t size,
                           std::uint64_t offset) {
    return makeArray(size, [=](Row first, Entries values) {
        std::array<std::uint64_t, 1026> words{};
        while (!values.empty()) {
            const std::size_t count = std::min<std::size_t>(values.size(), 1024);
            std::uint64_t bit = first * bits % 64;
            file->read(offset + first * bits / 64 * 8,
                       std::span(words).first(divideRoundingUp(bit + count * bits, 64)));
            for (std::uint64_t& value : values.first(count)) {
                const std::uint64_t above = words[bit / 64 + 1] << 1 << (63 - bit % 64);
                value = lowBits(words[bit / 64] >> bit % 64 | above, bits);
                bit += bits;
            }
            values = values.subspan(count);
            first += count;
        }
    });
}

std::optional<Reading> sdslReading(const SharedFile& file, unsigned version, std::uint64_t bitCount,
                                   unsigned bits, std::uint64_t n) {
    if (bits == 0 || bits > 64 || bitCount % bits != 0)
        return {};
    const std::uint64_t header = version == 2 ? 9 : 8;
    const std::uint64_t rows = bitCount / bits;
    const std::uint64_t bytes = header + divideRoundingUp(bitCount, 64) * 8;
    Reading reading{
        {.layout = fmt::format("an sdsl {} int_vector of {}-bit entries", version, bits)}, 0, true};
    if (bytes == file->size())
        reading.array.entries = bitPackedArray(file, bits, rows, header);
    else if (bytes > file->size() && (rows - n <= 1 || file->path().extension() == ".sdsl"))
        reading.claimedBytes = bytes;
    else
        return {};
    return reading;
}

} // namespace

std::uint64_t reverseBytes(std::uint64_t value, unsigned width) {
    return std::byteswap(value) >> (64 - 8 * width);
}

std::uint64_t extendSign(std::uint64_t value, unsigned bits) {
    return static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
}

void refuseClaim(const File& file, std::string_view layout, std::string_view claim) {
    throw Error(ErrorKind::Refused,
                fmt::format("{} is {}, and its header claims {}, but the file holds {} bytes. It "
                            "is cut short or damaged: write or copy it again.",
                            file.path().native(), layout, claim, file.size()),
                Remedy::ChooseInput);
}

std::vector<std::filesystem::path> numberedParts(const std::filesystem::path& folder) {
    std::map<std::string, std::map<std::uint64_t, std::filesystem::path>> series;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename();
        const std::size_t stem = name.find_last_not_of("0123456789") + 1;
        std::uint64_t number = 0;
        if (entry.is_regular_file(unreadable) &&
            std::from_chars(name.data() + stem, name.data() + name.size(), number).ec ==
                std::errc())
            series[name.substr(0, stem)][number] = entry.path();
    }
    const auto chosen = series.size() == 1 ? series.begin() : series.find("suffixarray_");
    if (chosen == series.end())
        return {};
    std::vector<std::filesystem::path> parts;
    std::uint64_t expected = chosen->first != "suffixarray_" && chosen->second.begin()->first == 1;
    for (const auto& [number, path] : chosen->second) {
        if (number != expected)
            throw Error(
                ErrorKind::Refused,
                fmt::format("{} lacks the part {}{}.", folder.native(), chosen->first, expected),
                Remedy::ChooseInput);
        parts.push_back(path);
        ++expected;
    }
    return parts;
}

std::vector<Reading> headerlessReadings(const std::vector<std::filesystem::path>& parts) {
    std::vector<std::uint64_t> sizes;
    sizes.reserve(parts.size());
    for (const auto& part : parts)
        sizes.push_back(File(part).size());
    const auto whole = parts.size() == 1 ? std::make_shared<File>(parts[0]) : nullptr;

    std::vector<Reading> readings;
    for (const unsigned width : {4, 8, 5, 3, 2, 1, 6, 7}) {
        if (std::any_of(sizes.begin(), sizes.end() - 1, [=](auto size) { return size % width; }))
            continue;
        StoredArray array{.layout = fmt::format("{}-byte entries", width),
                          .headerlessWidth = width,
                          .strayBytes = static_cast<unsigned>(sizes.back() % width)};
        if (whole) {
            array.entries = packedArray(whole, width, sizes[0] / width);
        } else {
            std::vector<SharedArray> arrays;
            for (std::size_t part = 0; part < parts.size(); ++part)
                arrays.push_back(closedPart(parts[part], width, sizes[part] / width));
            array.entries = joinArrays(std::move(arrays));
            array.layout += fmt::format(" in {} parts", formatCount(parts.size()));
        }
        readings.push_back({array, width});
    }
    return readings;
}

std::vector<Reading> headerReadings(const SharedFile& file, std::uint64_t n) {
    const std::uint64_t bytes = file->size();
    if (bytes < 8)
        return {};
    std::array<Byte, 9> header{};
    file->read(0, header.data(), std::min<std::uint64_t>(header.size(), bytes));
    const auto word = loadUnaligned<std::uint64_t>(header.data());

    std::vector<Reading> readings;
    for (const unsigned width : {4, 8}) {
        const std::uint64_t held = (bytes - 8) / width;
        Reading caps{{packedArray(file, width, std::min(word, held), 8),
                      fmt::format("CaPS-SA output with {}-byte entries", width)},
                     width,
                     true};
        if (word > 0 && bytes % width == 0 && held % 2 == 0 && held / 2 == word)
            caps.array.lcp = packedArray(file, width, word, 8 + word * width);
        else if (word == n && held < 2 * n && width == (n >> 32 == 0 ? 4 : 8))
            caps.claimedBytes = 8 + 2 * n * width;
        else
            continue;
        readings.push_back(caps);
    }
    for (const auto& sdsl : {sdslReading(file, 2, word, header[8], n),
                             sdslReading(file, 3, lowBits(word, 56), word >> 56, n)})
        if (sdsl)
            readings.push_back(*sdsl);
    return readings;
}

} // namespace suffixscope
