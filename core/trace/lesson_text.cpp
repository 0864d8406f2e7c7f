#include "core/trace/lesson_text.h"

#include "core/base/error.h"
#include "core/base/escape.h"
#include "core/base/sizes.h"

#include <fmt/format.h>

namespace suffixscope::trace {
namespace {

constexpr std::string_view kBlanks = " \n\t\r";

Unit unitOf(const Request& request) {
    return request.lesson == Lesson::Bug ? Unit::Bytes : request.unit;
}

template <typename Take>
void forEachSymbol(std::string_view text, Unit unit, Take take) {
    while (!text.empty()) {
        const std::size_t size = unit == Unit::Bytes ? 1
                                 : unit == Unit::Characters
                                     ? firstCharacter(asBytes(text)).bytes
                                     : std::min(text.find_first_of(kBlanks), text.size());
        if (size > 0)
            take(text.substr(0, size));
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
}

std::string labelOf(std::string_view symbol, Unit unit) {
    constexpr std::size_t kLongestWord = 24;
    const Bytes bytes = asBytes(symbol);
    if (unit == Unit::Words) {
        const Bytes shown = cutBetweenCharacters(bytes, kLongestWord);
        return escapeBytes(shown) + (shown.size() < bytes.size() ? "…" : "");
    }
    if (const std::size_t blank = kBlanks.find(symbol); blank != std::string_view::npos)
        return std::array{"␣", "↵", "⇥", "\\r"}[blank];
    const Character character = firstCharacter(bytes);
    if (unit == Unit::Characters && !character.valid)
        throw Error(ErrorKind::Refused, "The text is not UTF-8, so it cannot be cut into "
                                        "characters. Take it as bytes.");
    const char32_t code = character.code;
    const bool isSelector = code >= 0xFE00 && code <= 0xFE0F;
    if (!character.printable() || isSelector || code == U'\u00A0')
        return fmt::format("{:02X}", static_cast<std::uint32_t>(code));
    const bool isAccent = code >= 0x300 && code <= 0x36F;
    return (isAccent ? "◌" : "") + std::string(symbol);
}

void requireFew(std::size_t count, std::string_view what, std::string_view advice) {
    if (count > kMostSymbols)
        throw Error(ErrorKind::Refused,
                    fmt::format("The {} has {} symbols, and a lesson takes {} at most. {}", what,
                                formatCount(count), kMostSymbols, advice));
}

std::size_t symbolsIn(std::string_view text, Unit unit) {
    std::size_t count = 0;
    forEachSymbol(text, unit, [&](std::string_view) { ++count; });
    return count;
}

} // namespace

std::size_t countSymbols(const Request& request) {
    return symbolsIn(request.text, unitOf(request));
}

LessonText::LessonText(const Request& request)
    : length(countSymbols(request)), unit(unitOf(request)), base(request.oneBased) {
    const bool isBug = request.lesson == Lesson::Bug;
    const std::string sought = request.lesson == Lesson::Search ? request.pattern : "";
    requireFew(length, "text", "Shorten it, or build an index of it and inspect that.");
    requireFew(symbolsIn(sought, unit), "pattern", "Shorten it.");
    // These two mistakes are about the very numbers that are stored.
    if (isBug &&
        (request.mistake == Mistake::OneBased || request.mistake == Mistake::NarrowIntegers))
        base = 0;

    // UTF-8 sorts as its code points do, so one comparison serves every unit.
    std::vector<std::string_view> pieces;
    const auto take = [&](std::string_view piece) {
        pieces.push_back(piece);
        (pieces.size() > length ? patternLabels : labels).push_back(labelOf(piece, unit));
    };
    forEachSymbol(request.text, unit, take);
    forEachSymbol(sought, unit, take);
    symbols = denseSymbols(pieces);
    pattern.assign(symbols.begin() + length, symbols.end());
    symbols.resize(length);

    if (request.sentinel && hasSentinel(request.lesson)) {
        const auto taken = [&](std::string_view label) {
            return std::ranges::contains(pieces, label);
        };
        sentinel = !taken("$") ? "$" : !taken("#") ? "#" : "end";
        symbols.push_back(0);
        labels.push_back(sentinel);
    }
}

std::string LessonText::quote(Position position) const {
    return position < labels.size() ? quote(position, 1) : "the end";
}

std::string LessonText::quote(Position position, std::size_t count) const {
    const auto first = labels.begin() + position;
    std::vector<std::string> piece(first, first + std::min(count, labels.size() - position));
    const std::size_t kept = unit == Unit::Words ? 2 : 6;
    if (piece.size() > 2 * kept + 1)
        piece.insert(piece.erase(piece.begin() + kept, piece.end() - kept), "…");
    return fmt::format("‘{}’", fmt::join(piece, separatorFor(labels)));
}

std::string LessonText::whyBefore(Position smaller, Position larger) const {
    const std::size_t shared = sharedLength(symbols, smaller, larger);
    const std::string start =
        shared == 0 ? "" : fmt::format("both start with {}, then ", quote(smaller, shared));
    if (smaller + shared == symbols.size())
        return fmt::format("{}suffix {} ends, and the shorter one sorts first", start, at(smaller));
    return fmt::format("{}{} sorts before {}", start, quote(smaller + shared),
                       quote(larger + shared));
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    if (count != 1 && many.empty())
        return fmt::format("{} {}s", formatCount(count), one);
    return fmt::format("{} {}", formatCount(count), count == 1 ? one : many);
}

std::string listed(const std::vector<std::string>& items, std::string_view separator,
                   std::string_view last) {
    constexpr std::size_t kMostItems = 16;
    if (items.size() < 2)
        return items.empty() ? "" : items.front();
    const auto end = items.begin() + std::min(items.size(), kMostItems) - 1;
    const bool cut = items.size() > kMostItems;
    return fmt::format("{}{}{}", fmt::join(items.begin(), end, separator), cut ? " … " : last,
                       items.back());
}

} // namespace suffixscope::trace
