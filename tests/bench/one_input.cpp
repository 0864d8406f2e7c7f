#include "core/io/array_source.h"
#include "core/pipeline/build.h"
#include "core/sorters/divsufsort.h"
#include "core/sorters/kasai.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/bench/queries.h"
#include "tests/bench/sections.h"

#include <QJsonArray>

#include <fmt/core.h>

namespace suffixscope::bench {
namespace {

namespace fs = std::filesystem;

class InputBench {
public:
    InputBench(const std::string& name, const Options& options)
        : options_(options), input_(takeInput(name, options.work)), index_(options.work / "index"),
          n_(fs::file_size(input_)),
          budget_(options.budget.value_or(std::max(n_ / 4 / kMiB * kMiB, 32 * kMiB))) {
        fmt::print("\n{}: {}, budget {}\n", fs::path(name).filename().native(), formatSize(n_),
                   formatBudget(budget_));
    }

    void run() {
        fmt::print("  {:<20}{:>9}{:>6}{:>8}{:>8}{:>10}{:>7}{:>7}  stages, in seconds\n", "",
                   "seconds", "range", "ratio", "ns/B", "memory", "disk", "I/O");
        // Beyond this the reference would not fit in memory; the streaming check then stands alone.
        if (options_.wants("reference") && n_ < 2 * kGiB)
            sortReference();
        for (const std::string& peer : options_.peers)
            runPeer(peer);
        if (options_.wants("memory"))
            buildInMemory();
        if (options_.wants("window"))
            buildInWindow();
        build();
        if (options_.wants("verify") || order_.size() != n_)
            verify("verify");
        if (options_.wants("lcp"))
            addLcp();
        if (options_.wants("queries"))
            query();
        fs::remove_all(index_);
    }

private:
    void report(std::string_view what, const Measured& measured) const {
        const QJsonObject json = measured.json();
        const auto perByte = [&](const char* key) {
            return json.contains(key)
                       ? fmt::format("{:.1f}n", json[key].toDouble() / static_cast<double>(n_))
                       : "";
        };
        std::string stages;
        for (const QJsonValueRef stage : json["stages"].toArray())
            stages += fmt::format(" {} {:.2f}", stage.toObject()["name"].toString().toStdString(),
                                  stage.toObject()["seconds"].toDouble());
        fmt::print("  {:<20}{:9.3f}{:>6}{:>8}{:8.1f}{:>10}{:>7}{:>7} {}\n", what, measured.seconds,
                   measured.spread > 0 ? fmt::format("{:.0f}%", 100 * measured.spread) : "",
                   d_ > 0 ? fmt::format("{:.2f} D", measured.seconds / d_) : "",
                   measured.seconds * 1e9 / static_cast<double>(n_),
                   measured.peakMemory > 0 ? formatSize(measured.peakMemory) : "",
                   perByte("peak_temp_disk"), perByte("io_bytes"), stages);
        std::fflush(stdout);
    }

    void sortReference() {
        // Huge pages, touched beforehand: D is the call at its best.
        text_ = memory_.take<Byte>(n_);
        order_ = memory_.take<std::uint32_t>(n_);
        File(input_).read(0, text_.span());
        std::ranges::fill(order_, 1);
        d_ = secondsOf([&] { sortWithDivsufsort(text_.span(), order_.span()); });
        report("libdivsufsort", {d_});
    }

    void requireEqual(const fs::path& path, std::span<const std::uint32_t> expected) const {
        if (expected.size() != n_ || n_ == 0)
            return;
        const File file(path);
        const auto width = static_cast<unsigned>(file.size() / n_);
        require(width >= 4 && width <= 8 && file.size() % n_ == 0,
                path.native() + " has the wrong size.");
        forEachBlock(PackedArray(file, width, n_), 0, n_,
                     [&](Row row, std::span<std::uint64_t> found) {
                         require(std::ranges::equal(found, expected.subspan(row, found.size())),
                                 path.native() + " is wrong.");
                     });
    }

    /// Each run starts with the text in the page cache and nothing waiting for the disk.
    void clear() const {
        fs::remove_all(index_);
        runProgram({"sh", "-c", "sync -f \"$1\" && cksum \"$0\"", input_, options_.work});
    }

    static Measured runWithin(std::uint64_t budget, std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"-m", std::to_string(budget), "--json", "--quiet"});
        Measured measured = runOurs(arguments);
        require(measured.peakMemory <= budget,
                "The budget was broken: " + formatSize(measured.peakMemory));
        return measured;
    }

    Measured buildOnce(std::uint64_t budget, std::vector<std::string> extra) const {
        clear();
        extra.insert(extra.begin(), {"build", input_, "--format", "bytes", "-o", index_});
        Measured measured = runWithin(budget, extra);
        requireEqual(index_ / kSuffixArrayFile, order_.span());
        return measured;
    }

    void reportEstimate(std::uint64_t budget) const {
        clear();
        BuildRequest planned = request();
        planned.budget = budget;
        report("the plan's estimate", {planBuild(planned).seconds});
    }

