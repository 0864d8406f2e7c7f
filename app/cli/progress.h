#pragma once

#include "core/job/snapshot.h"

#include <cstddef>

namespace suffixscope::cli {

/// Progress on standard error: a bar that redraws itself on a terminal, else a line a second at
/// most.
class ProgressDisplay {
public:
    ProgressDisplay();
    ProgressDisplay(const ProgressDisplay&) = delete;
    ProgressDisplay& operator=(const ProgressDisplay&) = delete;
    /// Wipes the bar.
    ~ProgressDisplay();

    void show(const JobSnapshot& job);

private:
    bool terminal_;
    bool drawn_ = false;
    double lastLine_ = 0;
};

} // namespace suffixscope::cli
