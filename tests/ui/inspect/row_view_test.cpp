#include "tests/support/suite.h"
#include "ui/inspect/overview_scale.h"
#include "ui/inspect/row_view.h"

#include <QScrollBar>

using namespace suffixscope;
using namespace suffixscope::ui;

namespace {

/// The rows of a text of one repeated byte, which need no files.
RowSource computedRows(std::uint64_t n) {
    return [n](RowRange range, Job&) {
        std::vector<SuffixRow> rows;
        for (Row number = range.begin; number < range.end; ++number)
            rows.push_back({.row = number,
                            .position = n - 1 - number,
                            .lcp = number,
                            .suffix = "a",
                            .length = number + 1});
        return rows;
    };
}

void turnWheel(QWidget& widget, int angle) {
    QWheelEvent event({5, 40}, widget.mapToGlobal(QPointF(5, 40)), {}, {0, angle}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

class RowViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RowView> view_;
    QScrollBar* bar_ = nullptr;
    std::uint64_t n_ = 0;

    const RowWindow& rows() const { return view_->rowWindow(); }
    Row lastTop() const { return n_ - rows().height(); }

    /// The row is in view, and what was read for it is that very row.
    bool shows(Row number) const {
        return rows().visible().contains(number) && QTest::qWaitFor([&] {
                   const SuffixRow* shown = view_->rowAt(number);
                   return shown != nullptr && shown->position == n_ - 1 - number;
               });
    }

    bool selectsAfter(Qt::Key key, Row number) {
        QTest::keyClick(view_.get(), key);
        return rows().current() == number && shows(number);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<quint64>("n");
        for (const quint64 n : {1000ULL, (1ULL << 31) - 1, (1ULL << 31) + 1, (1ULL << 32) - 1,
                                (1ULL << 32) + 1, 1ULL << 40})
            QTest::addRow("%llu", n) << n;
    }

    void init() {
        QFETCH_GLOBAL(quint64, n);
        n_ = n;
        view_ = std::make_unique<RowView>();
        view_->resize(700, 300);
        view_->setRows({.count = n, .hasLcp = true}, computedRows(n));
        view_->show();
        bar_ = view_->findChild<QScrollBar*>();
        QApplication::setWheelScrollLines(3);
    }

    void cleanup() { view_.reset(); }

    void reachesExactRowsByKey() {
        QVERIFY(selectsAfter(Qt::Key_Up, 0) && selectsAfter(Qt::Key_Down, 1));
        QVERIFY(selectsAfter(Qt::Key_End, n_ - 1) && selectsAfter(Qt::Key_Down, n_ - 1));
        QVERIFY(selectsAfter(Qt::Key_Up, n_ - 2) &&
                selectsAfter(Qt::Key_PageUp, n_ - 2 - rows().height()));
        QVERIFY(view_->accessibleDescription().startsWith(
            "Row " + QLocale(QLocale::English).toString(quint64(rows().current()))));
        for (const Row edge : {Row{1} << 31, Row{1} << 32})
            if (edge < n_) {
                view_->jumpTo(edge - 2);
                QVERIFY(selectsAfter(Qt::Key_Down, edge - 1) && selectsAfter(Qt::Key_Down, edge));
            }
        QVERIFY(selectsAfter(Qt::Key_Home, 0));
    }

    void reachesExactRowsByWheel() {
        for (QWidget* under : std::initializer_list<QWidget*>{view_.get(), bar_}) {
            view_->jumpTo(n_ - 1);
            turnWheel(*under, 120);
            QCOMPARE(rows().top(), lastTop() - 3);
            turnWheel(*under, -20); // a touchpad's small moves add up
            turnWheel(*under, -20);
            QCOMPARE(rows().top(), lastTop() - 2);
            turnWheel(*under, -120);
            QVERIFY(rows().top() == lastTop() && shows(n_ - 1));
            view_->jumpTo(0);
            turnWheel(*under, -40);
            QVERIFY(rows().top() == 1 && shows(1));
            turnWheel(*under, 120);
            QVERIFY(shows(0));
        }
    }

    void reachesExactRowsByScrollBar() {
        const auto drag = [this](int from, int to) {
            QTest::mousePress(bar_, Qt::LeftButton, {}, {bar_->width() / 2, from});
            QTest::mouseMove(bar_, {bar_->width() / 2, to});
            QTest::mouseRelease(bar_, Qt::LeftButton, {}, {bar_->width() / 2, to});
        };
        const int grip = bar_->width() + 6;
        drag(grip, bar_->height());
        QVERIFY(rows().top() == lastTop() && shows(n_ - 1));
        bar_->triggerAction(QScrollBar::SliderSingleStepSub);
        QVERIFY(rows().top() == lastTop() - 1 && shows(n_ - 2) && bar_->value() < bar_->maximum());
        QTest::mouseClick(bar_, Qt::LeftButton, {}, bar_->rect().center());
        QCOMPARE(rows().top(), lastTop() - 1 - rows().height());
        bar_->setValue(bar_->maximum());
        drag(bar_->height() - grip, 0);
        QVERIFY(shows(0));
        bar_->triggerAction(QScrollBar::SliderSingleStepAdd);
        QVERIFY(rows().top() == 1 && shows(1) && bar_->value() > 0);
        bar_->setValue(bar_->maximum() / 2);
        QVERIFY(std::abs(static_cast<double>(rows().top()) / n_ - 0.5) < 0.01 &&
                shows(rows().top()));
    }

    void mapsEveryRowOntoTheOverview() {
        const OverviewScale scale{n_, 777};
        QVERIFY(scale.rowsAt(0).begin == 0 && scale.rowsAt(776).end == n_);
        QCOMPARE(scale.rowsAt(400).end, scale.rowsAt(401).begin);
        QCOMPARE(scale.pixelOf(n_ - 1), 776);
    }
};

SUFFIXSCOPE_SUITE(RowViewTest, QApplication)
#include "row_view_test.moc"
