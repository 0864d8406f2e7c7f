#pragma once

#include "core/job/job.h"

#include <filesystem>

namespace suffixscope {

/// Points an index at an input that has moved. Throws Error unless the content is the same.
void relocateText(const std::filesystem::path& index, const std::filesystem::path& text, Job& job);

} // namespace suffixscope
