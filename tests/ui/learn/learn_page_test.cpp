#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/lesson_player.h"
#include "ui/learn/slide_view.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>

using namespace suffixscope;
using namespace suffixscope::test;
using namespace suffixscope::ui;
using trace::Lesson;

class LearnPageTest : public QObject {
    Q_OBJECT

    PrivateHome home_;
    std::unique_ptr<MainWindow> window_;
    LearnPage* page_ = nullptr;
    LessonPlayer* player_ = nullptr;
    SlideView* view_ = nullptr;

    bool settle() {
        return QTest::qWaitFor([this] { return !page_->busy(); });
    }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    std::size_t step() const { return player_->replay()->index(); }
    QString said() const { return view_->accessibleDescription(); }

    bool open(Lesson lesson) {
        page_->showLesson(lesson);
        return settle();
    }
    bool enterText(const QString& text) {
        press(Qt::Key_L, Qt::ControlModifier);
        qobject_cast<QLineEdit*>(QApplication::focusWidget())->insert(text);
        const bool settled = settle();
        press(Qt::Key_Return);
        return settled;
    }
    bool toggle(const QString& option) {
        for (QAction* action : page_->findChildren<QAction*>())
            if (action->text() == option)
                action->toggle();
        return settle();
    }

private slots:
    void init() {
        window_ = std::make_unique<MainWindow>();
        window_->resize(1024, 700);
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        window_->showPage(Page::Learn);
        page_ = window_->findChild<LearnPage*>();
        player_ = page_->findChild<LessonPlayer*>();
        view_ = page_->findChild<SlideView*>();
        QVERIFY(settle());
    }

    void cleanup() { window_.reset(); }

    void everyLessonIsDrivenByKeyboard() {
        for (const trace::LessonInfo& info : trace::lessons()) {
            const trace::Trace& lesson = player_->replay()->trace();
            QCOMPARE(lesson.title, info.title);
            QCOMPARE(window_->width(), 1024);
            const QString first = said();
            press(Qt::Key_Right);
            QCOMPARE(step(), 1);
            QVERIFY(said().endsWith(QString::fromStdString(lesson.steps[1].sentence)));
            press(Qt::Key_Left);
            QCOMPARE(said(), first);
            for (std::size_t phase = 1; phase < lesson.phases.size(); ++phase) {
                press(Qt::Key_Right, Qt::ShiftModifier);
                QCOMPARE(step(), lesson.phases[phase].firstStep);
            }
            press(Qt::Key_End);
            QVERIFY(player_->replay()->atEnd());
            press(Qt::Key_Home);
            QCOMPARE(said(), first);
            press(Qt::Key_PageDown, Qt::ControlModifier);
            QVERIFY(settle());
        }
    }

    void playsAndPauses() {
        for (int faster = 0; faster < 3; ++faster)
            press(Qt::Key_Plus);
        press(Qt::Key_Space);
        QTRY_VERIFY(step() >= 3);
        press(Qt::Key_Space);
        const std::size_t paused = step();
        QTest::qWait(350);
        QCOMPARE(step(), paused);
    }

    void animationCanBeTurnedOff() {
        press(Qt::Key_Right);
        QVERIFY(view_->isAnimating());
        QVERIFY(toggle("Animate moves"));
        press(Qt::Key_Right);
        QVERIFY(!view_->isAnimating());
    }

    void checksPredictions() {
        QVERIFY(open(Lesson::Sais));
        press(Qt::Key_P);
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        QVERIFY(said().contains("Predict: Is suffix 10 L or S?"));
        QCOMPARE(step(), 1);
        press(Qt::Key_A);
        QVERIFY(said().contains("Right. Suffix 10 is L"));
        press(Qt::Key_Right);
        QVERIFY(click(*page_, "B:  S"));
        QVERIFY(said().contains("Not “S”. Suffix 9 is L"));
        QCOMPARE(player_->slideOptions().hint, "1 of 2 predicted");
    }

