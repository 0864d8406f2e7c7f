#include "core/base/escape.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace suffixscope {
namespace {

/// The least code that takes 1, 2, 3 and 4 bytes, then the end of Unicode.
constexpr std::array<char32_t, 5> kFirstCodeOfLength{0, 0x80, 0x800, 0x10000, 0x110000};

std::string escapeAllBut(std::string_view kept, Bytes bytes) {
    constexpr std::string_view kNamed = "\n\r\t\\";
    std::string escaped;
    while (!bytes.empty()) {
        const Character character = firstCharacter(bytes);
        const std::string_view text = asText(bytes.first(character.bytes));
        const std::size_t named = kNamed.find(text);
        if (kept.contains(text) || (named == std::string_view::npos && character.printable()))
            escaped += text;
        else if (named != std::string_view::npos)
            escaped += {'\\', "nrt\\"[named]};
        else
            escaped += "\\x" + hexBytes(asBytes(text), "\\x");
        bytes = bytes.subspan(character.bytes);
    }
    return escaped;
}

} // namespace

bool Character::printable() const {
    constexpr std::array<std::pair<char32_t, char32_t>, 9> kHidden{{{0x00, 0x1F},
                                                                    {0x7F, 0x9F},
                                                                    {0xAD, 0xAD},
                                                                    {0x61C, 0x61C},
                                                                    {0x200B, 0x200F},
                                                                    {0x2028, 0x202E},
                                                                    {0x2060, 0x206F},
                                                                    {0xFEFF, 0xFEFF},
                                                                    {0xFFF0, 0xFFFF}}};
    return valid && std::ranges::none_of(kHidden, [this](const auto& range) {
               return code >= range.first && code <= range.second;
           });
}

Character firstCharacter(Bytes bytes) {
    const Byte lead = bytes.front();
    const std::size_t length = std::countl_one(lead);
    const Character alone{.code = lead, .valid = length == 0};
    if (length < 2 || length > std::min(kLongestCharacter, bytes.size()))
        return alone;
    char32_t code = lead & (0x7F >> length);
    for (const Byte next : bytes.subspan(1, length - 1)) {
        if (!continuesCharacter(next))
            return alone;
        code = code << 6 | (next & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (surrogate || code < kFirstCodeOfLength[length - 1] || code >= kFirstCodeOfLength[length])
        return alone;
    return {code, length, true};
}

std::string encodeCharacter(char32_t code) {
    const std::size_t length =
        std::ranges::upper_bound(kFirstCodeOfLength, code) - kFirstCodeOfLength.begin();
    std::string bytes(length, '\0');
    for (std::size_t i = length - 1; i > 0; --i, code >>= 6)
        bytes[i] = static_cast<char>(0x80 | (code & 0x3F));
    bytes[0] = static_cast<char>(length == 1 ? code : 0xFF00U >> length | code);
    return bytes;
}

Bytes cutBetweenCharacters(Bytes bytes, std::size_t limit) {
    if (bytes.size() <= limit)
        return bytes;
    for (std::size_t back = 1; back < kLongestCharacter && back <= limit; ++back)
        if (firstCharacter(bytes.subspan(limit - back)).bytes > back)
            return bytes.first(limit - back);
    return bytes.first(limit);
}

std::size_t printedWidth(std::string_view text) {
    constexpr Byte kFirstWideLead = 0xE3;
    std::size_t width = 0;
    for (const Byte byte : asBytes(text))
        width += continuesCharacter(byte) ? 0 : byte >= kFirstWideLead ? 2 : 1;
    return width;
}

std::string escapeBytes(Bytes bytes) {
    return escapeAllBut("", bytes);
}

std::string escapeMessage(std::string_view message) {
    return escapeAllBut("\\", asBytes(message));
}

std::string factLine(std::string_view label, std::string_view value) {
    return fmt::format("{:<12} {}\n", label, escapeMessage(value));
}

std::string hexBytes(Bytes bytes, std::string_view separator) {
    return fmt::format("{:02X}", fmt::join(bytes, separator));
}

} // namespace suffixscope
