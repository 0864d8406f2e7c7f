#include "core/io/file_system.h"
#include "core/sorters/faulty.h"
#include "tests/cli/program.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;
using namespace suffixscope::test;

class DiagnosisTest : public QObject {
    Q_OBJECT
private slots:
    void passesAnotherToolsArrayAndLeavesNothing() {
        const TempFolder folder;
        std::vector<std::string> arguments{
            "verify", "--json",
            "--text", folder.write("text", "banana"),
            "--sa",   folder.write("sa", packArray({6, 5, 3, 1, 0, 4, 2}, 5))};
        const Outcome passed = run(arguments);
        QCOMPARE(passed.code, 0);
        QVERIFY(passed.json()["ok"].toBool() && passed.json()["cause"].isNull());
        QVERIFY(passed.json()["array"].toString().endsWith("5-byte entries, with a sentinel row"));
        arguments.emplace_back("--strict");
        QCOMPARE(run(arguments).code, 1);
        QCOMPARE(namesIn(folder.path()), (std::vector<std::string>{"sa", "text"}));
    }

    void givesTheCauseAndTheFindings() {
        const TempFolder folder;
        const std::string text = folder.write("text", "ab\x1B\xE9z");
        const std::string array = folder.write(
            "sa", packArray(buildWith(Mistake::SignedBytes, asBytes(readFile(text))), 4));
        const Outcome outcome = run({"verify", "--text", text, "--sa", array, "--json"});
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.json()["cause"], "signed_bytes");
        QCOMPARE(outcome.json()["finding_count"], 1);
        QCOMPARE(outcome.json()["findings"][0], (QJsonObject{{"kind", "out_of_order"},
                                                             {"row", 1},
                                                             {"position", 2},
                                                             {"expected", 0},
                                                             {"found", 2},
                                                             {"other_row", 0},
                                                             {"other_position", 3},
                                                             {"offset", 0}}));
        const std::string report = run({"verify", "--text", text, "--sa", array}).out;
        QVERIFY(report.contains("unsigned char"));
        QVERIFY(report.contains("\\x1B\\xE9z"));
    }

    void pagesTheFindings() {
        const TempFolder folder;
        const QJsonObject json =
            run({"verify", "--json", "--text", folder.write("text", "banana"), "--sa",
                 folder.write("sa", "-1 -2 -3 -4 -5 -6"), "--skip", "4", "--limit", "3"})
                .json();
        QCOMPARE(json["finding_count"], 12);
        QCOMPARE(json["findings"].toArray().size(), 3);
        QCOMPARE(json["findings"][0]["found"], -3);
    }

    void explainsDamageToOurOwnIndex() {
        const TempFolder folder;
        const std::string text = folder.write("text", "banana");
        QCOMPARE(run({"build", text, "--lcp"}).code, 0);
        folder.write("text.suffixes/sa.bin", packArray({5, 3, 1, 0, 2, 4}, 4));
        folder.write("text.suffixes/lcp.bin", packArray({0, 1, 2, 0, 0, 2}, 4));
        for (int time = 0; time < 2; ++time) { // the second finds the list recorded
            const QJsonObject json = run({"verify", text, "--json"}).json();
            QCOMPARE(json["finding_count"], 2);
            QCOMPARE(json["findings"][0]["kind"], "wrong_lcp");
            QCOMPARE(json["findings"][0]["expected"], 3);
            QCOMPARE(json["findings"][1]["row"], 5);
        }
    }

    void refusesWrongUsageAndArraysThatFitNothing() {
        const TempFolder folder;
        const std::string text = folder.write("text", "banana");
        const std::string array = folder.write("sa", std::string(23, '\1'));
        QCOMPARE(run({"verify"}).code, 2);
        QCOMPARE(run({"verify", "--text", text}).code, 2);
        QCOMPARE(run({"verify", text, "--sa", array}).code, 2);
        const Outcome refused = run({"import", "--text", text, "--sa", array});
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.says("23 bytes") && refused.says("24, 30 or 48"));
        QCOMPARE(namesIn(folder.path()), (std::vector<std::string>{"sa", "text"}));
    }

    void importsWithoutReplacingAnIndex() {
        const TempFolder folder;
        const std::string text = folder.write("text", "banana");
        const std::string right = folder.write("right", "[5, 3, 1, 0, 4, 2]");
        QCOMPARE(run({"import", "--text", text, "--sa", right, "--lcp",
                      folder.write("lcp", "0 1 3 0 0 2")})
                     .code,
                 0);
        QCOMPARE(readArray(folder / "text.suffixes/lcp.bin", 4), (Array{0, 1, 3, 0, 0, 2}));
        QCOMPARE(run({"count", text, "ana"}).out, "2\n");
        QCOMPARE(
            run({"import", "--text", text, "--sa", right, "-o", folder / "text.suffixes"}).code, 2);

        const Outcome wrong = run(
            {"import", "--json", "--text", text, "--sa", folder.write("wrong", "5 3 1 -1 4 2")});
        QCOMPARE(wrong.code, 1);
        const std::string evidence = wrong.json()["index"].toString().toStdString();
        QCOMPARE(run({"verify", evidence, "--json"}).json()["findings"][0]["found"], -1);
        QCOMPARE(run({"count", evidence, "a"}).code, 2);
        QCOMPARE(run({"verify", text}).code, 0);
    }

    void readsTheTextAsFastaOnlyWhenAsked() {
        const TempFolder folder;
        std::vector<std::string> arguments{"verify", "--text", folder.write("a.fa", ">s\nGA\nca\n"),
                                           "--sa", folder.write("sa", "3 1 2 0")};
        QCOMPARE(run(arguments).code, 1);
        arguments.insert(arguments.end(), {"--format", "fasta"});
        QCOMPARE(run(arguments).code, 0);
    }
};

SUFFIXSCOPE_SUITE(DiagnosisTest, QCoreApplication)
#include "diagnosis_test.moc"
