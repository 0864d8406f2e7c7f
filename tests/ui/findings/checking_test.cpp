#include "core/io/system_call.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/common/banner.h"
#include "ui/findings/check_dialog.h"
#include "ui/findings/export_dialog.h"
#include "ui/findings/findings_panel.h"
#include "ui/findings/findings_view.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/row_view.h"
#include "ui/shell/main_window.h"

#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace suffixscope;
using namespace suffixscope::test;
using namespace suffixscope::ui;

class CheckingTest : public QObject {
    Q_OBJECT

    PrivateHome home_;
    std::unique_ptr<TempFolder> folder_;
    std::unique_ptr<MainWindow> window_;

    template <typename Part>
    Part& part() {
        return *window_->findChild<Part*>();
    }
    InspectPage& page() { return part<InspectPage>(); }
    QString verdict() { return page().banner().isVisible() ? page().banner().title() : QString(); }
    std::pair<int, Row> selected() {
        const Finding* finding = part<FindingsPanel>().current();
        return finding ? std::pair(int(finding->kind), finding->row) : std::pair(-1, Row{0});
    }
    static std::pair<int, Row> mark(FindingKind kind, Row row) { return {int(kind), row}; }
    bool showsRightIndex() { return page().index() && page().index()->manifest().verified(); }
    std::filesystem::path banana() { return folder_->write("banana.txt", "banana"); }

private slots:
    void init() {
        folder_ = std::make_unique<TempFolder>();
        window_ = std::make_unique<MainWindow>();
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }
    void cleanup() { window_.reset(); }

    void goesFromABrokenPairToItsFindings() {
        std::mt19937_64 random(1);
        const std::string text = randomText(random, 5000, "abc ");
        const Array right = naiveSuffixArray(text);
        Array order = right;
        std::swap(order[1200], order[1201]);
        order[4000] = order[77];
        QVERIFY(dropFiles(*window_, {folder_->write("out.bin", packArray(order, 4)),
                                     folder_->write("text", text)}));

        QTRY_COMPARE(selected(), mark(FindingKind::OutOfOrder, 1201));
        QCOMPARE(window_->page(), Page::Inspect);
        QCOMPARE(page().currentRow(), 1201U);
        QVERIFY(verdict().contains("1 duplicate, 1 missing position and 1 pair out of order"));
        QTRY_VERIFY(shows(*window_, "Out of order: after"));

        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        QTest::keyClick(window_.get(), Qt::Key_F8);
        QTRY_COMPARE(selected(), mark(FindingKind::Duplicate, 4000));
        const RowView& rows = part<RowView>();
        QTRY_VERIFY(rows.rowAt(4000) && rows.rowAt(4000)->verdict == RowVerdict::Duplicate);
        QCOMPARE(rows.rowAt(4000)->expectedPosition, right[4000]);
        page().selectRow(1201);
        QTRY_COMPARE(selected(), mark(FindingKind::OutOfOrder, 1201));

        // The second waits for the first.
        const QSignalSpy saved(&part<FindingsView>(), &FindingsView::noticed);
        part<FindingsView>().saveReport(*folder_ / "report.txt");
        part<FindingsView>().saveReport(*folder_ / "again.txt");
        QTRY_COMPARE(saved.size(), 2);
        QVERIFY(shows(*window_, "Saved the report"));
        QCOMPARE(readFile(*folder_ / "again.txt"), readFile(*folder_ / "report.txt"));
        QVERIFY(readFile(*folder_ / "report.txt").contains("Row 4,000: Duplicate"));

        QVERIFY(click(*window_, "Build the right array"));
        QTRY_VERIFY(showsRightIndex());
        QCOMPARE(readArray(*folder_ / "text.suffixes/sa.bin", 4), right);
        QCOMPARE(readArray(*folder_ / "out.bin", 4), order);
    }

    void pagesThroughAWhollyWrongArray() {
        window_->checkInMemory(QByteArray(300, 'a'), Array(300, 999));
        QTRY_COMPARE(selected(), mark(FindingKind::OutOfRange, 0));
        QVERIFY(click(*window_, "Previous finding"));
        QTRY_COMPARE(selected(), mark(FindingKind::Missing, 299));
        QVERIFY(shows(*window_, "600 of 600"));
    }

    void takesTheArrayFirst() {
        QVERIFY(dropFiles(*window_, {folder_->write("mine.txt", "6 4 2 1 5 3")}));
        QTRY_VERIFY(part<CheckDialog>().isVisible());
        QVERIFY(dropFiles(*window_, {banana()}));
        QTRY_VERIFY(verdict().contains("count from 1"));
        QVERIFY(!part<CheckDialog>().isVisible());
    }

    void takesTheTextFirstAndTheLcpLast() {
        QVERIFY(dropFiles(*window_, {banana()}));
        QTRY_VERIFY(showsRightIndex());
        QVERIFY(dropFiles(*window_, {folder_->write("mine", packArray({5, 3, 1, 0, 4, 2}, 8))}));
        QTRY_COMPARE(verdict(), "The suffix array is right.");
        QVERIFY(dropFiles(*window_, {folder_->write("mine.lcp", "1 3 0 0 2 0")}));
        QTRY_VERIFY(verdict().contains("next row"));
    }

