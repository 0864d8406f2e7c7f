#include "core/base/sizes.h"
#include "core/io/file_system.h"
#include "tests/cli/program.h"
#include "tests/support/building.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;
using namespace suffixscope::test;

class BuildCommandTest : public QObject {
    Q_OBJECT
private slots:
    void buildsVerifiesAndDescribes() {
        const TempFolder folder;
        const std::string text = folder.write("t", "mississippi");
        const QJsonObject built =
            run({"build", text, "32MiB", "--chunk-size", "3", "--cross-check", "--json"}).json();
        QCOMPARE(built["n"].toInt(), 11);
        QCOMPARE(built["chunks"].toInt(), 4);
        for (const char* key : {"seconds", "peak_memory", "peak_temp_disk", "peak_open_files",
                                "io_bytes", "resumed", "stages"})
            QVERIFY2(built.contains(key), key);
        QCOMPARE(run({"lcp", text}).code, 0);
        QVERIFY(run({"--json", "verify", text}).json()["ok"].toBool());
        QCOMPARE(run({"info", text, "--json"}).json()["lcp_width"].toInt(), 4);
        QVERIFY(holdsArraysOf(text, "mississippi"));
        folder.write("t.suffixes/sa.bin", std::string(44, '\0'));
        QCOMPARE(run({"info", text}).code, 2);
        QCOMPARE(run({"verify", text}).code, 1);
    }

    void aDryRunWritesNothing() {
        const TempFolder folder;
        const Outcome plan =
            run({"build", folder.write("t", "banana"), "--width", "5", "--dry-run", "--json"});
        QCOMPARE(plan.json()["width"].toInt(), 5);
        QCOMPARE(namesIn(folder.path()), std::vector<std::string>{"t"});
    }

    void refusesWithASentence() {
        const TempFolder folder;
        const std::string text = folder.write("t", "banana");
        std::filesystem::resize_file(folder.write("large", ""), 100 * kMiB);
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{"build", folder / "none"}, "No such file"},
            {{"build", text, "-m", "lots"}, "lots"},
            {{"build", text, "1K"}, "at least 16M"},
            {{"build", text, "--threads", "-1"}, "whole number"},
            {{"build", text, "--chunk-size", "0"}, "at least one"},
            {{"build", text, "-o", text}, "-o"},
            {{"build", text, "--temp", text}, "--temp"},
            {{"build", folder / "large", "-m", "32M", "--chunk-size", "100M"}, "at least"},
            {{"build", "-"}, "-o"},
            {{"info", text}, "no index"},
            {{"frobnicate"}, "--help"}};
        for (const auto& [arguments, cause] : cases) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.code == 2 && outcome.out.empty() && outcome.says(cause),
                     (cause + ": " + outcome.err).c_str());
        }
        QCOMPARE(run({"build", "--json"}).json()["exit_code"].toInt(), 2);
    }

    void readsPipes() {
        const TempFolder folder;
        QCOMPARE(run({"build", "-", "-o", folder / "a"}, "banana").code, 0);
        QVERIFY(holdsArraysOf(folder / "a", "banana"));
        QCOMPARE(
            runScript(R"("$0" build <(printf '>s\nacgt\n' | gzip) -o "$1")", {folder / "b"}).code,
            0);
        QVERIFY(holdsArraysOf(folder / "b", "ACGT"));
    }

    void keepsNamesFromSteeringTheTerminal() {
        const TempFolder folder;
        const std::string text = folder.write("\x1b[2Jname", "banana");
        const std::string shown =
            run({"build", text}).out + run({"info", text}).out + run({"build", text + "x"}).err;
        QVERIFY(shown.contains("[2Jname") && !shown.contains('\x1b'));
    }

    void namesEverySurplusArgument() {
        const Outcome outcome = run({"info", "index", "one", "[two]", "--", "three"});
        QVERIFY2(outcome.code == 2 && outcome.says(": one [two] three."), outcome.err.c_str());
    }

    void stopsOnCtrlCEvenWhileAPipeIsSilent() {
        const TempFolder folder;
        const Outcome outcome = runScript(R"(cd "$1" && mkfifo pipe || exit
            "$0" build pipe -o out &
            until [ -e out.partial/index/text.bin ]; do sleep 0.01; done
            kill -INT $! && wait $!)",
                                          {folder.path()});
        QCOMPARE(outcome.code, 130);
        QVERIFY(!std::filesystem::exists(folder / "out.partial"));
    }

    void namesKeptWorkAfterAFailedWrite() {
        const TempFolder folder;
        const std::string text = folder.write("t", fibonacciWord(50'000));
        const Outcome full = runScript(R"(ulimit -f 100; "$0" build "$1")", {text});
        QVERIFY2(full.code == 3 && full.says("too large") && full.says("discard"),
                 full.err.c_str());
        QVERIFY(run({"discard", text, "--json"}).json()["discarded_bytes"].toInt() > 0);
        QVERIFY(!std::filesystem::exists(text + ".suffixes.partial"));
        QCOMPARE(runScript(R"("$0" build "$1" --dry-run >/dev/full)", {text}).code, 3);
    }

    void preparesLargeFastaWithinTheBudget() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer's own memory would count.");
#endif
        const TempFolder folder;
        const Outcome outcome =
            runScript(R"({ seq -f '>read%.0f' 1000000 | sed 'a GATTACA'; echo '>one-line'
            head -c 40M /dev/zero | tr '\0' n; } | "$0" build - -o "$1" -m 32M --json)",
                      {folder / "out"});
        QCOMPARE(outcome.json()["n"].toInteger(), qint64(8'000'000 + 40 * kMiB));
        QVERIFY(outcome.json()["peak_memory"].toInteger() <= qint64(32 * kMiB));
        QCOMPARE(run({"locate", folder / "out", "nn", "--limit", "1"}).out, "one-line\t0\n");
    }

    void buildsFiveHundredChunksWithFewDescriptors() {
        const TempFolder folder;
        std::mt19937_64 random(3);
        const std::string text = randomText(random, 5000, "acgt");
        const Outcome outcome =
            runScript(R"(ulimit -n 32; "$0" build "$1" --chunk-size 10 --lcp --verify --json)",
                      {folder.write("t", text)});
        QCOMPARE(outcome.json()["chunks"].toInt(), 500);
        QVERIFY(holdsArraysOf(folder / "t", text));
    }
};

SUFFIXSCOPE_SUITE(BuildCommandTest, QCoreApplication)
#include "build_test.moc"