    void buildInMemory() const {
        const std::uint64_t budget = std::max(budget_, 8 * n_ + 32 * kMiB);
        reportEstimate(budget);
        report("in memory", medianOf(options_.runs, [&] { return buildOnce(budget, {}); }));
    }

    /// The plain build comes last, and leaves its index.
    void build() const {
        reportEstimate(budget_);
        std::vector<std::string_view> names;
        std::vector<std::function<Measured()>> kinds;
        const auto add = [&](std::string_view name, std::function<Measured()> kind) {
            names.push_back(name);
            kinds.push_back(std::move(kind));
        };
        if (options_.wants("serial"))
            add("one thread", [&] { return buildOnce(budget_, {"--threads", "1"}); });
        if (options_.wants("library"))
            add("library", [&] { return buildThroughLibrary(); });
        add("build", [&] { return buildOnce(budget_, {}); });
        const std::vector<Measured> medians = mediansOf(options_.runs, kinds);
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            report(names[kind], medians[kind]);
        if (options_.wants("serial"))
            fmt::print("  {} threads are {:.2f} times as fast as one.\n",
                       planBuild(request()).threads,
                       medians.front().seconds / medians.back().seconds);
    }

    BuildRequest request() const {
        return {
            .inputs = {input_}, .output = index_, .budget = budget_, .format = InputFormat::Raw};
    }

    Measured buildThroughLibrary() const {
        clear();
        const double seconds = secondsOf([&] {
            const BuildPlan plan = planBuild(request());
            Job job(plan.budget, plan.threads);
            runBuild(plan, job);
        });
        requireEqual(index_ / kSuffixArrayFile, order_.span());
        return {seconds};
    }

    void buildInWindow() const {
        const auto onCommandLine = [&] { return buildOnce(budget_, {"--lcp", "--verify"}); };
        const auto inWindow = [&] {
            clear();
            Measured run = runOurs({input_, "-m", std::to_string(budget_), "--work", options_.work},
                                   "suffixscope-window-bench");
            // Its own total leaves out starting the window and removing the index.
            run.seconds = std::stod(run.output.substr(run.output.find(' ')));
            return run;
        };
        const std::vector<Measured> medians = mediansOf(options_.runs, {onCommandLine, inWindow});
        report("build, LCP, verify", medians[0]);
        report("the same, window", medians[1]);
        fmt::print("{}", medians[1].output);
    }

    void verify(std::string_view what) {
        report(what,
               medianOf(options_.runs, [&] { return runWithin(budget_, {"verify", index_}); }));
    }

    void addLcp() {
        const fs::path plain = options_.work / "plain";
        fs::rename(index_, plain);
        report("lcp", medianOf(options_.runs, [&] {
                   clear();
                   fs::copy(plain, index_,
                            fs::copy_options::recursive | fs::copy_options::create_hard_links);
                   return runWithin(budget_,
                                    {"build", input_, "--format", "bytes", "-o", index_, "--lcp"});
               }));
        fs::remove_all(plain);
        verify("verify with LCP");
        if (options_.wants("kasai") && order_.size() == n_) {
            requireEqual(index_ / kLcpFile, kasaiLcp<std::uint32_t>(text_.span(), order_.span()));
            fmt::print("  The LCP array equals Kasai's.\n");
        }
    }

    void query() const {
        const QueryFigures figures = measureQueries(index_);
        for (const auto& [cache, times] :
             {std::pair("warm", figures.warm), std::pair("cold", figures.cold)})
            fmt::print("  {}: open {:.2f} ms, slowest page {:.2f} ms, count {:.3f} ms (slowest "
                       "{:.3f}), 100,000 patterns {:.2f} s\n",
                       cache, times.open * 1e3, times.slowestPage * 1e3, times.medianCount * 1e3,
                       times.slowestCount * 1e3, times.manyPatterns);
    }

    void runPeer(const std::string& peer) {
        const std::size_t equals = peer.find('=');
        require(equals != std::string::npos, "A peer is given as NAME=COMMAND.");
        clear();
        fs::create_directory(index_);
        const fs::path array = index_ / "sa";
        const Measured measured =
            runProgram({"env", "-C", index_, "TEXT=" + input_.native(), "SA=" + array.native(),
                        "BUDGET=" + std::to_string(budget_), "sh", "-c", peer.substr(equals + 1)});
        report(peer.substr(0, equals), {measured.seconds, measured.peakMemory});
        runOurs({"verify", "--text", input_, "--sa", array, "--quiet"});
    }

    const Options& options_;
    fs::path input_;
    fs::path index_;
    std::uint64_t n_;
    std::uint64_t budget_;
    MemoryBudget memory_{16 * kGiB};
    Buffer<Byte> text_;
    Buffer<std::uint32_t> order_;
    double d_ = 0;
};

} // namespace

void measureInput(const std::string& name, const Options& options) {
    InputBench(name, options).run();
}

} // namespace suffixscope::bench