    void takesBothPasted() {
        QVERIFY(dropText(*window_, "banana\n[3, 2, 5, 1, 4, 0]\n"));
        QTRY_VERIFY(verdict().contains("rank array"));

        window_->showPage(Page::Start);
        QVERIFY(click(*window_, "Check an array"));
        auto& dialog = part<CheckDialog>();
        findShown<QPlainTextEdit>(dialog, "Text")->setPlainText("abab");
        findShown<QPlainTextEdit>(dialog, "Suffix array")->setPlainText("2 0 x 1");
        QVERIFY(click(dialog, "Check"));
        QTRY_VERIFY(shows(dialog, "\"x\" is not a whole number"));
        findShown<QPlainTextEdit>(dialog, "Suffix array")->setPlainText("2 0 3 1");
        QVERIFY(click(dialog, "Check"));
        QVERIFY(click(*window_, "Keep as an index"));
        QTRY_VERIFY(showsRightIndex() && !page().index()->isInPlace());
    }

    void dropsACheckThatEndedJustBeforeItsCancel() {
        CheckDialog dialog(window_.get());
        int shown = 0;
        connect(&dialog, &CheckDialog::checked, this, [&] { ++shown; });
        dialog.begin({{banana()}, {folder_->write("mine.txt", "5 3 1 0 4 2")}, {}});
        QTest::qSleep(500); // the check ends, and its result waits for the event loop
        dialog.begin({});
        QTRY_VERIFY(findShown<QPlainTextEdit>(dialog, "Text")->isEnabled());
        QVERIFY(shown == 0 && dialog.isVisible());
    }

    void reportsAnIndexThatCannotBeRead() {
        window_->open({banana()});
        QTRY_VERIFY(showsRightIndex());
        window_.reset(); // the hook is set while no worker runs
        setFaultHook([](IoOperation, const std::filesystem::path& path) {
            return Fault{path.filename() == kManifestFile ? EACCES : 0};
        });
        const auto restore = qScopeGuard([&] {
            window_.reset();
            setFaultHook(nullptr);
        });
        window_ = std::make_unique<MainWindow>();
        window_->show();
        window_->openIndex(*folder_ / "banana.txt.suffixes");
        QTRY_VERIFY(shows(*window_, "index.json"));
    }

    void leavesOrdinaryFilesToIndexing() {
        const auto table = folder_->write("table.csv", "year,count\n2001,7\n2002,7\n2003,9\n");
        QVERIFY(!sortDropped({table}, {}));
        QVERIFY(
            !sortDropped({banana(), folder_->write("notes.txt", "On 3 May, 12 of 14 came.")}, {}));
        QVERIFY(!sortPasted("Call me\non 555 0199", {}));
    }

    void showsTheBrokenSample() {
        QVERIFY(click(*window_, "A damaged array"));
        QTRY_COMPARE(selected().first, int(FindingKind::OutOfOrder));
        QVERIFY(verdict().contains("1 wrong LCP value"));
    }

    void damagesACopyAndExports() {
        window_->open({folder_->write("text", "abracadabra, said the cadaver")});
        QTRY_VERIFY(showsRightIndex());
        const std::string intact = readFile(*folder_ / "text.suffixes/sa.bin");
        for (const Damage damage :
             {Damage::Swap, Damage::Overwrite, Damage::Move, Damage::OutOfRange, Damage::WrongLcp,
              Damage::OneBased, Damage::CutShort}) {
            part<FindingsView>().damageCopy(damage);
            QTRY_VERIFY(selected().first >= 0);
            QVERIFY(click(*window_, "Back to the right array"));
            QTRY_VERIFY(showsRightIndex());
        }
        QCOMPARE(readFile(*folder_ / "text.suffixes/sa.bin"), intact);

        QVERIFY(click(*window_, "Export…"));
        auto& dialog = part<ExportDialog>();
        dialog.exportTo(*folder_ / "sa.raw");
        QTRY_VERIFY(shows(dialog, "Wrote sa.raw"));
        QCOMPARE(readFile(*folder_ / "sa.raw"), intact);
        QVERIFY(click(dialog, "Burrows–Wheeler transform"));
        dialog.exportTo(*folder_ / "bwt.raw");
        QTRY_VERIFY(shows(dialog, "primary index"));
    }

    void explainsDamageToOurOwnIndex() {
        window_->open({banana()});
        QTRY_VERIFY(showsRightIndex());
        folder_->write("banana.txt.suffixes/sa.bin", packArray({5, 3, 1, 0, 2, 4}, 4));
        QVERIFY(click(*window_, "Verify again"));
        QTRY_COMPARE(selected(), mark(FindingKind::OutOfOrder, 5));
        QVERIFY(click(*window_, "Build the right array"));
        QTRY_VERIFY(showsRightIndex());
    }
};

SUFFIXSCOPE_SUITE(CheckingTest, QApplication)
#include "checking_test.moc"
