#include "ui/workers/job_runner.h"

namespace suffixscope::ui {

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    timer_.setInterval(100);
    connect(&timer_, &QTimer::timeout, this, &JobRunner::poll);
}

JobRunner::~JobRunner() {
    abandon();
}

void JobRunner::abandon() {
    if (thread_.joinable()) {
        job_->cancel();
        thread_.join();
    }
    job_.reset();
}

void JobRunner::launch(std::uint64_t budget, unsigned threads, std::function<Delivery(Job&)> work) {
    abandon();
    running_ = true;
    const auto post = [this, run = ++run_](Delivery outcome) {
        QMetaObject::invokeMethod(
            this,
            [this, run, outcome = std::move(outcome)] {
                if (run == run_)
                    finish(outcome);
            },
            Qt::QueuedConnection);
    };
    const auto postFailure = [this, post](const std::exception& error) {
        post([this, failure = toFailure(error)] { emit failed(failure); });
    };
    try {
        job_ = std::make_unique<Job>(budget, threads);
        thread_ = std::thread([this, post, postFailure, work = std::move(work)] {
            try {
                post(work(*job_));
            } catch (const Cancelled&) {
                post([this] { emit cancelled(); });
            } catch (const std::exception& error) {
                postFailure(error);
            }
        });
        timer_.start();
    } catch (const std::exception& error) {
        postFailure(error);
    }
}

void JobRunner::finish(const Delivery& outcome) {
    if (thread_.joinable())
        thread_.join();
    timer_.stop();
    poll();
    running_ = false;
    outcome();
    emit stopped();
}

void JobRunner::poll() {
    if (running_ && job_)
        emit progressed(job_->snapshot());
}

void JobRunner::setPaused(bool paused) {
    if (running_ && job_)
        paused ? job_->pause() : job_->resume();
    poll();
}

void JobRunner::cancel() {
    if (running_ && job_)
        job_->cancel();
    poll();
}

} // namespace suffixscope::ui
