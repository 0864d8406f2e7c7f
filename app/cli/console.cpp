#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "app/cli/signals.h"
#include "core/base/escape.h"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <thread>

namespace suffixscope::cli {

void Console::print(const Json& object) const {
    std::puts(object.dump(2, ' ', false, Json::error_handler_t::replace).c_str());
}

void Console::note(std::string_view sentence) const {
    if (!quiet)
        std::fprintf(stderr, "%s\n", escapeMessage(sentence).c_str());
}

void Console::watch(Job& job, const std::function<void()>& work) const {
    const CancelOnSignal cancel(job);
    // Polls even when quiet, since each snapshot also takes the peaks.
    const std::jthread watcher([&](const std::stop_token& stop) {
        ProgressDisplay display;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        while (!stopped.wait_for(lock, stop, std::chrono::milliseconds(100),
                                 [&] { return stop.stop_requested(); })) {
            const JobSnapshot now = job.snapshot();
            if (!quiet)
                display.show(now);
        }
    });
    work();
}

Index Console::open(const std::filesystem::path& index) const {
    Index opened = Index::open(index);
    for (const std::string& warning : opened.warnings())
        note(warning);
    return opened;
}

} // namespace suffixscope::cli
