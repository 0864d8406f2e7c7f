#pragma once

#include "core/base/error.h"
#include "core/pipeline/build.h"
#include "tests/support/texts.h"

#include <functional>

namespace suffixscope::test {

BuildResult planAndRun(const BuildRequest& request);

/// Whether sa.bin, and lcp.bin if there is one, are the naive arrays of the text.
bool holdsArraysOf(const std::filesystem::path& index, std::string_view text);

struct Refusal {
    std::string message; ///< empty where nothing was thrown
    Remedy remedy = Remedy::None;

    bool says(std::string_view text) const { return message.contains(text); }
};
Refusal refusalOf(const std::function<void()>& work);

} // namespace suffixscope::test
