#include "core/base/error.h"
#include "core/external/engine.h"
#include "core/io/system_call.h"
#include "core/sorters/divsufsort.h"
#include "core/sorters/sais.h"
#include "core/verify/check.h"
#include "tests/support/construction_cases.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

#include <sys/resource.h>

using namespace suffixscope;

class EngineTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t kBudget = 256 * kMiB;

    test::Array run(const EnginePlan& plan, Job& job) {
        File output(folder_ / "sa", File::Mode::Update);
        result_ = buildSuffixArray(File(folder_ / "text"), output, plan, folder_.path(), job);
        return test::readArray(output.path(), plan.width);
    }

    test::Array run(const EnginePlan& plan, std::uint64_t budget = kBudget) {
        Job job(budget, plan.threads);
        return run(plan, job);
    }

    EnginePlan prepare(std::string_view text, EngineOptions options) {
        std::filesystem::remove(folder_ / "text");
        std::filesystem::remove(folder_ / "sa");
        folder_.write("text", text);
        return planEngine(text.size(), options);
    }

    test::Array build(std::string_view text, std::uint64_t chunkSize, unsigned threads = 1) {
        return run(prepare(text, {kBudget, threads, chunkSize}));
    }

    static test::Array reference(std::string_view text) {
        test::Array order(text.size());
        sortWithDivsufsort(asBytes(text), order);
        return order;
    }

    test::TempFolder folder_;
    EngineResult result_;

