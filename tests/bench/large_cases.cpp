#include "core/base/sizes.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/bench/sections.h"

#include <fmt/core.h>

namespace suffixscope::bench {
namespace {

class LargeCase {
public:
    LargeCase(std::string_view title, std::string_view text, const Options& options)
        : folder_(options.work / "case") {
        fmt::print("\n{}\n", title);
        create_directory(folder_);
        saveText(folder_ / "text", text);
        runWithinBudget({"build", "--lcp", "--verify"});
    }
    ~LargeCase() {
        std::error_code ignored;
        remove_all(folder_, ignored);
    }

    /// The arguments after the index. Every command here must stay within the least budget.
    std::string run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin() + 1, folder_ / "text");
        const Measured measured = runOurs(arguments);
        fmt::print("  {:<20}{:9.3f} s{:>10}\n", arguments[0], measured.seconds,
                   formatSize(measured.peakMemory));
        require(measured.peakMemory <= 32 * kMiB, "The budget was broken.");
        return measured.output;
    }

    void runWithinBudget(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"-m", "32M", "--quiet"});
        run(arguments);
    }

    void browse() const {
        run({"repeats", "--top", "5"});
        run({"show", "--position", "12345", "--count", "100"});
    }

    void exportAs(const std::string& what) const {
        runWithinBudget({"export", "--what", what, "--as", "raw", "-o", folder_ / what});
    }

private:
    std::filesystem::path folder_;
};

} // namespace

void measureLargeCases(const Options& options) {
    {
        const LargeCase big("256 MiB under 32M", makeText("acgt", 256 * kMiB), options);
        big.exportAs("bwt");
        big.exportAs("isa");
    }
    {
        const LargeCase run("100 MB of one byte", makeText("run", 100'000'000), options);
        require(run.run({"count", "a"}) == "100000000\n", "The count is wrong.");
        require(run.run({"locate", "a", "--limit", "3"}) == "0\n1\n2\n", "The hits are wrong.");
        run.browse();
    }
    for (const std::string_view kind : {"twice", "fibonacci"})
        LargeCase(fmt::format("48 MiB: {}", kind), makeText(kind, 48 * kMiB), options).browse();

    LargeCase("FASTA with one line of 200 MB", ">one\n" + makeText("acgt", 200'000'000) + "\n",
              options)
        .browse();
    const std::string bases = makeText("acgt", 20'000'000);
    std::string records = ">empty\n";
    for (std::size_t record = 0; record < 1'000'000; ++record)
        records += fmt::format(">r{}\n{}\n", record, bases.substr(20 * record, 20));
    const LargeCase many("FASTA with a million records", records, options);
    require(many.run({"locate", bases.substr(bases.size() - 20)}) == "r999999\t0\n",
            "The hit is wrong.");
}

} // namespace suffixscope::bench
