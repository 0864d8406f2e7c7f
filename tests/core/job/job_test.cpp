#include "core/base/error.h"
#include "core/io/process.h"
#include "core/job/job.h"
#include "core/job/parallel.h"
#include "core/job/pipeline.h"
#include "core/job/turnstile.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

#include <future>

using namespace suffixscope;

class JobTest : public QObject {
    Q_OBJECT
private slots:
    void weighsStagesAndCountsPast32Bits() {
        Job job;
        job.expect({{Stage::Scan, 1}, {Stage::Sort, 1}, {Stage::Write, 3}}, 100);
        job.begin(Stage::Scan, 1);
        job.begin(Stage::Write, 3ULL << 40);
        job.advance(1ULL << 40);
        const JobSnapshot now = job.snapshot();
        QCOMPARE(now.stages[0].state, StageState::Done);
        QCOMPARE(now.stages[1].state, StageState::Skipped);
        QCOMPARE(now.running, 2);
        QCOMPARE(now.fraction, 0.5);
    }

    void pausesUntilResumedOrCancelled() {
        using namespace std::chrono_literals;
        Job job;
        for (const bool cancel : {false, true}) {
            job.pause();
            auto worker = std::async(std::launch::async, [&] { job.checkIn(); });
            QCOMPARE(worker.wait_for(30ms), std::future_status::timeout);
            if (cancel) {
                job.cancel();
                QVERIFY_THROWS_EXCEPTION(Cancelled, worker.get());
            } else {
                job.resume();
                worker.get();
            }
        }
    }

    void keepsMeasuredPeaks() {
        const test::TempFolder folder;
        Job job(256 * kMiB);
        job.watchDisk(folder.path());
        {
            const auto buffer = job.memory().take<Byte>(32 * kMiB);
            std::ranges::fill(buffer, 1);
            File(folder / "named", File::Mode::Replace).write(0, buffer.data(), kMiB);
            File unnamed(folder.path(), File::Mode::Unnamed);
            unnamed.write(0, buffer.data(), kMiB);
            job.measure();
        }
        const JobSnapshot now = job.snapshot();
        QVERIFY(now.memory.peak >= now.idleMemory + 30 * kMiB);
        QCOMPARE(now.openFiles.peak, now.openFiles.now + 1);
        QVERIFY(now.tempDisk.peak >= now.tempDisk.now + kMiB && now.tempDisk.now >= kMiB);
        QCOMPARE(now.bytesWritten, 2 * kMiB);
    }

    void countsAFileOnceHoweverItIsMet() {
        const test::TempFolder folder;
        const File open(folder.write("one", std::string(kMiB, 'x')));
        const std::uint64_t once = diskUsage(folder.path());
        QVERIFY(once >= kMiB && once < 2 * kMiB);
        std::filesystem::create_hard_link(folder / "one", folder / "two");
        QCOMPARE(diskUsage(folder.path()), once);
    }

    void refusesToPassTheBudget() {
        QVERIFY_THROWS_EXCEPTION(Error, MemoryBudget(kSmallestBudget - 1));
        MemoryBudget memory(kSmallestBudget);
        const auto all = memory.take<Byte>(memory.available());
        QVERIFY_THROWS_EXCEPTION(Error, memory.take<Byte>(1));
    }

    void pipelineKeepsOrderWithinItsSlots() {
        constexpr std::size_t kSlots = 4;
        for (const unsigned threads : {1, 2, 7}) {
            std::array<std::uint64_t, kSlots> buffers{};
            test::Array results;
            const std::vector<PipelineStep> steps{
                {[&](std::uint64_t item) { buffers[item % kSlots] = item; }, true},
                {[&](std::uint64_t item) { buffers[item % kSlots] *= 3; }},
                {[&](std::uint64_t item) {
                    if (item == 900)
                        throw Cancelled();
                    results.push_back(buffers[item % kSlots]);
                }}};
            QVERIFY_THROWS_EXCEPTION(Cancelled, runPipeline(threads, 1000, kSlots, steps));
            QCOMPARE(results.size(), 900);
            for (std::size_t item = 0; item < results.size(); ++item)
                QCOMPARE(results[item], 3 * item);
        }
    }

    void turnstileKeepsOrderAndSpreadsFailure() {
        Turnstile turnstile;
        test::Array order;
        const auto run = [&] {
            parallelFor(7, 100, [&](std::uint64_t task, unsigned) {
                turnstile.pass(task, [&] {
                    if (task == 50)
                        throw Cancelled();
                    order.push_back(task);
                });
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, run());
        QCOMPARE(order.size(), 50);
        QVERIFY(std::ranges::is_sorted(order));
    }
};

SUFFIXSCOPE_SUITE(JobTest, QCoreApplication)
#include "job_test.moc"
