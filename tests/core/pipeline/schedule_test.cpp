#include "core/lcp/lcp.h"
#include "core/pipeline/schedule.h"
#include "tests/support/suite.h"

using namespace suffixscope;

class ScheduleTest : public QObject {
    Q_OBJECT
    static constexpr std::uint64_t kLength = kGiB;

    static BuildPlan scheduled(BuildAction action, bool lcp, std::size_t disks) {
        BuildPlan plan{.request = {.inputs = {}, .lcp = lcp},
                       .action = action,
                       .budget = 64 * kMiB,
                       .threads = 2,
                       .disks = std::vector(disks, DiskNeed{"disk", 0, UINT64_MAX})};
        scheduleFor(plan, kLength);
        return plan;
    }

private slots:
    void countsTheArraysAndTheLargerScratchOnOneDisk() {
        const BuildPlan plan = scheduled(BuildAction::Create, true, 1);
        const std::uint64_t lcpScratch = planLcp(kLength, plan.budget, plan.threads).scratchBytes;
        QCOMPARE(plan.disks[0].needed, 8 * kLength + lcpScratch);
    }

    void countsAnArraysRoomAgainOnAnotherDisk() {
        const BuildPlan build = scheduled(BuildAction::Create, false, 2);
        QCOMPARE(build.disks[0].needed, 4 * kLength);
        QCOMPARE(build.disks[1].needed, 4 * kLength + build.engine.scratchBytes);

        const BuildPlan lcp = scheduled(BuildAction::Extend, true, 2);
        QCOMPARE(lcp.disks[0].needed, 4 * kLength);
        QCOMPARE(lcp.disks[1].needed,
                 4 * kLength + planLcp(kLength, lcp.budget, lcp.threads).scratchBytes);
    }
};

SUFFIXSCOPE_SUITE(ScheduleTest, QCoreApplication)
#include "schedule_test.moc"
