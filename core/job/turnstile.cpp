#include "core/job/turnstile.h"

namespace suffixscope {

void Turnstile::pass(std::uint64_t task, const std::function<void()>& step) {
    std::unique_lock lock(mutex_);
    moved_.wait(lock, [&] { return next_ == task || failure_; });
    if (failure_)
        std::rethrow_exception(failure_);
    lock.unlock();
    guard(step);
    lock.lock();
    ++next_;
    moved_.notify_all();
}

void Turnstile::guard(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        if (!failure_)
            failure_ = std::current_exception();
        moved_.notify_all();
        throw;
    }
}

} // namespace suffixscope
