#pragma once

#include "core/diagnose/findings.h"
#include "core/diagnose/texts.h"

namespace suffixscope {

/// "Out of order".
std::string_view findingTitle(FindingKind kind);
/// "1,024", or "-3" for an entry that went negative.
std::string formatEntry(std::uint64_t entry);

/// The two suffixes that confirm a finding, as positions: the earlier row's first.
std::optional<std::pair<Position, Position>> suffixesCompared(const Finding& finding);

/// One or two sentences. `parting` is that of suffixesCompared(), where it is known.
std::string describeFinding(const Finding& finding, std::uint64_t n,
                            const std::optional<Parting>& parting);

} // namespace suffixscope
