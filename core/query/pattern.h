#pragma once

#include "core/base/types.h"

#include <string>
#include <vector>

namespace suffixscope {

struct SearchOptions {
    bool hex = false; ///< the pattern is typed as "DE AD be ef"
    bool ignoreCase = false;
    bool reverseComplement = false;
};

/// The letters of a pattern that have two cases of equal length in UTF-8.
class CasePairs {
public:
    CasePairs() = default;
    /// Only ASCII letters count in a pattern that is not whole UTF-8.
    explicit CasePairs(std::string_view pattern);

    bool empty() const { return pairs_.empty(); }
    /// The capital of the small letter that `text` starts with; empty where there is none.
    std::string_view capitalAt(std::string_view text) const;
    /// The text with each of these capitals made small.
    std::string folded(std::string text) const;

private:
    struct Pair {
        std::string small;
        std::string capital;
    };
    std::vector<Pair> pairs_;
};

/// What a search looks for.
struct Pattern {
    /// The bytes, then their reverse complement where it is asked for and differs.
    std::vector<std::string> strands{};
    CasePairs cases{}; ///< the strands are folded with these
    std::uint64_t length = 0;

    bool exact() const { return strands.size() == 1 && cases.empty(); }
};

/// Throws Error where the text is empty, is not hexadecimal, or has no complement. For FASTA,
/// typed letters are upper-cased as the text's were.
Pattern parsePattern(std::string_view typed, const SearchOptions& options, bool fasta);

} // namespace suffixscope
