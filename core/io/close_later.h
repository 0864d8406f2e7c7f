#pragma once

#include "core/io/file.h"

#include <future>

namespace suffixscope {

/// The system takes a while to free a large file that has no name left, so this closes such files
/// in the background. Destroying the result waits for that.
template <std::same_as<File>... Files>
[[nodiscard]] std::future<void> closeLater(Files... files) {
    return std::async(std::launch::async, [](Files...) {}, std::move(files)...);
}

} // namespace suffixscope
