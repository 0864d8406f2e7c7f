#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace suffixscope::test;

class TraceTest : public QObject {
    Q_OBJECT
private slots:
    void printsStepsAsTables() {
        const Outcome outcome = run({"trace", "sais", "mississippi", "--brief"});
        QCOMPARE(outcome.code, 0);
        for (const char* part : {"positions 1, 4, 7 and 11", "reduced string 2 2 1 0",
                                 "array, 3 2 1 0", "10 7 4 1 0 9 8 6 3 5 2", "ississippi\n"})
            QVERIFY2(outcome.out.contains(part), part);
    }

    void printsJson() {
        for (const char* lesson : {"basics", "doubling", "sais", "chunks"})
            QCOMPARE(run({"trace", lesson, "banana", "--json"}).json()["result"].toArray(),
                     (QJsonArray{5, 3, 1, 0, 4, 2}));
        QCOMPARE(run({"trace", "kasai", "aaab", "--json"}).json()["result"].toArray(),
                 (QJsonArray{0, 2, 1, 0}));
        const QJsonObject search = run({"trace", "search", "banana", "ana", "--json"}).json();
        QCOMPARE(search["result"].toArray(), (QJsonArray{1, 3}));
        QVERIFY(
            search["steps"].toArray().last()["sentence"].toString().contains("positions 1 and 3"));
        QCOMPARE(run({"trace", "sais", ""}).code, 0);
    }

    void refusesWithTheCause() {
        const auto refuses = [](const std::vector<std::string>& arguments, std::string_view cause) {
            const Outcome outcome = run(arguments);
            return outcome.code == 2 && outcome.says(cause);
        };
        QVERIFY(refuses({"trace", "sais", std::string(201, 'a')}, "200 at most"));
        QVERIFY(refuses({"trace", "search", "banana"}, "needs a pattern"));
        QVERIFY(refuses({"trace", "sais", "two", "words"}, "quotes"));
        QVERIFY(runScript(R"("$0" trace sais $'\xff')").says("not UTF-8"));
        QCOMPARE(runScript(R"("$0" trace sais $'\xff' --unit bytes)").code, 0);
    }
};

SUFFIXSCOPE_SUITE(TraceTest, QCoreApplication)
#include "trace_test.moc"