    void stepsOutOfTheRecursion() {
        QVERIFY(open(Lesson::Sais));
        while (player_->replay()->phase().depth == 0)
            press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_O);
        QVERIFY(said().contains(
            "Step out of the recursion with the reduced string’s suffix array, 3 2 1 0."));
    }

    void comparesTwoPickedSuffixes() {
        QVERIFY(open(Lesson::Doubling));
        press(Qt::Key_Right, Qt::ShiftModifier);
        for (const Position suffix : {1, 5}) {
            const Scene& board = view_->slide().board;
            const QRectF cell = std::ranges::find(board, suffix, &Shape::suffix)->rect;
            QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, cell.center().toPoint());
        }
        QVERIFY(said().contains("suffix 5 wins on the second"));
        press(Qt::Key_Escape);
        QVERIFY(said().contains("Sort by second rank"));
        QVERIFY(click(*page_, "Compare"));
        QVERIFY(said().contains("Both halves tie"));
    }

    void keepsTypedTextFromLessonToLesson() {
        QVERIFY(enterText("<b>😀$"));
        QVERIFY(open(Lesson::Sais));
        press(Qt::Key_End);
        QVERIFY(said().endsWith("array is 4 0 2 1 3."));
        QVERIFY(toggle("Count from 1"));
        QVERIFY(said().endsWith("array is 5 1 3 2 4."));
        QVERIFY(toggle("Count from 1"));
    }

    void offersToIndexALongText() {
        QVERIFY(enterText(QString(40'000, 'x')));
        QVERIFY(shows(*page_, "40,000 symbols, and a lesson takes 200 at most"));
        QVERIFY(!player_->isVisible());
        const QSignalSpy requests(page_, &LearnPage::indexRequested);
        QVERIFY(click(*page_, "Index this text"));
        QCOMPARE(requests.at(0).at(0).toString().size(), 40'000);
        QTRY_VERIFY(window_->page() != Page::Learn);
    }

    void aMistakeEndsInTheFindings() {
        QVERIFY(open(Lesson::Bug));
        QVERIFY(click(*page_, "Open in Findings"));
        QTRY_VERIFY_WITH_TIMEOUT(shows(*window_, "Rotations were sorted"), 20'000);
        QVERIFY(!page_->isVisible());
    }

    void exportsThroughTheDialog() {
        const TempFolder folder;
        const auto saveAs = [this](const QString& entry, const std::filesystem::path& path) {
            for (QAction* action : page_->findChildren<QAction*>())
                if (action->text().startsWith(entry))
                    action->trigger();
            auto* dialog = page_->findChildren<QFileDialog*>().constLast();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path.c_str());
            static_cast<QDialog*>(dialog)->accept();
            QCoreApplication::processEvents();
        };
        saveAs("This step as SVG", folder / "step");
        QVERIFY(readFile(folder / "step.svg").contains("The suffixes"));
        saveAs("Key steps", folder / "deck.pdf");
        QVERIFY(readFile(folder / "deck.pdf").starts_with("%PDF"));
    }

    void presentsAndComesBack() {
        press(Qt::Key_F5);
        QVERIFY(player_->isWindow() && player_->isFullScreen());
        QTRY_COMPARE(QGuiApplication::focusWindow(), player_->windowHandle());
        press(Qt::Key_PageDown);
        QCOMPARE(step(), 1);
        press(Qt::Key_Escape);
        QVERIFY(!player_->isWindow() && player_->isVisible());
        QTRY_VERIFY(page_->rect().contains(player_->geometry()));
    }

    void opensAtAStageOfTheBuild() {
        for (const auto& [stage, title] : {std::pair{Stage::Scan, "Scan"},
                                           {Stage::Sort, "Sort the chunks"},
                                           {Stage::Rank, "Samples"},
                                           {Stage::Refine, "Refine, round 1"},
                                           {Stage::Induce, "Induce"},
                                           {Stage::Write, "Write"}}) {
            page_->explain(stage);
            QVERIFY(settle());
            QVERIFY2(said().startsWith(title), title);
        }
    }
};

SUFFIXSCOPE_SUITE(LearnPageTest, QApplication)
#include "learn_page_test.moc"
