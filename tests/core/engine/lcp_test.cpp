#include "core/base/error.h"
#include "core/lcp/out_of_core.h"
#include "core/sorters/divsufsort.h"
#include "core/sorters/kasai.h"
#include "tests/support/construction_cases.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;

class LcpTest : public QObject {
    Q_OBJECT

    static test::Array sorted(std::string_view text) {
        test::Array order(text.size());
        sortWithDivsufsort(asBytes(text), order);
        return order;
    }

    static test::Array byKasai(std::string_view text) { return kasaiLcp(text, sorted(text)); }

    /// With no layout, the builder chooses.
    test::Array build(std::string_view text, const test::Array& order,
                      std::optional<lcp::Layout> layout, std::uint64_t budget = 256 * kMiB) {
        std::filesystem::remove(folder_ / "text");
        std::filesystem::remove(folder_ / "lcp");
        const File input(folder_.write("text", text));
        File output(folder_ / "lcp", File::Mode::Update);
        Job job(budget, 7);
        const MemoryArray array(order);
        const LcpResult result =
            layout ? lcp::buildOutOfCore(input, array, output, folder_.path(), *layout, job)
                   : buildLcp(input, array, output, folder_.path(), job);
        return test::readArray(output.path(), result.width);
    }

    test::TempFolder folder_;

private slots:
    void equalsKasaiAtEveryChunkSize() {
        std::mt19937_64 random(1);
        for (unsigned round = 0; round < 2500; ++round) {
            const std::string text = test::trickyText(random) + 'a';
            const unsigned threads = round % 10 == 0 ? 7 : round % 5 == 0 ? 2 : 1;
            const lcp::Layout layout{threads, round % 9, 1 + random() % 9, 64,
                                     round % 4 == 0 ? 8U : 4U};
            const test::Array order = sorted(text);
            const test::Array expected = byKasai(text);
            QCOMPARE(expected, test::naiveLcp(text, order));
            QCOMPARE(build(text, order, layout), expected);
            QCOMPARE(build(text, order, std::nullopt), expected);
        }
    }

    void buildsTheKnownHardCases() {
        for (const auto& [name, text, order] : test::constructionCases()) {
            QVERIFY2(build(text, order, std::nullopt) == byKasai(text), name.c_str());
            for (unsigned bits = 0; bits < 4 && !text.empty(); ++bits)
                QVERIFY2(build(text, order, lcp::Layout{2, bits, 3}) == byKasai(text),
                         name.c_str());
        }
        QCOMPARE(build("aaab", sorted("aaab"), lcp::Layout{}), (test::Array{0, 2, 1, 0}));
        QCOMPARE(build("dcba", sorted("dcba"), lcp::Layout{}), (test::Array{0, 0, 0, 0}));
    }

    void clipsNoValue() {
        const std::string run(70000, 'a');
        test::Array expected(run.size());
        std::ranges::iota(expected, 0);
        QVERIFY(build(run, sorted(run), std::nullopt) == expected);
        QVERIFY(build(run, sorted(run), lcp::Layout{2, 8, 4}) == expected);
    }

    void keepsLengthsOnBothSidesOfTheirShortForm() {
        // Chunks of 20 bits leave 12 for a length.
        std::mt19937_64 random(2);
        std::string text;
        for (const std::size_t length : {4094, 4095, 4096, 65534, 65535, 65536}) {
            const std::string piece = test::randomText(random, length, "abc");
            text.append("w").append(piece).append("xy").append(piece).append("z");
        }
        QVERIFY(build(text, sorted(text), lcp::Layout{2, 20, 1, 4096}) == byKasai(text));
    }

    void fitsTheSmallestBudget() {
        const std::string half = test::patchworkText(700000, test::allByteValues(), 2);
        const std::string text = half + half;
        QVERIFY(build(text, sorted(text), std::nullopt, kSmallestBudget) == byKasai(text));
    }

    void refusesATextTooLongForTheBudget() {
        QVERIFY(planLcp(4 * kGiB, 32 * kMiB, 2).seconds > 0);
        QVERIFY_THROWS_EXCEPTION(Error, planLcp(1024 * kGiB, 32 * kMiB, 2));
    }

    void keepsPartlyEmptyBlocksWithinThePlan() {
        for (const auto& [n, memory, threads] :
             {std::tuple{1024 * kGiB, 64 * kGiB, 2U}, {512 * kMiB, 4 * kGiB, 256U}}) {
            const lcp::Layout layout =
                lcp::chooseLayout(n, memory, threads).value_or(lcp::Layout{});
            const std::uint64_t perChunk = n / layout.segmentSize() / 2 + layout.threads;
            QVERIFY(perChunk * layout.blockBytes <= layout.chunkSize());
        }
    }

    void refusesAWrongArray() {
        for (const test::Array& order :
             {test::Array{5, 3, 1, 0, 4, 99}, test::Array{5, 1, 3, 0, 4, 2},
              test::Array{5, 3, 1, 0, 4, UINT64_MAX}})
            QVERIFY_THROWS_EXCEPTION(Error, build("banana", order, lcp::Layout{}));
    }
};

SUFFIXSCOPE_SUITE(LcpTest, QCoreApplication)
#include "lcp_test.moc"
