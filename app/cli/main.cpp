#include "app/cli/command.h"
#include "app/cli/signals.h"
#include "core/base/escape.h"
#include "core/io/system_call.h"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace suffixscope::cli {
namespace {

ExitCode reportFailure(const Console& console, std::string_view message, ExitCode code) {
    std::fprintf(stderr, "suffixscope: %s\n", escapeMessage(message).c_str());
    if (console.json && std::ferror(stdout) == 0)
        console.print({{"error", message}, {"exit_code", code}});
    return code;
}

ExitCode runProgram(std::span<char*> words) {
    Console console;
    try {
        Command* command = parseCommandLine(words, console);
        const ExitCode code = command != nullptr ? command->run(console) : ExitCode::Done;
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw ioError(IoOperation::Write, "standard output", errno);
        return code;
    } catch (const Cancelled& cancel) {
        return reportFailure(console, cancel.what(), ExitCode::Cancelled);
    } catch (const Error& error) {
        return reportFailure(console, error.what(),
                             error.kind() == ErrorKind::Refused ? ExitCode::Refused
                                                                : ExitCode::Failed);
    } catch (const std::bad_alloc&) {
        return reportFailure(console, "The system is out of memory. Give a smaller budget (-m).",
                             ExitCode::Failed);
    } catch (const std::exception& error) {
        return reportFailure(console, error.what(), ExitCode::Failed);
    }
}

} // namespace
} // namespace suffixscope::cli

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only a failed report throws
    suffixscope::cli::handleSignals();
    return static_cast<int>(suffixscope::cli::runProgram({argv + 1, argv + argc}));
}
