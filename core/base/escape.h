#pragma once

#include "core/base/types.h"

#include <string>

namespace suffixscope {

inline constexpr std::size_t kLongestCharacter = 4;

/// The character that some bytes start with, or their first byte alone where it starts none.
struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
    bool valid = false; ///< whole, well-formed UTF-8

    /// False for controls, and for what is invisible or reorders its neighbours.
    bool printable() const;
};

constexpr bool continuesCharacter(Byte byte) {
    return (byte & 0xC0) == 0x80;
}

/// `bytes` must not be empty.
Character firstCharacter(Bytes bytes);
std::string encodeCharacter(char32_t code);
/// At most `limit` of the bytes, and no half of a character that they hold whole.
Bytes cutBetweenCharacters(Bytes bytes, std::size_t limit);

/// Roughly how many columns a terminal gives the text: ideographs and emoji take two.
std::size_t printedWidth(std::string_view text);

/// One line of valid UTF-8 that is safe on a terminal and loses nothing: printable characters as
/// they are, then \n, \r, \t and \\, and \xNN for each byte of anything else, half characters too.
std::string escapeBytes(Bytes bytes);
/// The same for a sentence that may hold file names: backslashes stay.
std::string escapeMessage(std::string_view message);
/// One aligned "Label   value" line of a report, with the value escaped.
std::string factLine(std::string_view label, std::string_view value);
/// "62 61 6E".
std::string hexBytes(Bytes bytes, std::string_view separator = " ");

} // namespace suffixscope
