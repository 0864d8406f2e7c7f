#pragma once

#include "core/job/job.h"

namespace suffixscope::cli {

/// Makes Ctrl-C and SIGTERM cancel the running job. With none, or the second time, they end the
/// program at once, which a build survives as it does a kill.
void handleSignals();

/// Names the running job while it lives.
class CancelOnSignal {
public:
    explicit CancelOnSignal(Job& job);
    CancelOnSignal(const CancelOnSignal&) = delete;
    CancelOnSignal& operator=(const CancelOnSignal&) = delete;
    ~CancelOnSignal();
};

} // namespace suffixscope::cli
