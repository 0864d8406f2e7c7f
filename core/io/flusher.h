#pragma once

#include "core/io/file.h"

#include <chrono>
#include <future>

namespace suffixscope {

/// Keeps syncing a file while others write it, so that the last sync has little to wait for. Unlike
/// startSync(), that also empties the disk's own cache, and never holds a writer up.
class Flusher {
public:
    explicit Flusher(File& file) : file_(file) {}

    /// Starts a sync, unless the last is still running. Throws if that one has failed.
    void poke() {
        if (running_.valid() &&
            running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        finish();
        running_ = std::async(std::launch::async, [this] { file_.sync(); });
    }

    /// The system tells of a failed write only once, so no later sync can stand in for this.
    void finish() {
        if (running_.valid())
            running_.get();
    }

private:
    File& file_;
    std::future<void> running_;
};

} // namespace suffixscope
