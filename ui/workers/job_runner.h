#pragma once

#include "core/job/job.h"
#include "ui/workers/delivery.h"
#include "ui/workers/failure.h"

#include <QObject>
#include <QTimer>

#include <thread>

namespace suffixscope::ui {

/// Runs one piece of long work at a time on a thread of its own. Use it from the window's thread,
/// where every signal and callback arrives. Each run ends in exactly one of `done`, failed() and
/// cancelled(), after the worker has really stopped, and then in stopped().
class JobRunner : public QObject {
    Q_OBJECT
public:
    explicit JobRunner(QObject* parent = nullptr);
    /// Cancels, and waits for the worker.
    ~JobRunner() override;

    /// Calls work(Job&) on the thread, then done(its result). A run still going is cancelled and
    /// waited for, and reports nothing more. No threads means one per core.
    template <typename Work, typename Done>
    void start(std::uint64_t budget, unsigned threads, Work work, Done done) {
        launch(budget, threads, [work = std::move(work), done = std::move(done)](Job& job) mutable {
            return workAndWrap([&] { return work(job); }, done);
        });
    }

    bool running() const { return running_; }
    void setPaused(bool paused);
    void cancel();
    /// Of the present or the last run. Work that had ended by then still reports as it ended.
    bool cancelAsked() const { return job_ && job_->snapshot().cancelled; }

signals:
    /// Ten times a second, after each pause or cancel, and once more before the end.
    void progressed(const suffixscope::JobSnapshot& snapshot);
    void failed(const suffixscope::ui::Failure& failure);
    void cancelled();
    void stopped();

private:
    void launch(std::uint64_t budget, unsigned threads, std::function<Delivery(Job&)> work);
    void finish(const Delivery& outcome);
    void abandon();
    void poll();

    std::unique_ptr<Job> job_;
    std::thread thread_;
    QTimer timer_;
    std::uint64_t run_ = 0;
    bool running_ = false;
};

} // namespace suffixscope::ui
