#include "app/cli/report.h"
#include "core/pipeline/verify.h"

#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

class VerifyCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.addIndex(index_).addBudget(budget_); }

    ExitCode run(const Console& console) override {
        Job job(budget_.value_or(defaultBudget()));
        VerifyResult result;
        console.watch(job, [&] { result = verifyIndex(index_, job); });
        if (console.json) {
            Json object = verdictJson(result.verdict);
            object["findings"] = Json::array();
            console.print(object);
        } else {
            printFact(result.verdict.ok ? "Verified" : "FAILED", result.verdict.message);
        }
        return result.verdict.ok ? ExitCode::Done : ExitCode::WrongArray;
    }

private:
    std::filesystem::path index_;
    std::optional<std::uint64_t> budget_;
};

const bool registeredVerify =
    registerCommand<VerifyCommand>(20, "verify", "Check arrays against their text");

} // namespace
} // namespace suffixscope::cli
