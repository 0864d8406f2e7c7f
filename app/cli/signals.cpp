#include "app/cli/signals.h"

#include "app/cli/command.h"

#include <unistd.h>

#include <csignal>
#include <ctime>

namespace suffixscope::cli {
namespace {

std::atomic<Job*> runningJob;
std::atomic<std::time_t> firstSignal;

void onStopSignal(int /*signal*/) {
    // `timeout` sends its signal twice in a row, which is no sign of impatience.
    const std::time_t now = std::time(nullptr);
    std::time_t first = 0;
    const bool impatient = !firstSignal.compare_exchange_strong(first, now) && now > first + 1;
    Job* job = runningJob;
    if (job == nullptr || impatient)
        ::_exit(static_cast<int>(ExitCode::Cancelled));
    job->cancel();
}

} // namespace

void handleSignals() {
    std::signal(SIGINT, onStopSignal);
    std::signal(SIGTERM, onStopSignal);
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then fails the write, with a message
}

CancelOnSignal::CancelOnSignal(Job& job) {
    runningJob = &job;
}

CancelOnSignal::~CancelOnSignal() {
    runningJob = nullptr;
}

} // namespace suffixscope::cli
