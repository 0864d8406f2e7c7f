#pragma once

#include "core/index/fingerprint.h"

namespace suffixscope {

// Whether an index still is what its manifest says. The checks throw IndexError, and bring the
// manifest's times up to date where the content is unchanged. `job` may be null.

/// For an index that was named by its input: `a.suffixes` may have been built from something else.
void requireIndexOf(const std::filesystem::path& named, const Manifest& manifest,
                    const std::filesystem::path& folder);
/// The inputs, and text.bin with the document table. Returns warnings.
std::vector<std::string> checkText(const std::filesystem::path& folder, Manifest& manifest,
                                   Hashing hashing, Job* job);
/// The arrays, and what was derived from them.
void checkArrayFiles(const std::filesystem::path& folder, Manifest& manifest, Job* job);

/// text.bin, or a part of the document table.
bool isTextFile(std::string_view name);

} // namespace suffixscope
