#include "core/io/process.h"
#include "core/job/buckets.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

#include <numeric>

using namespace suffixscope;

class SpoolTest : public QObject {
    Q_OBJECT
private slots:
    void keepsEachStreamInOrderAndUsesBlocksAgain() {
        const test::TempFolder folder;
        MemoryBudget memory(kSmallestBudget);
        Spool spool(folder.path(), 256);
        std::mt19937_64 random(1);
        std::uint64_t firstUsage = 0;
        for (int pass = 0; pass < 5; ++pass) {
            std::vector<test::Array> expected(40);
            BucketWriter buckets(spool, expected.size(), memory);
            for (int record = 0; record < 20000; ++record) {
                const std::uint64_t value = random();
                buckets[value % 37].put(value);
                expected[value % 37].push_back(value);
            }
            const std::vector<SpoolStream> streams = buckets.finish();
            for (std::size_t bucket = 0; bucket < streams.size(); ++bucket) {
                test::Array found;
                drain<std::uint64_t>(spool, streams[bucket], memory, [&](auto records) {
                    found.insert(found.end(), records.begin(), records.end());
                });
                QCOMPARE(found, expected[bucket]);
            }
            if (pass == 0)
                firstUsage = diskUsage(folder.path());
        }
        QVERIFY(firstUsage >= 20000 * sizeof(std::uint64_t));
        QVERIFY(diskUsage(folder.path()) < 2 * firstUsage);
    }

    void joinsAStreamToAnEarlierOne() {
        const test::TempFolder folder;
        MemoryBudget memory(kSmallestBudget);
        Spool spool(folder.path(), 2 * kPageBytes);
        BucketWriter buckets(spool, 1, memory);
        SpoolStream joined;
        test::Array expected;
        for (const std::size_t count : {0, 3, 0, 1023, 2500, 1}) {
            test::Array records(count);
            std::ranges::iota(records, expected.size());
            buckets[0].append(std::span(records));
            joined = buckets[0].finish(joined);
            expected.insert(expected.begin(), records.begin(), records.end());
        }
        test::Array found;
        drain<std::uint64_t>(spool, joined, memory, [&](auto block) {
            found.insert(found.end(), block.begin(), block.end());
        });
        QVERIFY(found == expected);
    }

    void writesOnlyTheReservedBlocksThatItAdopts() {
        const test::TempFolder folder;
        const std::string reserved(100 * kPageBytes, 'r');
        const std::string filler(90 * kPageBytes, 'f');
        const std::filesystem::path path = folder.write("shared", reserved);
        Spool spool(File(path, File::Mode::Update), kPageBytes, reserved.size());
        spool.adopt(10, 50, std::as_bytes(std::span(filler)));
        QVERIFY(test::readFile(path) == std::string(reserved).replace(10 * kPageBytes,
                                                                      40 * kPageBytes,
                                                                      40 * kPageBytes, 'f'));

        MemoryBudget memory(kSmallestBudget);
        BucketWriter buckets(spool, 1, memory);
        buckets[0].append(std::span(filler).first(39 * kPageBytes));
        QCOMPARE(buckets.finish()[0].first, 10U);
        QCOMPARE(spool.extent(), reserved.size());
    }

    void listsVeryManyFreeBlocksOnDisk() {
        const test::TempFolder folder;
        MemoryBudget memory(kSmallestBudget);
        Spool spool(folder.path(), Spool::kSmallestBlock);
        test::Array records(7 * 40000);
        std::uint64_t firstExtent = 0;
        for (std::uint64_t pass = 0; pass < 3; ++pass) {
            std::ranges::iota(records, pass);
            BucketWriter buckets(spool, 1, memory);
            buckets[0].append(std::span(records));
            test::Array found;
            drain<std::uint64_t>(spool, buckets.finish()[0], memory, [&](auto block) {
                found.insert(found.end(), block.begin(), block.end());
            });
            QVERIFY(found == records);
            firstExtent = pass == 0 ? spool.extent() : firstExtent;
            QCOMPARE(spool.extent(), firstExtent);
        }
    }
};

SUFFIXSCOPE_SUITE(SpoolTest, QCoreApplication)
#include "spool_test.moc"
