#pragma once

#include "core/index/index.h"
#include "core/job/job.h"

namespace suffixscope {

struct VerifyResult {
    Verdict verdict;
    /// With its findings. Null where the text has changed or an array has the wrong size.
    std::shared_ptr<const Index> index{};
};

/// Hashes the inputs, checks the arrays whatever their hashes, explains a failure, and finishes
/// the job. Records the verdict where the index can be written to, after which even damaged arrays
/// open for browsing. Throws Error only where no check can be made.
VerifyResult verifyIndex(const std::filesystem::path& index, Job& job,
                         const std::filesystem::path& temp = {});

} // namespace suffixscope
