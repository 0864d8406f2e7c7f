#pragma once

#include "core/trace/trace.h"

namespace suffixscope::trace {

/// The tables on show at the replay's step, as lines of text of about 100 columns at most. What the
/// step wrote stands in [brackets], and what it looked at in (parentheses).
std::string printTables(const Replay& replay);

} // namespace suffixscope::trace
