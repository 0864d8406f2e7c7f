#include "tests/cli/program.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;
using namespace suffixscope::test;

class ExportTest : public QObject {
    Q_OBJECT

    TempFolder folder_;
    std::string banana_ = folder_.write("banana", "banana");
    std::string output_ = folder_ / "out";

    std::string indexed(const char* name, std::string_view content) {
        std::string text = folder_.write(name, content);
        run({"build", text, "--lcp"});
        return text;
    }
    Outcome exportTo(const std::string& output, std::vector<std::string> options) {
        options.insert(options.begin(), {"export", "-o", output, "--json", "-m", "16M"});
        return run(options);
    }
    std::string exported(const std::vector<std::string>& options) {
        const Outcome outcome = exportTo(output_, options);
        return outcome.code == 0 ? readFile(output_) : outcome.err;
    }

private slots:
    void initTestCase() { indexed("banana", "banana"); }

    void writesEachArrayWithAndWithoutTheSentinel() {
        const std::vector<std::tuple<const char*, Array, Array>> arrays{
            {"sa", {5, 3, 1, 0, 4, 2}, {6, 5, 3, 1, 0, 4, 2}},
            {"lcp", {0, 1, 3, 0, 0, 2}, {0, 0, 1, 3, 0, 0, 2}},
            {"isa", {3, 2, 5, 1, 4, 0}, {4, 3, 6, 2, 5, 1, 0}}};
        for (const auto& [name, plain, withSentinel] : arrays) {
            QCOMPARE(exported({banana_, "--what", name, "--as", "raw"}), packArray(plain, 4));
            QCOMPARE(exported({banana_, "--what", name, "--sentinel", "--width", "3"}),
                     packArray(withSentinel, 3));
        }
        QCOMPARE(exported({banana_, "--what", "bwt"}), "annbaa");
        QCOMPARE(exported({banana_, "--what", "bwt", "--sentinel"}), "annb$aa");
        QCOMPARE(exportTo(output_, {banana_, "--what", "bwt"}).json()["primary_index"], 4);
    }

    void writesWhatItReads() {
        QCOMPARE(run({"export", banana_, "--what", "sa", "--as", "csv", "-o", "-"}).out,
                 "row,position\n0,5\n1,3\n2,1\n3,0\n4,4\n5,2\n");
        for (const char* format : {"csv", "npy"}) {
            QCOMPARE(exportTo(output_, {banana_, "--what", "sa", "--as", format}).code, 0);
            QCOMPARE(run({"verify", "--text", banana_, "--sa", output_}).code, 0);
        }
        QCOMPARE(readFile(output_).substr(127), "\n" + packArray({5, 3, 1, 0, 4, 2}, 4));
    }

    void takesAnEmptyText() {
        const std::string empty = indexed("empty", "");
        for (const char* name : {"sa", "lcp", "bwt", "isa"}) {
            QCOMPARE(exported({empty, "--what", name}), "");
            QCOMPARE(exported({empty, "--what", name, "--sentinel", "--width", "1"}).size(), 1U);
        }
    }

    void permutesAcrossSegments() {
        std::mt19937_64 random(2);
        const std::string content = randomText(random, 600'000, allByteValues());
        const std::string text = indexed("long", content);
        const Array order = readArray(text + ".suffixes/sa.bin", 4);
        std::string bwt(1, content.back());
        for (const Position position : order)
            if (position > 0)
                bwt += content[position - 1];
        QVERIFY(exported({text, "--what", "isa"}) == packArray(inverseOf(order), 4));
        QVERIFY(exported({text, "--what", "bwt"}) == bwt);
        QCOMPARE(exported({text, "--what", "lcp", "--width", "1"}).size(), content.size());
        QVERIFY(exportTo(output_, {text, "--what", "sa", "--width", "2"}).says("at least 3"));
        QCOMPARE(readFile(output_).size(), content.size());
    }

    void keepsAPrivateTextPrivate() {
        using std::filesystem::perms;
        const std::string text = folder_.write("private", "secret");
        std::filesystem::permissions(text, perms(0600));
        QCOMPARE(run({"build", text}).code, 0);
        const std::string output = folder_ / "private.bwt";
        QCOMPARE(exportTo(output, {text, "--what", "bwt"}).code, 0);
        QVERIFY(std::filesystem::status(output).permissions() == perms(0600));
        std::filesystem::permissions(output, perms(0640));
        QCOMPARE(exportTo(output, {text, "--what", "bwt"}).code, 0);
        QVERIFY(std::filesystem::status(output).permissions() == perms(0640));
    }

    void escapesControlsInJson() {
        const std::string output = folder_ / "a\xC2\x9Bz";
        const Outcome outcome = exportTo(output, {banana_, "--what", "sa"});
        QVERIFY(outcome.out.contains("a\\u009bz"));
        QCOMPARE(outcome.json()["output"].toString().toStdString(), output);
    }

    void neverReplacesTheInputOrTheIndex() {
        std::filesystem::create_symlink(banana_, folder_ / "link");
        for (const char* name : {"banana", "link", "banana.suffixes/sa.bin", "banana.suffixes"})
            QCOMPARE(exportTo(folder_ / name, {banana_, "--what", "isa"}).code, 2);
        QCOMPARE(run({"verify", banana_}).code, 0);
    }
};

SUFFIXSCOPE_SUITE(ExportTest, QCoreApplication)
#include "export_test.moc"
