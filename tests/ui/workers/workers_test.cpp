#include "tests/support/suite.h"
#include "ui/workers/job_runner.h"
#include "ui/workers/request_worker.h"

#include <QSignalSpy>

#include <latch>

using namespace suffixscope;
using namespace suffixscope::ui;

class WorkersTest : public QObject {
    Q_OBJECT
private slots:
    void answersOnlyTheLatestRequest() {
        std::latch begun(1);
        std::atomic<int> worked = 0;
        std::vector<int> answers;
        const auto keep = [&](int answer) { answers.push_back(answer); };
        RequestWorker worker;
        std::latch release(1);
        worker.request(
            [&](const std::stop_token& stale) {
                begun.count_down();
                release.wait();
                worked += stale.stop_requested() ? 1 : 100;
                return 1;
            },
            keep);
        begun.wait();
        for (const int number : {2, 3})
            worker.request([&, number] { return ++worked, number; }, keep);
        release.count_down();
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(answers, std::vector{3});
        QCOMPARE(worked.load(), 2);
    }

    void reportsACancelOnlyOnceTheWorkHasUnwound() {
        std::atomic<bool> unwound = false;
        bool unwoundWhenTold = false;
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        connect(&runner, &JobRunner::cancelled, this, [&] { unwoundWhenTold = unwound; });
        runner.start(
            kSmallestBudget, 1,
            [&](Job& job) {
                const auto leave = qScopeGuard([&] { QTest::qSleep(50), unwound = true; });
                for (;; QTest::qSleep(1))
                    job.checkIn();
            },
            [] {});
        runner.setPaused(true);
        runner.cancel();
        QTRY_VERIFY(!runner.running());
        QVERIFY(unwoundWhenTold);
        QVERIFY(failures.isEmpty());
    }

    void reportsABudgetThatIsTooSmall() {
        JobRunner runner;
        Failure failure;
        connect(&runner, &JobRunner::failed, this, [&](const Failure& told) { failure = told; });
        runner.start(1, 1, [](Job&) {}, [] {});
        QTRY_COMPARE(failure.remedy, Remedy::RaiseBudget);
    }

    void leavesCommandLineOptionsOutOfMessages() {
        const Failure failure = toFailure(
            Error(ErrorKind::Refused, "a (-b) c is taken. Move it (-o), or replace it (--force)."));
        QCOMPARE(failure.message, "a (-b) c is taken. Move it, or replace it.");
        QVERIFY(failure.forceHelps);
    }
};

SUFFIXSCOPE_SUITE(WorkersTest, QCoreApplication)
#include "workers_test.moc"
