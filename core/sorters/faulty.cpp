#include "core/sorters/faulty.h"

#include "core/base/escape.h"

#include <array>
#include <numeric>

namespace suffixscope {
namespace {

using FaultyRanks = std::vector<std::int64_t>;

FaultyRanks misreadText(Mistake mistake, Bytes text) {
    FaultyRanks symbols;
    for (const Byte byte : text) {
        // A character's bytes, first byte highest, sort as its code point does.
        if (mistake == Mistake::CodePoints && continuesCharacter(byte) && !symbols.empty())
            symbols.back() = static_cast<std::uint32_t>(symbols.back() << 8 | byte);
        else
            symbols.push_back(mistake == Mistake::SignedBytes ? std::int8_t(byte) : byte);
    }
    if (mistake == Mistake::DollarSentinel)
        symbols.push_back('$');
    const std::vector<Symbol> dense = denseSymbols(symbols);
    std::ranges::transform(dense, symbols.begin(), [](Symbol symbol) { return symbol - 1; });
    return symbols;
}

std::int64_t misreadRank(Mistake mistake, const FaultyRanks& ranks, Position at) {
    if (at < ranks.size())
        return ranks[at];
    switch (mistake) {
    case Mistake::NoSentinel: return ranks[at % ranks.size()];
    case Mistake::EndLikeSymbol: return 0;
    case Mistake::EndSortsLast: return INT64_MAX;
    default: return -1;
    }
}

} // namespace

std::span<const KnownMistake> knownMistakes() {
    static constexpr auto kKnown = std::to_array<KnownMistake>({
        {Mistake::NoSentinel, "No unique sentinel", "cabbage cab", "rotations"},
        {Mistake::DollarSentinel, "A $ that is not the smallest byte", "to be a bee or not to be",
         "literal_sentinel"},
        {Mistake::EndLikeSymbol, "Past the end ranked like a symbol", "bababaa", ""},
        {Mistake::EndSortsLast, "Past the end ranked last", "abracadabra", "end_sorts_last"},
        {Mistake::TooFewRounds, "Too few doubling rounds", "mississippi", "limited_depth"},
        {Mistake::SignedBytes, "Signed bytes", "café crème", "signed_bytes"},
        {Mistake::NarrowIntegers, "Integers too narrow",
         "A suffix array lists every suffix of a text in sorted order. Each entry is a position, "
         "so it needs enough bits to count to the end of the text.",
         "overflow"},
        {Mistake::OneBased, "Counting from 1", "banana", "one_based"},
        {Mistake::ReturnsRanks, "Returning the ranks", "banana", "inverse"},
        {Mistake::CodePoints, "Characters for bytes", "déjà vu", "code_points"},
    });
    return kKnown;
}

SuffixArray buildWith(Mistake mistake, Bytes text, unsigned rounds) {
    FaultyRanks ranks = misreadText(mistake, text);
    SuffixArray order(ranks.size());
    std::ranges::iota(order, 0);
    const std::size_t depth = mistake == Mistake::TooFewRounds ? 1ULL << rounds : order.size();
    std::ranges::stable_sort(order, {}, [&](Position at) { return ranks[at]; });
    for (std::size_t length = 1; length < depth; length *= 2) {
        const auto key = [&](Position at) {
            return std::pair(ranks[at], misreadRank(mistake, ranks, at + length));
        };
        std::ranges::stable_sort(order, {}, key);
        FaultyRanks refined(ranks.size());
        for (Row row = 1; row < order.size(); ++row)
            refined[order[row]] =
                refined[order[row - 1]] + (key(order[row - 1]) != key(order[row]));
        ranks = std::move(refined);
        if (order.empty() || ranks[order.back()] + 1 == std::ssize(order))
            break;
    }

    if (mistake == Mistake::ReturnsRanks)
        return {ranks.begin(), ranks.end()};
    if (mistake == Mistake::DollarSentinel)
        std::erase(order, text.size());
    for (Position& entry : order) {
        if (mistake == Mistake::OneBased)
            ++entry;
        else if (mistake == Mistake::NarrowIntegers)
            entry = (entry & 0x7F) - (entry & 0x80);
    }
    return order;
}

} // namespace suffixscope
