#include "tests/cli/program.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope::test;

class QueriesTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

    std::string indexed(const std::string& name, std::string_view text,
                        std::vector<std::string> options = {"--lcp", "--verify"}) {
        std::string path = folder_.write(name, text);
        options.insert(options.begin(), {"build", path});
        run(options);
        return path;
    }

private slots:
    void showsRows() {
        const std::string index = indexed("banana", "banana");
        QCOMPARE(run({"show", index, "--position", "1", "--count", "2"}).out,
                 "row  position  lcp  bwt   verdict   suffix\n"
                 "  2         1    3  b     verified  anana\n"
                 "  3         0    0  none  verified  banana\n");
        const QJsonArray rows =
            run({"show", index, "--row", "5", "--json"}).json()["rows"].toArray();
        QVERIFY(rows.size() == 1 && rows[0]["position"] == 2 && rows[0]["lcp"] == 2 &&
                rows[0]["suffix"] == "nana");
        const Outcome beyond = run({"show", index, "--row", "6"});
        QVERIFY(beyond.code == 2 && beyond.says("has 6 rows"));

        const QJsonValue figures = run({"info", index, "--json"}).json()["statistics"];
        QVERIFY(figures["alphabet_size"] == 3 && figures["longest_lcp"] == 3);
        QVERIFY(figures["distinct_substrings"] == 15 && figures["bwt_runs"] == 5);
    }

    void countsAndLocates() {
        const std::string index = indexed("fruit", "banaNa -a", {});
        QCOMPARE(run({"count", index, "ana", "bananas", "--", "-a"}).out, "1\n0\n1\n");
        QCOMPARE(run({"count", index, "ANA", "--ignore-case", "--json"}).json()["counts"].toArray(),
                 QJsonArray{2});
        QCOMPARE(run({"locate", index, "61", "--hex"}).out, "1\n3\n5\n8\n");
        QCOMPARE(run({"locate", index, "a", "--from", "2", "--limit", "2"}).out, "3\n5\n");
        const QJsonObject page = run({"locate", index, "a", "--limit", "1", "--json"}).json();
        QVERIFY(page["count"] == 4 && page["hits"] == QJsonArray({QJsonObject{{"position", 1}}}));
        QCOMPARE(run({"count", index, ""}).code, 2);
        QCOMPARE(run({"count", index}).code, 2);
        QVERIFY(run({"repeats", index}).says("suffixscope lcp"));
    }

    void readsPatternFilesHoweverTheyWereSaved() {
        const std::string index = indexed("words", "an ant and an anchor", {});
        for (const char* saved : {"an\nan \nx\n",
                                  "\xEF\xBB\xBF"
                                  "an\r\nan \r\n\r\nx",
                                  "an\ran \rx\r", "\nan\nan \nx\n\n\n"})
            QCOMPARE(run({"count", index, "--patterns", folder_.write("patterns", saved)}).out,
                     "5\n2\n0\n");
        QCOMPARE(run({"count", index, "--patterns", "-"}, "ant\n").out, "1\n");
        QVERIFY(run({"count", index, "--patterns", "-"}, "\xFF\xFEx").says("UTF-16"));
        QVERIFY(run({"count", index, "--hex", "--patterns", "-"}, "61\r\n6\r\n").says("line 2"));
        QCOMPARE(run({"count", index, "--patterns", folder_ / "absent"}).code, 2);
        QVERIFY(run({"count", index, "--patterns", folder_.path()}).code > 0);
    }

    void listsRepeats() {
        const std::string index = indexed("river", "mississippi");
        QCOMPARE(run({"repeats", index, "--min-length", "2"}).out,
                 "length   count  text and places\n"
                 "     4       2  \"issi\"\n"
                 "                at 1 4\n");
        const QJsonValue first =
            run({"repeats", index, "--by", "count", "--json"}).json()["repeats"].toArray().at(0);
        QVERIFY(first["text"] == "i" && first["count"] == 4 &&
                first["places"][3]["position"] == 10);
    }

    void escapesHalfLettersAndControls() {
        const std::string index = indexed("cut", "яб яв\x1B");
        QVERIFY(run({"repeats", index}).out.contains(R"("я\xD0")"));
        const QJsonValue first =
            run({"repeats", index, "--json"}).json()["repeats"].toArray().at(0);
        QVERIFY(first["text"] == R"(я\xD0)" && first["hex"] == "D18FD0");
        const QString rows = QString::fromStdString(run({"show", index}).out);
        QVERIFY(rows.contains(R"(\x8Fв\x1B)") && !rows.contains(QChar(0x1B)) &&
                !rows.contains(QChar::ReplacementCharacter));
    }

    void namesRecordsAndStrands() {
        const std::string index =
            indexed("s.fa", ">s1 GATTACA\r\nACgt\r\nTGCA\r\n>s2\r\nCAACC\r\n");
        QCOMPARE(run({"locate", index, "gttg"}).out, "s1\t2\n");
        QCOMPARE(run({"count", index, "GATTACA", "CACA"}).out, "0\n0\n");
        QCOMPARE(run({"locate", index, "GTTG", "--reverse-complement"}).out,
                 "s1\t2\t+\ns2\t0\t-\n");
        const QJsonValue hit =
            run({"locate", index, "AACC", "--json"}).json()["hits"].toArray().at(0);
        QVERIFY(hit["document"] == "s2" && hit["offset"] == 1 && hit["position"] == 10);
    }

    void findsWhatDocumentsShare() {
        folder_.write("essays/a.txt", "one copied line; echo-echo-echo-echo-echo!");
        folder_.write("essays/b.txt", "a copied line.");
        folder_.write("essays/c.txt", "#echo#");
        const std::string index = folder_ / "essays";
        QCOMPARE(run({"build", index, "--lcp"}).code, 0);
        const auto best = [&](std::vector<std::string> options) {
            options.insert(options.begin(), {"repeats", index, "--json"});
            return run(options).json()["repeats"].toArray().at(0);
        };
        QCOMPARE(best({})["text"], "echo-echo-echo-echo");
        const QJsonValue shared = best({"--shared"});
        QVERIFY(shared["text"] == " copied line" && shared["places"][1]["offset"] == 1);
        QVERIFY(shared["places"][1]["document"].toString().endsWith("b.txt"));
        QCOMPARE(best({"--in", "a.txt", "--in", "c.txt"})["text"], "echo");
        QVERIFY(run({"repeats", index, "--in", "z.txt"}).says("No document or folder is named"));
    }

    void findsWhatFoldersShare() {
        folder_.write("work/old/src/a.txt", "1 twice within the old folder 2 in both 3");
        folder_.write("work/old/src/deep/b.txt", "4 twice within the old folder 5+deep6");
        folder_.write("work/new/src/a.txt", "7 in both 8-deep9");
        folder_.write("work/newer/c.txt", "% twice within the old %");
        const std::string work = folder_ / "work";
        const std::string index = folder_ / "work.suffixes";
        QCOMPARE(run({"build", work + "/old", "--add", work + "/new", "--add", work + "/newer",
                      "-o", index, "--lcp"})
                     .code,
                 0);
        const auto shared = [&](const std::string& first, const std::string& second) {
            return run({"repeats", index, "--json", "--in", first, "--in", second});
        };
        const auto best = [&](const std::string& first, const std::string& second) {
            return shared(first, second).json()["repeats"].toArray().at(0)["text"].toString();
        };
        for (const std::string& old :
             std::vector<std::string>{"old", "old/", "./old", "old/src", "work/old", work + "/old"})
            QCOMPARE(best(old, "new"), " in both ");
        QCOMPARE(best("old", "newer"), " twice within the old ");
        QCOMPARE(best("deep", "new/src/a.txt"), "deep");
        QCOMPARE(best("work", "new"), " in both ");
        QVERIFY(shared("src", "new").says(R"(could be "new/src" or "old/src")"));
        for (const char* unknown : {"ol", "ld", "old/a.txt"})
            QVERIFY(shared(unknown, "new").says("No document or folder is named"));
    }

    void takesTheSmallestTexts() {
        for (const std::string text : {"", "a", "aa"}) {
            const std::string index = indexed("small" + text, text);
            QCOMPARE(run({"show", index, "--json"}).json()["rows"].toArray().size(),
                     std::ssize(text));
            QCOMPARE(run({"count", index, "a"}).out, std::to_string(text.size()) + "\n");
            QCOMPARE(run({"locate", index, "a", "--json"}).json()["hits"].toArray().size(),
                     std::ssize(text));
            QCOMPARE(run({"repeats", index, "--json"}).json()["repeats"].toArray().size(),
                     text.size() == 2 ? 1 : 0);
        }
    }

    void browsesButDoesNotSearchADamagedIndex() {
        const std::string index = indexed("hurt", "banana");
        folder_.write("hurt.suffixes/sa.bin", packArray({5, 3, 77, 0, 4, 2}, 4));
        QCOMPARE(run({"show", index}).code, 2);
        QCOMPARE(run({"verify", index}).code, 1);
        const Outcome shown = run({"show", index});
        QVERIFY(shown.code == 0 && shown.says("failed verification") &&
                shown.out.contains("out_of_range"));
        for (const Outcome& refused :
             {run({"count", index, "a"}), run({"locate", index, "a"}), run({"repeats", index})})
            QVERIFY(refused.code == 2 && refused.out.empty());
    }
};

SUFFIXSCOPE_SUITE(QueriesTest, QCoreApplication)
#include "queries_test.moc"
