#include "tests/support/suite.h"
#include "ui/charts/history.h"

using suffixscope::ui::History;

class HistoryTest : public QObject {
    Q_OBJECT
private slots:
    void keepsASpikeThroughALongRun() {
        History history;
        for (int tick = 0; tick < 1'000'000; ++tick)
            history.add(tick * 0.1, tick == 250'000 ? 900 : 7);
        const auto& peaks = history.peaks();
        QVERIFY(peaks.size() <= History::kMostIntervals);
        QVERIFY(peaks.size() >= History::kMostIntervals / 2);
        QCOMPARE(peaks[peaks.size() / 4], 900U);
        QCOMPARE(std::ranges::count(peaks, 7U), std::ssize(peaks) - 1);
    }

    void fillsAGapBetweenSamples() {
        History history;
        history.add(0, 1);
        history.add(0.35, 5);
        QCOMPARE(history.peaks(), (std::vector<std::uint64_t>{1, 5, 5, 5}));
    }
};

SUFFIXSCOPE_SUITE(HistoryTest, QCoreApplication)
#include "history_test.moc"
