#pragma once

#include "core/job/memory_budget.h"
#include "core/job/resource_meter.h"
#include "core/job/snapshot.h"

#include <condition_variable>
#include <mutex>

namespace suffixscope {

struct StageEstimate {
    Stage stage;
    double seconds;
};

/// One piece of long work: its memory, threads, progress, pause and cancel. The workers report
/// through it while any other thread watches and steers. Every member is thread-safe.
class Job {
public:
    /// No threads means one per core. Throws Error where the budget is too small.
    explicit Job(std::uint64_t budget = defaultBudget(), unsigned threads = 0);

    MemoryBudget& memory() { return memory_; }
    unsigned threads() const { return threads_; }

    // For whoever watches.
    void pause();
    void resume();
    /// Safe in a signal handler.
    void cancel() { cancelled_ = true; }
    JobSnapshot snapshot();

    // For whoever works.
    /// Announces the stages to come, for a text of `bytes`; their estimates weigh the progress.
    void expect(const std::vector<StageEstimate>& stages, std::uint64_t bytes);
    /// Counts what lies below the folder as temporary disk.
    void watchDisk(const std::filesystem::path& folder);
    /// Ends the running stage and starts one of `units` steps. Announced stages that it passes
    /// count as skipped; one that was not announced joins the list.
    void begin(Stage stage, std::uint64_t units);
    /// Counts steps, then acts as checkIn().
    void advance(std::uint64_t units);
    /// Waits while paused, and throws Cancelled once cancelled.
    void checkIn();
    /// Ends the running stage and stops the clock.
    void finish();
    /// Takes the figures now. Call it at a peak that a watcher could miss.
    void measure();

    void setChunkCount(std::uint64_t count);
    void setChunk(std::uint64_t chunk, ChunkCell cell);
    void addRound(std::uint64_t tied);

private:
    struct StageRecord {
        StageSnapshot shown;
        double estimate = 0;
    };

    double workedSeconds() const;
    void endRunningStage();
    void updateRunningStage();

    MemoryBudget memory_;
    unsigned threads_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> paused_ = false;
    std::atomic<std::uint64_t> unitsDone_ = 0;

    std::mutex mutex_; // guards all below
    std::condition_variable resumed_;
    ResourceMeter meter_;
    std::vector<StageRecord> stages_;
    std::optional<std::size_t> running_;
    std::uint64_t units_ = 0;
    std::uint64_t textBytes_ = 0;
    double stageBegan_ = 0;
    double secondsBeforeStretch_ = 0;
    std::optional<std::chrono::steady_clock::time_point> stretchBegan_; ///< empty while at rest
    std::uint64_t chunkCount_ = 0;
    std::vector<ChunkCell> chunks_;
    std::vector<std::uint64_t> tiedPerRound_;
};

} // namespace suffixscope
