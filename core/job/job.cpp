#include "core/job/job.h"

#include "core/base/error.h"
#include "core/io/process.h"

#include <algorithm>
#include <array>

namespace suffixscope {

std::string_view stageName(Stage stage) {
    constexpr std::array names{"prepare",  "scan",   "sort",   "rank",   "refine",
                               "induce",   "write",  "lcp",    "verify", "cross-check",
                               "diagnose", "export", "search", "finish"};
    return names.at(static_cast<std::size_t>(stage));
}

Job::Job(std::uint64_t budget, unsigned threads)
    : memory_(budget), threads_(threads > 0 ? threads : availableCores()),
      stretchBegan_(std::chrono::steady_clock::now()) {}

double Job::workedSeconds() const {
    if (!stretchBegan_)
        return secondsBeforeStretch_;
    const std::chrono::duration<double> stretch = std::chrono::steady_clock::now() - *stretchBegan_;
    return secondsBeforeStretch_ + stretch.count();
}

void Job::pause() {
    const std::scoped_lock lock(mutex_);
    secondsBeforeStretch_ = workedSeconds();
    stretchBegan_.reset();
    paused_ = true;
}

void Job::resume() {
    const std::scoped_lock lock(mutex_);
    if (paused_.exchange(false))
        stretchBegan_ = std::chrono::steady_clock::now();
    resumed_.notify_all();
}

void Job::checkIn() {
    // A signal handler may not notify, so a paused worker looks for a cancel by itself.
    while (paused_ && !cancelled_) {
        std::unique_lock lock(mutex_);
        resumed_.wait_for(lock, std::chrono::milliseconds(50));
    }
    if (cancelled_)
        throw Cancelled();
}

void Job::advance(std::uint64_t units) {
    unitsDone_.fetch_add(units, std::memory_order_relaxed);
    checkIn();
}

void Job::expect(const std::vector<StageEstimate>& stages, std::uint64_t bytes) {
    const std::scoped_lock lock(mutex_);
    textBytes_ = bytes;
    std::erase_if(stages_, [](const auto& old) { return old.shown.state == StageState::Waiting; });
    for (const auto& [stage, seconds] : stages)
        stages_.push_back({{.stage = stage}, seconds});
}

void Job::watchDisk(const std::filesystem::path& folder) {
    const std::scoped_lock lock(mutex_);
    meter_.watchDisk(folder);
}

void Job::measure() {
    const std::scoped_lock lock(mutex_);
    meter_.measure();
}

void Job::updateRunningStage() {
    StageSnapshot& shown = stages_[*running_].shown;
    shown.seconds = workedSeconds() - stageBegan_;
    shown.fraction = units_ == 0 ? 1 : std::min(1.0, static_cast<double>(unitsDone_) / units_);
    if (shown.seconds > 0)
        shown.bytesPerSecond = shown.fraction * static_cast<double>(textBytes_) / shown.seconds;
}

void Job::endRunningStage() {
    if (!running_)
        return;
    unitsDone_ = units_;
    updateRunningStage();
    stages_[*running_].shown.state = StageState::Done;
    running_.reset();
}

void Job::begin(Stage stage, std::uint64_t units) {
    checkIn();
    const std::scoped_lock lock(mutex_);
    endRunningStage();
    const auto waiting = std::ranges::find(stages_, StageState::Waiting,
                                           [](const auto& record) { return record.shown.state; });
    auto next = std::ranges::find(waiting, stages_.end(), stage,
                                  [](const auto& record) { return record.shown.stage; });
    if (next == stages_.end())
        next = stages_.insert(waiting, {{.stage = stage}, 0});
    else
        std::for_each(waiting, next,
                      [](auto& passed) { passed.shown.state = StageState::Skipped; });
    next->shown.state = StageState::Running;
    running_ = next - stages_.begin();
    units_ = units;
    unitsDone_ = 0;
    stageBegan_ = workedSeconds();
}

void Job::finish() {
    const std::scoped_lock lock(mutex_);
    endRunningStage();
    for (StageRecord& record : stages_)
        if (record.shown.state == StageState::Waiting)
            record.shown.state = StageState::Skipped;
    secondsBeforeStretch_ = workedSeconds();
    stretchBegan_.reset();
}

void Job::setChunkCount(std::uint64_t count) {
    const std::scoped_lock lock(mutex_);
    chunkCount_ = count;
    chunks_.assign(std::min<std::uint64_t>(count, kChunkCells), {});
    tiedPerRound_.clear();
}

void Job::setChunk(std::uint64_t chunk, ChunkCell cell) {
    const std::scoped_lock lock(mutex_);
    chunks_[chunk * chunks_.size() / chunkCount_] = cell;
}

void Job::addRound(std::uint64_t tied) {
    const std::scoped_lock lock(mutex_);
    tiedPerRound_.push_back(tied);
}

JobSnapshot Job::snapshot() {
    const std::scoped_lock lock(mutex_);
    if (running_)
        updateRunningStage();

    JobSnapshot now;
    double planned = 0;
    double plannedDone = 0;
    double spent = 0;
    for (const auto& [shown, estimate] : stages_) {
        planned += shown.state == StageState::Skipped ? 0 : estimate;
        plannedDone += estimate * shown.fraction;
        spent += estimate > 0 ? shown.seconds : 0;
    }
    // The estimates are scaled to this machine's pace; the first moments say little about it.
    const double doubt = planned / 20;
    const double pace = planned > 0 ? (spent + doubt) / (plannedDone + doubt) : 1;
    for (auto [shown, estimate] : stages_) {
        if (shown.state == StageState::Running && shown.fraction > 0.02)
            shown.secondsLeft = shown.seconds * (1 - shown.fraction) / shown.fraction;
        else if (shown.state == StageState::Running || shown.state == StageState::Waiting)
            shown.secondsLeft = estimate * pace;
        now.secondsLeft += shown.secondsLeft;
        now.stages.push_back(shown);
    }
    now.running = running_;
    now.fraction = planned > 0 ? plannedDone / planned
                   : running_  ? stages_[*running_].shown.fraction
                               : 0;
    now.seconds = workedSeconds();
    now.paused = paused_;
    now.cancelled = cancelled_;
    now.chunkCount = chunkCount_;
    now.chunks = chunks_;
    now.tiedPerRound = tiedPerRound_;
    now.budget = memory_.total();
    meter_.measure();
    meter_.report(now);
    return now;
}

} // namespace suffixscope
