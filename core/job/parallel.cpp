#include "core/job/parallel.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace suffixscope {

void parallelFor(unsigned threads, std::uint64_t count,
                 const std::function<void(std::uint64_t, unsigned)>& work) {
    std::atomic<std::uint64_t> next = 0;
    std::exception_ptr failure;
    std::mutex failureMutex;
    const auto serve = [&](unsigned worker) {
        try {
            for (std::uint64_t task = next++; task < count; task = next++)
                work(task, worker);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (unsigned worker = 1; worker < threads && worker < count; ++worker)
            helpers.emplace_back(serve, worker);
        serve(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace suffixscope
