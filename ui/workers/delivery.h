#pragma once

#include <functional>
#include <memory>
#include <type_traits>

namespace suffixscope::ui {

/// Made on a worker's thread and called on the window's.
using Delivery = std::function<void()>;

/// Runs `work` now, and wraps up the call of `done` with its result, which may be void or
/// move-only.
template <typename Work, typename Done>
Delivery workAndWrap(Work&& work, Done done) {
    using Result = std::invoke_result_t<Work>;
    if constexpr (std::is_void_v<Result>) {
        work();
        return done;
    } else {
        return [done = std::move(done), result = std::make_shared<Result>(work())]() mutable {
            done(std::move(*result));
        };
    }
}

} // namespace suffixscope::ui
