#pragma once

#include "ui/shell/main_window.h"

#include <optional>

namespace suffixscope::test {

/// All in seconds, as a person at the window would see them.
struct WatchedFigures {
    double seconds = 0;
    double longestStall = 0;      ///< between two turns of the event loop
    double longestStandstill = 0; ///< between two moves of the progress bar
    double windowCpu = 0;         ///< spent on the window's own thread
    QString standstillAt;         ///< the stage, and its share done
    std::optional<double> cancelShown;
    std::optional<double> cancelDone;
};

struct Watcher {
    std::optional<double> cancelAt;
    std::function<void()> onPlan = [] {};
    std::function<void()> onProgress = [] {};
};

/// Drops the file on the window, starts its plan if one shows, and waits for the end. Throws
/// std::runtime_error unless that is a verified index, or the cancel that was asked for.
WatchedFigures watchBuild(ui::MainWindow& window, const std::filesystem::path& file,
                          const Watcher& watcher);

} // namespace suffixscope::test
