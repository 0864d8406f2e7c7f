#include "core/query/pattern.h"

#include "core/base/error.h"
#include "core/base/escape.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cwctype>

namespace suffixscope {
namespace {

std::string parseHex(std::string_view typed) {
    std::string bytes;
    for (std::string_view rest = typed; !rest.empty();) {
        Byte byte = 0;
        if (std::string_view(" \t,:").contains(rest.front())) {
            rest.remove_prefix(1);
            continue;
        }
        if (rest.starts_with("0x") || rest.starts_with("0X") || rest.starts_with("\\x"))
            rest.remove_prefix(2);
        if (rest.size() < 2 ||
            std::from_chars(&rest[0], &rest[0] + 2, byte, 16).ptr != &rest[0] + 2)
            throw Error(ErrorKind::Refused,
                        fmt::format("\"{}\" is not hexadecimal. Give two digits a byte, as in "
                                    "\"00 ff 7e\".",
                                    typed));
        bytes += static_cast<char>(byte);
        rest.remove_prefix(2);
    }
    return bytes;
}

/// The IUPAC nucleotide codes. A pairs with U in a pattern that holds a U, and else with T.
std::string reverseComplementOf(std::string_view bases) {
    constexpr std::string_view kCodes = "ACGTURYKMBVDHSWNacgturykmbvdhswn";
    const bool rna = bases.find_first_of("Uu") != std::string_view::npos;
    const std::string_view partners =
        rna ? "UGCAAYRMKVBHDSWNugcaayrmkvbhdswn" : "TGCAAYRMKVBHDSWNtgcaayrmkvbhdswn";
    if (bases.find_first_not_of(kCodes) != std::string_view::npos)
        throw Error(ErrorKind::Refused,
                    fmt::format("\"{}\" has no reverse complement, since it holds more than "
                                "nucleotide codes.",
                                bases));
    std::string reversed(bases.rbegin(), bases.rend());
    for (char& base : reversed)
        base = partners[kCodes.find(base)];
    return reversed;
}

} // namespace

CasePairs::CasePairs(std::string_view pattern) {
    static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    if (unicode == nullptr)
        throw Error(ErrorKind::Resource, "Ignoring case needs the system's C.UTF-8 locale.");
    bool wholeUtf8 = true;
    for (Bytes rest = asBytes(pattern); !rest.empty();) {
        const Character letter = firstCharacter(rest);
        rest = rest.subspan(letter.bytes);
        wholeUtf8 = wholeUtf8 && letter.valid;
        const char32_t small = ::towlower_l(letter.code, unicode);
        const char32_t capital = ::towupper_l(letter.code, unicode);
        const bool oneToOne = small != capital && ::towupper_l(small, unicode) == capital &&
                              ::towlower_l(capital, unicode) == small &&
                              (letter.code == small || letter.code == capital);
        Pair pair{encodeCharacter(small), encodeCharacter(capital)};
        if (letter.valid && oneToOne && pair.small.size() == pair.capital.size() &&
            capitalAt(pair.small).empty())
            pairs_.push_back(std::move(pair));
    }
    std::erase_if(pairs_, [&](const Pair& pair) { return !wholeUtf8 && pair.small.size() > 1; });
}

std::string_view CasePairs::capitalAt(std::string_view text) const {
    for (const auto& [small, capital] : pairs_)
        if (text.starts_with(small))
            return capital;
    return {};
}

std::string CasePairs::folded(std::string text) const {
    for (const auto& [small, capital] : pairs_)
        for (auto at = text.find(capital); at != std::string::npos; at = text.find(capital, at))
            std::ranges::copy(small, &text[at]);
    return text;
}

Pattern parsePattern(std::string_view typed, const SearchOptions& options, bool fasta) {
    std::string bytes = options.hex ? parseHex(typed) : std::string(typed);
    if (bytes.empty())
        throw Error(ErrorKind::Refused, "The pattern is empty. Give at least one byte.");
    if (fasta && (!options.hex || options.ignoreCase))
        for (char& letter : bytes)
            letter =
                letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;

    const std::string other = options.reverseComplement ? reverseComplementOf(bytes) : "";
    Pattern pattern{.length = bytes.size()};
    if (options.ignoreCase && !fasta)
        pattern.cases = CasePairs(bytes + other);
    pattern.strands.push_back(pattern.cases.folded(std::move(bytes)));
    if (!other.empty() && pattern.cases.folded(other) != pattern.strands.front())
        pattern.strands.push_back(pattern.cases.folded(other));
    return pattern;
}

} // namespace suffixscope
