#pragma once

#include "core/lcp/layout.h"
#include "core/lcp/lcp.h"

namespace suffixscope::lcp {

/// buildLcp() out of core, in a given layout, for a text that is not empty.
LcpResult buildOutOfCore(const File& text, const ArraySource& suffixArray, File& output,
                         const std::filesystem::path& scratch, const Layout& layout, Job& job);

} // namespace suffixscope::lcp
