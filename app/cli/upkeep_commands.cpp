#include "app/cli/report.h"
#include "core/pipeline/relocate.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

class DiscardCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.addIndex(index_); }

    ExitCode run(const Console& console) override {
        const std::uint64_t bytes = discardUnfinished(index_);
        if (console.json)
            console.print({{"discarded_bytes", bytes}});
        else if (bytes > 0)
            fmt::print("Discarded {} of unfinished work.\n", formatSize(bytes));
        else
            fmt::print("No unfinished build is kept there.\n");
        return ExitCode::Done;
    }

private:
    std::filesystem::path index_;
};

class RelocateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_).add("INPUT", input_, "Where the input is now").required();
    }

    ExitCode run(const Console& console) override {
        Job job;
        console.watch(job, [&] { relocateText(index_, input_, job); });
        if (console.json)
            console.print({{"input", input_.native()}});
        else
            printFact("Input", input_.native());
        return ExitCode::Done;
    }

private:
    std::filesystem::path index_;
    std::filesystem::path input_;
};

const bool registeredDiscard =
    registerCommand<DiscardCommand>(120, "discard", "Remove what an unfinished build kept");
const bool registeredRelocate =
    registerCommand<RelocateCommand>(130, "relocate", "Point an index at an input that has moved");

} // namespace
} // namespace suffixscope::cli
