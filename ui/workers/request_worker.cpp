#include "ui/workers/request_worker.h"

#include <utility>

namespace suffixscope::ui {

RequestWorker::~RequestWorker() {
    drop();
}

void RequestWorker::drop() {
    ++latest_;
    busy_ = false;
    std::exchange(stale_, {}).request_stop();
    const std::scoped_lock lock(mutex_);
    waiting_ = nullptr;
}

void RequestWorker::submit(std::function<Delivery(const std::stop_token&)> work,
                           FailureHandler fail) {
    drop();
    busy_ = true;
    if (!fail)
        fail = [this](const Failure& failure) { emit failed(failure); };
    const std::scoped_lock lock(mutex_);
    waiting_ = [this, number = latest_, stale = stale_.get_token(), work = std::move(work),
                fail = std::move(fail)] {
        Delivery answer = [] {};
        try {
            answer = work(stale);
        } catch (const Cancelled&) {
            // It was stopped on purpose, and has nothing to say.
        } catch (const std::exception& error) {
            answer = [fail, failure = toFailure(error)] { fail(failure); };
        }
        QMetaObject::invokeMethod(
            this,
            [this, number, answer = std::move(answer)] {
                if (number != latest_)
                    return;
                busy_ = false;
                answer();
            },
            Qt::QueuedConnection);
    };
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    wake_.notify_one();
}

void RequestWorker::serve(const std::stop_token& closing) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, closing, [this] { return waiting_ != nullptr; }))
            return;
        const auto task = std::exchange(waiting_, nullptr);
        lock.unlock();
        task();
    }
}

} // namespace suffixscope::ui
