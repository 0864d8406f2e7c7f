#include "app/cli/report.h"

namespace suffixscope::cli {
namespace {

class LcpCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_).addBudget(budget_);
        arguments.add("--verify", verify_, "Then check both arrays against the text");
        arguments.addThreads(threads_);
        arguments.add("--temp", temp_, "Where scratch space goes (default: beside the index)");
    }

    ExitCode run(const Console& console) override {
        Job job(budget_.value_or(defaultBudget()), threads_);
        BuildResult result;
        console.watch(job, [&] { result = addLcp(index_, job, temp_, verify_); });
        return reportBuild(console, result);
    }

private:
    std::filesystem::path index_;
    std::filesystem::path temp_;
    std::optional<std::uint64_t> budget_;
    std::uint64_t threads_ = 0;
    bool verify_ = false;
};

const bool registeredLcp = registerCommand<LcpCommand>(40, "lcp", "Add the LCP array to an index");

} // namespace
} // namespace suffixscope::cli
