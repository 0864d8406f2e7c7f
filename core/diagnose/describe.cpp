#include "core/diagnose/describe.h"

#include "core/base/sizes.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

std::string nameByte(int byte) {
    if (byte < 0)
        return "the end of the text";
    return byte > ' ' && byte < 0x7F ? fmt::format("'{}' (0x{:02X})", char(byte), byte)
                                     : fmt::format("0x{:02X}", byte);
}

std::string describeParting(const std::optional<Parting>& parting) {
    return parting ? fmt::format(" They part at offset {}: {} against {}.",
                                 formatCount(parting->offset), nameByte(parting->first),
                                 nameByte(parting->second))
                   : "";
}

} // namespace

std::string_view findingTitle(FindingKind kind) {
    constexpr std::array kTitles{"Out of range", "Duplicate", "Missing", "Out of order",
                                 "Wrong LCP"};
    return kTitles.at(std::size_t(kind));
}

std::string formatEntry(std::uint64_t entry) {
    return static_cast<std::int64_t>(entry) < 0 ? "-" + formatCount(-entry) : formatCount(entry);
}

std::optional<std::pair<Position, Position>> suffixesCompared(const Finding& finding) {
    if (finding.kind == FindingKind::Duplicate || !finding.position || !finding.otherPosition)
        return {};
    return std::pair(*finding.otherPosition, *finding.position);
}

std::string describeFinding(const Finding& finding, std::uint64_t n,
                            const std::optional<Parting>& parting) {
    const auto shown = [](std::optional<std::uint64_t> value) {
        return formatEntry(value.value_or(0));
    };
    switch (finding.kind) {
    case FindingKind::OutOfRange:
        return fmt::format("{} is no position in a text of {} bytes.", shown(finding.found),
                           formatCount(n));
    case FindingKind::Duplicate:
        return fmt::format("Position {} is also in row {}, where it fits better.",
                           shown(finding.position), shown(finding.otherRow));
    case FindingKind::Missing:
        return fmt::format("Position {} belongs in this row, and no row holds it.",
                           shown(finding.position));
    case FindingKind::OutOfOrder:
        return fmt::format("The suffix at {} in row {} is greater than this one, at {}.{}{}",
                           shown(finding.otherPosition), shown(finding.otherRow),
                           shown(finding.position),
                           finding.expected == finding.found
                               ? " This row holds the right entry, so that one is misplaced."
                               : "",
                           describeParting(parting));
    case FindingKind::WrongLcp: break;
    }
    if (!finding.otherPosition)
        return fmt::format("The LCP of the first row is 0, not {}.", shown(finding.found));
    return fmt::format("The suffixes at {} and {} have an LCP of {}, not {}.{}",
                       shown(finding.otherPosition), shown(finding.position),
                       shown(finding.expected), shown(finding.found), describeParting(parting));
}

} // namespace suffixscope
