#include "tests/support/building.h"
#include "tests/support/staged_index.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/number_field.h"
#include "ui/inspect/row_view.h"
#include "ui/inspect/text_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QListWidget>
#include <QSignalSpy>
#include <QTabWidget>

using namespace suffixscope;
using namespace suffixscope::test;

class InspectPageTest : public QObject {
    Q_OBJECT

    PrivateHome home_;
    std::unique_ptr<ui::InspectPage> page_;

    template <typename Widget>
    Widget* part(const QString& name) const {
        return findShown<Widget>(*page_, name);
    }

    bool says(const QString& words) const {
        return QTest::qWaitFor([&] { return shows(*page_, words); }, 20'000);
    }

    bool present(const StagedIndex& staged) {
        page_->showIndex(staged.index);
        return QTest::qWaitFor([&] { return page_->index() == staged.index; });
    }

    bool reaches(Row number) const {
        return QTest::qWaitFor([&] { return page_->currentRow() == number; });
    }

    /// As the window system delivers them: to shortcuts first, then to the widget with the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(page_->windowHandle(), key, modifiers);
    }

    void enter(Qt::Key shortcut, const QString& text) {
        press(shortcut, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

private slots:
    void init() {
        page_ = std::make_unique<ui::InspectPage>();
        page_->resize(875, 670);
        page_->show();
        QVERIFY(QTest::qWaitForWindowActive(page_.get()));
    }

    void cleanup() { page_.reset(); }

    void searchesAndStepsThroughHits() {
        const StagedIndex staged({"Bananas\nand bananas"});
        const auto rowOf = [&](Position position) {
            return std::ranges::find(staged.suffixArray, position) - staged.suffixArray.begin();
        };
        QVERIFY(present(staged));
        enter(Qt::Key_F, "bana");
        QVERIFY(says("1 hit") && reaches(rowOf(12)) && says("line 2, column 5"));
        press(Qt::Key_C, Qt::AltModifier);
        QVERIFY(says("2 hits, in text order"));
        press(Qt::Key_F3);
        QVERIFY(says("1 of 2") && reaches(rowOf(0)));
        press(Qt::Key_F3, Qt::ShiftModifier);
        QVERIFY(says("2 of 2") && reaches(rowOf(12)));
        press(Qt::Key_X, Qt::AltModifier);
        QVERIFY(says("Two hex digits a byte"));
        enter(Qt::Key_F, "0a");
        QVERIFY(says("1 hit") && reaches(rowOf(7)));
    }

    void turnsPagesOfHits() {
        const StagedIndex staged({std::string(250, 'a')});
        QVERIFY(present(staged));
        enter(Qt::Key_F, "a");
        QVERIFY(says("1–100 of 250") && click(*page_, "Next page") && says("101–200 of 250"));
        part<QListWidget>("List of hits")->setCurrentRow(99);
        press(Qt::Key_F3);
        QVERIFY(says("201 of 250") && reaches(49));
        press(Qt::Key_F3, Qt::ShiftModifier);
        QVERIFY(says("200 of 250") && reaches(50));
    }

    void goesToRowsAndPositionsAndBack() {
        const StagedIndex staged({"mississippi"});
        QVERIFY(present(staged));
        enter(Qt::Key_G, "9\r");
        QVERIFY(reaches(9));
        enter(Qt::Key_L, "1\r");
        QVERIFY(reaches(3) && says("column 2"));
        auto* text = part<ui::TextView>("Text");
        QTRY_VERIFY(!text->areaOf(8).isEmpty());
        QTest::mouseClick(text, Qt::LeftButton, {}, text->areaOf(8).center());
        QVERIFY(reaches(6));
        for (const Row earlier : {3, 9, 0}) {
            press(Qt::Key_Left, Qt::AltModifier);
            QCOMPARE(page_->currentRow(), earlier);
        }
        press(Qt::Key_Right, Qt::AltModifier);
        enter(Qt::Key_G, "11\r");
        QVERIFY(page_->currentRow() == 9 && part<QLineEdit>("Go to")->property("invalid").toBool());

        auto* overview = part<QWidget>("Overview");
        QTest::mouseClick(overview, Qt::LeftButton, {}, overview->rect().center());
        QCOMPARE(page_->currentRow(), 5U);
    }

    void readsNumbersAsTyped() {
        for (const char* typed : {"1234567", " 1,234,567", "1 234 567", "0x12D687"})
            QVERIFY(ui::parseNumber(typed) == 1234567U);
        for (const char* typed : {"", "-1", "1,5", "1.234", "12a", "99999999999999999999"})
            QVERIFY(!ui::parseNumber(typed));
    }

    void comparesAnyTwoRows() {
        std::mt19937_64 random(1);
        const std::string half = "#" + randomText(random, 69'999, "ab");
        const StagedIndex staged({half + "y" + half + "x"});
        QVERIFY(present(staged));
        page_->compareRows(1, 0);
        QVERIFY(says("They share 70,000 bytes, then “x” sorts before “y”."));
        const auto* aligned = part<QWidget>("Aligned suffixes");
        QTRY_VERIFY(aligned->accessibleDescription().startsWith("From byte 69,9"));
        QVERIFY(click(*page_, "Start of the suffixes"));
        QTRY_VERIFY(aligned->accessibleDescription().startsWith("From byte 0 "));
    }

    void listsRepeatsWithTheirDocuments() {
        const StagedIndex staged({"xx copied text 1", "<b>copied text</b>"});
        QVERIFY(present(staged));
        press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY(part<QListWidget>("List of repeats"));
        QCOMPARE(part<QListWidget>("List of repeats")->item(0)->text(),
                 "11 bytes 2 places\ncopied text");
        part<QListWidget>("List of repeats")->setCurrentRow(0);
        QVERIFY(says("2 places, in text order"));
        part<QListWidget>("List of places")->setCurrentRow(1);
        QVERIFY(says("d1, offset 3"));
        auto* text = part<ui::TextView>("Text");
        QTRY_VERIFY(!text->areaOf(17).isEmpty());
        QVERIFY(text->areaOf(15).isEmpty());
    }

    void copiesRowsAndSavesHits() {
        const StagedIndex staged({"banana"});
        const TempFolder elsewhere;
        QVERIFY(present(staged));
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(),
                     "row\tposition\tlcp\tbwt\tverdict\tsuffix\n0\t5\t0\tn\tin_"
                     "order\ta\n1\t3\t1\tn\tin_order\tana\n");
        enter(Qt::Key_F, "an");
        QVERIFY(click(*page_, "Save the list…"));
        auto* dialog = page_->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText((elsewhere / "hits.csv").c_str());
        static_cast<QDialog*>(dialog)->accept();
        QVERIFY(says("Saved 2 hits"));
        QCOMPARE(readFile(elsewhere / "hits.csv"), "position\n1\n3\n");
    }

    void addsTheLcpArrayOnRequest() {
        const TempFolder folder;
        page_->open(planAndRun({.inputs = {folder.write("text", "mississippi")}}).folder);
        QVERIFY(says("has no LCP array") && says("Not verified") &&
                click(*page_, "Add the LCP array"));
        QVERIFY(says("53 distinct") && says("BWT runs") && !shows(*page_, "Not verified"));
    }

    void namesTheCauseOfADamagedOrStaleIndex() {
        const TempFolder folder;
        const auto index =
            planAndRun({.inputs = {folder.write("text", "banana")}, .lcp = true}).folder;
        folder.write(index / kSuffixArrayFile, packArray({5, 3, 77, 0, 4, 2}, 4));
        page_->open(index);
        QVERIFY(says("sa.bin") && click(*page_, "Find the damage") && says("failed its check"));
        page_->selectRow(2);
        QVERIFY(says("Position 77 is past the end") && !part<QLineEdit>("Search")->isEnabled());

        folder.write("text", "bandana");
        const QSignalSpy rebuilds(page_.get(), &ui::InspectPage::rebuildRequested);
        page_->open(index);
        QVERIFY(says("has changed") && !page_->index() && click(*page_, "Rebuild"));
        QCOMPARE(rebuilds.size(), 1);
    }

    void survivesEveryPaneOnTheSmallestTexts() {
        for (const std::string text : {"", "a", "\xFF\xFF"}) {
            const StagedIndex staged({text});
            QVERIFY(present(staged));
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageUp, Qt::Key_Right, Qt::Key_Down})
                press(key);
            press(Qt::Key_H, Qt::ControlModifier);
            for (QTabWidget* tabs : page_->findChildren<QTabWidget*>())
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    QTest::qWait(10);
                    page_->grab();
                }
            QCOMPARE(page_->currentRow(), text.size() / 2);
            QVERIFY(says(text.size() == 2 ? "They share 1 byte" : "No repeat fits"));
        }
    }
};

SUFFIXSCOPE_SUITE(InspectPageTest, QApplication)
#include "inspect_page_test.moc"
