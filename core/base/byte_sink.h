#pragma once

#include <functional>
#include <string_view>

namespace suffixscope {

/// Takes the next piece of an export, a table or a report.
using ByteSink = std::function<void(std::string_view)>;

} // namespace suffixscope
