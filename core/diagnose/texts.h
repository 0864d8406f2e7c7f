#pragma once

#include "core/io/file.h"

#include <array>
#include <string>
#include <vector>

namespace suffixscope {

class Job;

/// Where two suffixes part, and how.
struct Parting {
    std::uint64_t offset = 0;
    /// The byte of each there, or -1 where it has ended. Equal where the limit came first.
    int first = -1;
    int second = -1;
};
/// Reads at most `limit` + 1 bytes of each. Positions may be up to the text's size.
Parting partingOf(const File& text, Position first, Position second,
                  std::uint64_t limit = UINT64_MAX, Job* job = nullptr);

struct TextCensus {
    std::uint64_t size = 0;
    std::array<std::uint64_t, kByteValues> bytes{}; ///< how often each occurs
    std::uint64_t characters = 0;                   ///< as UTF-8
    std::uint64_t crlfs = 0;
    unsigned lastNewline = 0; ///< bytes of the line end that closes the text
};
TextCensus takeCensus(const File& text, Job& job);

/// The text as an editor, a checkout or a reader of lines may have passed it on.
struct TextVariant {
    enum class LineEnds { Kept, Lf, Crlf };

    LineEnds lineEnds = LineEnds::Kept;
    std::uint64_t size = 0;
    std::string added{};       ///< a last newline
    std::string description{}; ///< "without its last newline"
};
/// Those that differ from the text.
std::vector<TextVariant> textVariants(const TextCensus& census);

// These make unnamed files in `scratch`.

File writeVariant(const File& text, const TextVariant& variant,
                  const std::filesystem::path& scratch, Job& job);
/// `copies` times: each byte XOR `flip`, then `tail`.
File writeRecoded(const File& text, Byte flip, std::string_view tail, unsigned copies,
                  const std::filesystem::path& scratch, Job& job);

} // namespace suffixscope
