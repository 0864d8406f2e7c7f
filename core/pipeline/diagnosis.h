#pragma once

#include "core/diagnose/layout.h"
#include "core/input/prepare.h"
#include "core/pipeline/verify.h"

namespace suffixscope {

/// A text, and arrays that some other program made for it.
struct CheckRequest {
    std::filesystem::path text;
    ArrayFiles arrays;
    InputFormat format = InputFormat::Raw;
    std::filesystem::path temp{}; ///< by default beside the array, or else the system's
    bool summarize = false;       ///< arrays that pass in place, so that they can be browsed
};

// Both finish the job, and throw Error only where no check can be made.

/// Checks the arrays where they lie, and explains a failure. Leaves nothing on disk: the result's
/// index is in place, and holds its findings open.
VerifyResult verifyArrays(const CheckRequest& request, Job& job);

/// Checks the arrays and copies them into a new index, even if they fail. Never replaces an
/// index: without `output`, the folder gets a name near the text's that is not taken.
VerifyResult importArrays(const CheckRequest& request, const std::filesystem::path& output,
                          Job& job);

} // namespace suffixscope
