#pragma once

#include "core/io/array_source.h"
#include "core/job/job.h"

namespace suffixscope::lcp {

/// The memory that buildByPhi() takes for each byte of the text.
inline constexpr std::uint64_t kPhiBytesPerByte = 5;

/// The Φ method (Kärkkäinen, Manzini and Puglisi, 2009), in memory, for a text below 4 GiB. Writes
/// four-byte entries as Stage::Lcp.
void buildByPhi(const File& text, const ArraySource& suffixArray, File& output, Job& job);

} // namespace suffixscope::lcp
