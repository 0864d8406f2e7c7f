#include "core/base/error.h"
#include "core/base/sizes.h"
#include "tests/support/suite.h"

using namespace suffixscope;

class SizesTest : public QObject {
    Q_OBJECT
private slots:
    void readsEverySpelling() {
        for (const char* text : {"536870912", "512M", "512m", "512MB", "512MiB", "512 MiB", "0.5g",
                                 "524288K", " 512M "})
            QCOMPARE(parseSize(text), 512 * kMiB);
    }

    void refusesWhatIsNoSize() {
        for (const char* text :
             {"", "M", "-1", "12X", "1.5", "1,5G", "inf", "nan", "1e9", "12MM", "99999999999T"})
            QVERIFY_THROWS_EXCEPTION(Error, parseSize(text));
    }

    void formatsForPeople() {
        QCOMPARE(formatSize(1), "1 byte");
        QCOMPARE(formatSize(512 * kMiB), "512 MiB");
        QCOMPARE(formatSize(1023 * kKiB), "1023 KiB");
        QCOMPARE(formatSize(1300 * kMiB), "1.27 GiB");
        QCOMPARE(formatBudget(47 * kMiB + 1), "48M");
        QCOMPARE(formatCount(1002003), "1,002,003");
        QCOMPARE(formatDuration(185), "3 min 05 s");
    }
};

SUFFIXSCOPE_SUITE(SizesTest, QCoreApplication)
#include "sizes_test.moc"
