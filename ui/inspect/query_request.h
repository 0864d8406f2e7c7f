#pragma once

#include "core/index/index.h"
#include "core/job/job.h"
#include "ui/workers/request_worker.h"

namespace suffixscope::ui {

using SharedIndex = std::shared_ptr<const Index>;

/// Enough for the ends of three million documents; beyond that, queries look them up on disk.
inline constexpr std::uint64_t kQueryBudget = 64 * kMiB;

/// Asks for work(Job&), with a job that is cancelled as soon as the request is stale.
template <typename Work, typename Done>
void requestQuery(RequestWorker& worker, Work work, Done done, FailureHandler fail = {}) {
    worker.request(
        [work = std::move(work)](const std::stop_token& stale) {
            Job job(kQueryBudget, 1);
            const std::stop_callback cancel(stale, [&job] { job.cancel(); });
            return work(job);
        },
        std::move(done), std::move(fail));
}

} // namespace suffixscope::ui
