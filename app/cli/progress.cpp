#include "app/cli/progress.h"

#include "core/base/sizes.h"

#include <fmt/core.h>

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace suffixscope::cli {
namespace {

constexpr std::size_t kBarCells = 24;
/// With ten polls a second, this gives a line within every second.
constexpr double kSecondsBetweenLines = 0.8;
constexpr const char* kWipeLine = "\r\x1b[K";

bool canRedraw() {
    const char* kind = std::getenv("TERM");
    return ::isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminalColumns() {
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string progressText(const JobSnapshot& job) {
    if (job.cancelled)
        return "stopping";
    if (!job.running)
        return job.fraction > 0 ? "saving" : "checking files";
    const StageSnapshot& stage = job.stages[*job.running];
    std::string text = fmt::format("{} {:.0f}%", stageName(stage.stage), 100 * stage.fraction);
    if (stage.bytesPerSecond > 0)
        text += fmt::format(", {}/s", formatSize(static_cast<std::uint64_t>(stage.bytesPerSecond)));
    return text + (job.secondsLeft > 0 ? fmt::format(", {} left", formatDuration(job.secondsLeft))
                                       : fmt::format(", {} so far", formatDuration(job.seconds)));
}

} // namespace

ProgressDisplay::ProgressDisplay() : terminal_(canRedraw()) {}

ProgressDisplay::~ProgressDisplay() {
    if (drawn_)
        std::fputs(kWipeLine, stderr);
}

void ProgressDisplay::show(const JobSnapshot& job) {
    const std::string text = fmt::format("{:3.0f}%  {}", 100 * job.fraction, progressText(job));
    if (terminal_) {
        const auto filled =
            static_cast<std::size_t>(std::clamp(job.fraction, 0.0, 1.0) * kBarCells);
        const std::string line =
            fmt::format("[{:-<{}}] {}", std::string(filled, '#'), kBarCells, text);
        std::fputs((kWipeLine + line.substr(0, terminalColumns() - 1)).c_str(), stderr);
        drawn_ = true;
    } else if (job.seconds >= lastLine_ + kSecondsBetweenLines) {
        std::fputs((text + '\n').c_str(), stderr);
        lastLine_ = job.seconds;
    }
}

} // namespace suffixscope::cli
