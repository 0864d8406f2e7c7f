#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "app/cli/signals.h"
#include "core/base/escape.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <thread>

namespace suffixscope::cli {

std::string jsonText(const Json& value, int indent) {
    // The library escapes only what is below a space.
    const std::string dumped = value.dump(indent, ' ', false, Json::error_handler_t::replace);
    std::string text;
    for (Bytes rest = asBytes(dumped); !rest.empty();) {
        const Character character = firstCharacter(rest);
        if (character.code < 0x7F || character.printable())
            text += asText(rest.first(character.bytes));
        else
            text += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character.code));
        rest = rest.subspan(character.bytes);
    }
    return text;
}

void Console::print(const Json& object) const {
    std::puts(jsonText(object, 2).c_str());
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
