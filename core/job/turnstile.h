#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>

namespace suffixscope {

/// Lets the tasks of one parallelFor() take a step one at a time, in task order.
class Turnstile {
public:
    /// Waits until every earlier task has passed, then runs the step.
    void pass(std::uint64_t task, const std::function<void()>& step);
    /// Runs work that comes before a pass(). If it throws, so does every waiting pass().
    void guard(const std::function<void()>& work);

private:
    std::mutex mutex_;
    std::condition_variable moved_;
    std::uint64_t next_ = 0;
    std::exception_ptr failure_;
};

} // namespace suffixscope
