#pragma once

#include "core/io/array_source.h"
#include "core/job/job.h"

namespace suffixscope {

/// Writes any values as in sa.bin, advancing the job. Returns the width: `least`, or 5 or 8 where
/// an entry needs it.
unsigned writeArrayFile(const ArraySource& array, unsigned least, const std::filesystem::path& path,
                        Job& job);

} // namespace suffixscope
