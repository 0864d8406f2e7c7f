#pragma once

#include "core/io/array_views.h"

#include <optional>
#include <string>

namespace suffixscope {

class Job;

/// An array as some tool wrote it, read in place. Negative entries are in two's complement.
struct StoredArray {
    SharedArray entries{};        ///< all of them, any sentinel row included
    std::string layout{};         ///< "4-byte entries", "decimal text"
    unsigned headerlessWidth = 0; ///< bytes an entry, where the file holds nothing else
    unsigned strayBytes = 0;      ///< of a last entry that is cut short
    SharedArray lcp{};            ///< where the same file holds one
};

/// A suffix array and perhaps an LCP array, to be checked against a text of n bytes.
struct ArrayPair {
    /// Takes off a sentinel row unless `strict`. `lcpArray` may be empty.
    ArrayPair(std::uint64_t n, StoredArray suffixArray, StoredArray lcpArray, bool strict = false);

    /// "5-byte entries", "decimal text, with a sentinel row; the LCP array as 4-byte entries".
    std::string describe() const;

    StoredArray stored;
    StoredArray storedLcp;
    bool sentinelRow = false; ///< the first entry is n, by convention
    SharedArray rows;         ///< the suffix array as it is checked
    SharedArray lcp;          ///< null where there is none
};

struct ArrayFiles {
    std::filesystem::path suffixArray; ///< a file, or a folder of numbered parts
    std::filesystem::path lcp{};
    std::optional<unsigned> width{}; ///< bytes an entry, where the contents cannot tell
    std::optional<unsigned> lcpWidth{};
    bool strict = false;
};

/// Works out the layouts from sizes, headers and a sample of the contents. Throws Error where
/// none fits, or two fit equally well. The files stay open as long as the arrays live.
ArrayPair openArrays(const File& text, const ArrayFiles& files, Job& job);

/// Whether a file or folder looks like some tool's array, by its name or its first few kilobytes.
/// Throws nothing.
bool looksLikeArray(const std::filesystem::path& path);
/// Whether it could be an array for this text, by its size and a sample. Throws nothing.
bool looksLikeArrayFor(const std::filesystem::path& path, const std::filesystem::path& text);

} // namespace suffixscope
