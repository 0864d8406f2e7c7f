#pragma once

#include <cstdint>
#include <functional>

namespace suffixscope {

/// Runs work(task, worker) for each task below `count`, started in order, on up to `threads`
/// threads, the caller's among them. `worker` is below `threads` and indexes per-thread state.
/// After an exception no further task starts, and the first one is rethrown here.
void parallelFor(unsigned threads, std::uint64_t count,
                 const std::function<void(std::uint64_t task, unsigned worker)>& work);

} // namespace suffixscope
