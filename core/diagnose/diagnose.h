#pragma once

#include "core/diagnose/findings.h"
#include "core/diagnose/layout.h"

namespace suffixscope {

struct CheckResult;

struct Diagnosis {
    std::string cause{};   ///< "one_based"; empty where none holds
    std::string message{}; ///< whole sentences: the cause, or else what was found
    FindingCounts counts{};
};

/// Explains arrays that failed `check`, out of core and within the job's budget: builds the right
/// ones, writes the findings to `list` and tests each cause on the data. `scratch` is an existing
/// folder that no other build is using. Throws Error or Cancelled.
Diagnosis diagnose(const File& text, const ArrayPair& arrays, const CheckResult& check, File& list,
                   const std::filesystem::path& scratch, Job& job);

/// A sentence on how to mend the program that wrote the array; empty for no cause.
std::string_view mendFor(std::string_view cause);

} // namespace suffixscope
