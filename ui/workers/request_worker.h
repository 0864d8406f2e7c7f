#pragma once

#include "ui/workers/delivery.h"
#include "ui/workers/failure.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

namespace suffixscope::ui {

/// Answers short requests off the window's thread, where only the latest matters: a new one
/// replaces one that waits, and the answer to an older one is dropped. Keep one worker for each
/// kind of request. Use it from the window's thread, where callbacks and signals arrive.
class RequestWorker : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    /// Waits for the request in hand, so declare the worker after whatever its work refers to.
    ~RequestWorker() override;

    /// Calls work() on the thread, then done(its result). Work that takes a std::stop_token can
    /// see that it has become stale. An exception goes to `fail`, or without one to failed().
    template <typename Work, typename Done>
    // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved, in a dependent call
    void request(Work work, Done done, FailureHandler fail = {}) {
        submit(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stale) mutable {
                if constexpr (std::is_invocable_v<Work&, std::stop_token>)
                    return workAndWrap([&] { return work(stale); }, done);
                else
                    return workAndWrap(work, done);
            },
            std::move(fail));
    }

    /// Makes every request so far stale.
    void drop();
    /// Whether an answer is still to come.
    bool busy() const { return busy_; }

signals:
    void failed(const suffixscope::ui::Failure& failure);

private:
    void submit(std::function<Delivery(const std::stop_token&)> work, FailureHandler fail);
    void serve(const std::stop_token& closing);

    std::uint64_t latest_ = 0;
    std::stop_source stale_;
    bool busy_ = false;

    std::mutex mutex_; // guards waiting_
    std::function<void()> waiting_;
    std::condition_variable_any wake_;
    std::jthread thread_;
};

} // namespace suffixscope::ui