private slots:
    void cleanup() { setFaultHook(nullptr); }

    void equalsTheNaiveSortOnSeededStrings() {
        std::mt19937_64 random(2);
        for (int round = 0; round < 10000; ++round) {
            const std::string text = test::trickyText(random);
            const std::uint64_t chunkSize = 1 + random() % (round % 8 == 0 ? 4 : 60);
            const unsigned threads = round % 10 == 0 ? 7 : round % 5 == 0 ? 2 : 1;
            EnginePlan plan = prepare(text, {kBudget, threads, chunkSize});
            plan.longestFirstKey = 1 + random() % 15;
            plan.rankWidth = round % 7 == 0 ? 8 : 4;
            plan.mostRanksPerKey = 1 + random() % 4;
            plan.usesAnchors = round % 11 != 0;
            QVERIFY2(run(plan) == test::naiveSuffixArray(text), qPrintable(QString::number(round)));
        }
    }

    void ordersLongRepeatsThroughTheirAnchors() {
        std::mt19937_64 random(10);
        for (int round = 0; round < 400; ++round) {
            // Copies of one piece that differ here and there, and sometimes a periodic stretch.
            const std::string piece = test::randomText(random, 60 + random() % 600, "abc");
            std::string text;
            for (std::size_t copies = 2 + random() % (round % 4 == 0 ? 40 : 5); copies-- > 0;) {
                text += piece.substr(random() % 3);
                text[text.size() - 1 - random() % 50] = "abc"[random() % 3];
                for (std::size_t period = random() % 8 == 0 ? 40 : 0; period-- > 0;)
                    text += piece.substr(0, 2 + round % 30);
            }
            EnginePlan plan = prepare(text, {kBudget, 1U + round % 3, 20 + random() % 700});
            plan.rankWidth = round % 5 == 0 ? 8 : 4;
            plan.mostRanksPerKey = 1 + random() % 4;
            QVERIFY2(run(plan) == reference(text), qPrintable(QString::number(round)));
        }
    }

    void buildsTheKnownHardCases() {
        for (const auto& [name, text, suffixArray] : test::constructionCases())
            for (const std::uint64_t chunkSize : {1, 2, 3, 7, 300, 1 << 20})
                for (const unsigned threads : {1, 2, 7})
                    QVERIFY2(build(text, chunkSize, threads) == suffixArray, name.c_str());
    }

    void losesNothingAtAHandOver() {
        std::mt19937_64 random(3);
        for (const std::size_t size : {2, 7, 64, 1000})
            for (const std::size_t length : {size - 1, size, size + 1, 2 * size, 2 * size + 1})
                for (const unsigned threads : {1, 2, 7}) {
                    const std::string text = test::randomText(random, length, "ab");
                    QCOMPARE(build(text, size, threads), test::naiveSuffixArray(text));
                }
    }

    void numbersChunksPast16Bits() {
        std::mt19937_64 random(4);
        for (const std::string& text :
             {std::string(70000, 'a'), test::randomText(random, 70000, "abc")})
            QVERIFY(build(text, 1) == reference(text));
    }

    void buildsLongerTextsWithEitherSorterAtEachWidth() {
        std::mt19937_64 random(5);
        const std::string noise = test::randomText(random, 150000, test::allByteValues());
        std::string ramps;
        for (int copy = 0; copy < 4; ++copy)
            for (const char symbol : test::allByteValues())
                ramps.append(120 + random() % 12, symbol);
        for (const std::string& text :
             {test::patchworkText(400000, "acgt", 1),
              test::patchworkText(400000, test::allByteValues(), 2), noise + noise,
              test::fibonacciWord(300000), "ca" + std::string(200000, 'N') + "Tac", ramps}) {
            const test::Array expected = reference(text);
            EnginePlan spilling = prepare(text, {kBudget, 2, 40001, 5});
            spilling.spills = true;
            QVERIFY(run(spilling) == expected);
            QVERIFY(run(prepare(text, {kBudget, 1, 999, 8})) == expected);
            QVERIFY(run(prepare(text, {kBudget, 7, 25000, 4, ChunkSorter::Divsufsort})) ==
                    expected);
            QVERIFY(run(prepare(text, {kBudget, 2, {}, 5})) == expected);
        }
    }

    void sortsWholeOnSeveralThreadsWhileItWrites() {
        // Past the longest text with tags, rows are written while the last scan runs.
        const std::string text = test::fibonacciWord(kLongestTaggedText + 12345);
        const File file(folder_.write("text", text));
        for (const unsigned width : {4, 5}) {
            const EnginePlan plan = planEngine(text.size(), {kBudget, 2, {}, width});
            QCOMPARE(std::pair(plan.chunks, plan.threads), std::pair(std::uint64_t{1}, 2U));
            Job job(kBudget, 2);
            File output(folder_ / "sa", File::Mode::Replace);
            buildSuffixArray(file, output, plan, folder_.path(), job);
            QVERIFY(checkArrays(file, PackedArray(output, width, plan.n), nullptr, job).ok());
        }
    }

    void storesPositionsPast24Bits() {
        const File file(folder_.write("text", test::fibonacciWord(16 * kMiB + 12345)));
        const EnginePlan plan = planEngine(file.size(), {kBudget, 2, 16 * kMiB + 100});
        Job job(kBudget, 2);
        File output(folder_ / "sa", File::Mode::Replace);
        buildSuffixArray(file, output, plan, folder_.path(), job);
        QVERIFY(checkArrays(file, PackedArray(output, plan.width, plan.n), nullptr, job).ok());
    }

    void reportsASyncThatFailsInTheBackground() {
        // As the system does, the hook tells of the failure only once.
        std::atomic<bool> told = false;
        EnginePlan plan = prepare(std::string(kMiB + 1, 'a'), {kBudget, 1});
        setFaultHook([&](IoOperation operation, const std::filesystem::path&) {
            return Fault{operation == IoOperation::Sync && !told.exchange(true) ? EIO : 0};
        });
        QVERIFY_THROWS_EXCEPTION(Error, run(plan));
        QVERIFY(told.exchange(false));
        plan.syncsEarly = false;
        QVERIFY(!run(plan).empty() && !told);
    }

    void inducesLargeBucketsOnTwoThreads() {
        std::mt19937_64 random(12);
        const std::string text = test::randomText(random, kMiB, "ab");
        QVERIFY(build(text, 100 * kKiB, 2) == reference(text));
    }

    void refinesFewerSamplesWithAnchors() {
        std::mt19937_64 random(11);
        const std::string half = test::randomText(random, 300000, "abcdefgh ");
        EnginePlan plan = prepare(half + half, {kBudget, 1, 100000});
        const auto bytesWritten = [&] {
            const std::uint64_t before = ioTotals().written;
            return run(plan).empty() ? 0 : ioTotals().written - before;
        };
        const std::uint64_t withAnchors = bytesWritten();
        plan.usesAnchors = false;
        QVERIFY(withAnchors < bytesWritten() * 3 / 4);
    }

    void staysWithinTheSmallestBudgetThatItNames() {
        const std::string text = test::patchworkText(3 * kMiB, "abcdefgh ", 6);
        const test::Array expected = reference(text);
        for (const std::optional<std::uint64_t> chunkSize :
             {std::optional(kMiB), std::optional(2 * kKiB), {}}) {
            EngineOptions options{0, 7, chunkSize};
            options.budget = smallestBudgetFor(text.size(), options);
            QVERIFY(run(prepare(text, options), options.budget) == expected);
            options.budget -= kMiB;
            QVERIFY_THROWS_EXCEPTION(Error, planEngine(text.size(), options));
        }
    }

    void choosesTheWidthFromTheLength() {
        QCOMPARE(planEngine(1ULL << 32, {kGiB}).width, 4);
        QCOMPARE(planEngine((1ULL << 32) + 1, {kGiB}).width, 5);
        QVERIFY_THROWS_EXCEPTION(Error, planEngine((1ULL << 32) + 1, {kGiB, 1, {}, 4}));
    }

    void builds500ChunksWith32Descriptors() {
        const std::string text = test::patchworkText(100000, "ab", 7).substr(0, 100000);
        rlimit usual{};
        getrlimit(RLIMIT_NOFILE, &usual);
        const rlimit few{32, usual.rlim_max};
        setrlimit(RLIMIT_NOFILE, &few);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });
        QVERIFY(build(text, 200, 7) == reference(text));
    }

    void resumesFromWholePiecesOnly() {
        std::string text = test::patchworkText(200000, "abc", 8);
        const auto failBeforeWriting = [&](const EnginePlan& plan) {
            setFaultHook([](IoOperation operation, const std::filesystem::path& path) {
                return Fault{operation == IoOperation::Resize && path.filename() == "sa" ? ENOSPC
                                                                                         : 0};
            });
            QVERIFY_THROWS_EXCEPTION(Error, run(plan));
            setFaultHook(nullptr);
        };
        const EnginePlan plan = prepare(text, {kBudget, 2, 45000});
        for (const std::string damaged : {"", "chunks.bin", "samples.bin"}) {
            failBeforeWriting(plan);
            if (!damaged.empty()) {
                std::string kept = test::readFile(folder_ / damaged);
                kept[kept.size() / 2] ^= 1;
                folder_.write(damaged, kept);
            }
            std::atomic<int> orderWrites = 0;
            setFaultHook([&](IoOperation operation, const std::filesystem::path& path) {
                orderWrites += operation == IoOperation::Write && path.filename() == "chunks.bin";
                return Fault{};
            });
            Job job(kBudget, 2);
            QVERIFY(run(plan, job) == reference(text));
            setFaultHook(nullptr);
            QVERIFY(result_.resumed);
            QCOMPARE(orderWrites > 0, damaged == "chunks.bin");
            QCOMPARE(job.snapshot().tiedPerRound.empty(), damaged != "samples.bin");
            QVERIFY(!exists(folder_ / "chunks.bin") && !exists(folder_ / "samples.bin"));
        }

        failBeforeWriting(plan);
        text.back() = 'z';
        QVERIFY(run(prepare(text, {kBudget, 2, 45000})) == reference(text));
        QVERIFY(!result_.resumed);
    }

    void crossChecksWholeAndInPieces() {
        const File text(folder_.write("text", test::patchworkText(1500000, "acgt", 9)));
        for (const std::uint64_t budget : {kBudget, kSmallestBudget}) {
            Job job(budget);
            QCOMPARE(crossCheck(text, job), std::nullopt);
            QCOMPARE(job.snapshot().fraction, 1.0);
        }
    }
};

SUFFIXSCOPE_SUITE(EngineTest, QCoreApplication)
#include "engine_test.moc"
