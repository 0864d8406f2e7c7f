#pragma once

#include "core/io/file.h"

#include <optional>
#include <string>
#include <vector>

namespace suffixscope {

/// Splits a text file into words at white space, commas, semicolons, quotes and brackets, and
/// drops # comments. Reads UTF-8, or UTF-16 where a byte-order mark says so.
class DecimalTokens {
public:
    /// `offset` is 0, or what offset() gave for some token. The file must outlive this.
    explicit DecimalTokens(const File& file, std::uint64_t offset = 0);

    /// Moves to the next token; false at the end.
    bool next();
    /// The next code unit, with any above 0xFF as 0x80; -1 at the end.
    int nextUnit();

    /// Cut short where it is too long to be a number.
    const std::string& text() const { return text_; }
    /// Set for 12, -3, +4, 5.0 and 1.2e+01, and for the "7:" that numbers a line.
    std::optional<std::uint64_t> number() const;
    std::uint64_t offset() const { return tokenOffset_; }
    std::uint64_t line() const { return tokenLine_; }
    bool followsBracket() const { return followsBracket_; }

private:
    const File* file_;
    std::uint64_t size_;
    unsigned unitBytes_ = 1;
    bool bigEndian_ = false;
    std::vector<Byte> buffer_;
    std::size_t used_ = 0;
    std::uint64_t bufferOffset_ = 0;

    int unit_ = ' '; ///< read, and not yet dealt with
    std::uint64_t line_ = 1;
    std::string text_;
    std::uint64_t tokenOffset_ = 0;
    std::uint64_t tokenLine_ = 0;
    bool followsBracket_ = false;
};

} // namespace suffixscope
