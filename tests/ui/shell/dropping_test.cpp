#include "core/index/index.h"
#include "tests/ui/shell/window_fixture.h"

#include <QListWidget>
#include <QThread>

using namespace suffixscope;
using namespace suffixscope::test;
using namespace suffixscope::ui;

class DroppingTest : public QObject {
    Q_OBJECT
private slots:
    void aFileEndsAsAVerifiedIndex_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("a.txt") << QByteArray("mississippi");
        QTest::newRow("empty") << QByteArray("empty") << QByteArray();
        QTest::newRow("odd name") << QByteArray("<b>caf\xE9 #1? 100%41 &x") << QByteArray("\xFF");
    }
    void aFileEndsAsAVerifiedIndex() {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, text);
        WindowFixture w;
        const auto file = w.files.write(name.toStdString(), text.toStdString());
        QVERIFY(w.drop({file}));
        QVERIFY(w.comesTo(Page::Inspect));
        const Index index = Index::open(file);
        QVERIFY(index.manifest().verified() && index.lcp());
        QCOMPARE(readArray(index.folder() / kSuffixArrayFile, 4),
                 naiveSuffixArray(text.toStdString()));

        w.window->showPage(Page::Build);
        QVERIFY(shows(*w.window, displayName(file) + " is indexed and verified"));
        for (const QLabel* label : w.window->findChildren<QLabel*>())
            QVERIFY(!label->text().contains(displayName(file)) ||
                    label->textFormat() == Qt::PlainText);
    }

    void anIndexedFileOrItsIndexOpensWithoutABuild() {
        WindowFixture w;
        const auto file = w.files.write("a.txt", "banana");
        QVERIFY(w.drop({file}) && w.comesTo(Page::Inspect));
        w.reachedLcp = false;
        for (const auto& path : {file, w.files / "a.txt.suffixes"}) {
            w.window->showPage(Page::Learn);
            QVERIFY(w.drop({path}) && w.comesTo(Page::Inspect));
        }
        w.window->showPage(Page::Start);
        QVERIFY(w.click("a.txt") && w.comesTo(Page::Inspect));
        QVERIFY(!w.reachedLcp);
    }

    void textIsIndexedInTheDataFolder() {
        WindowFixture w;
        QVERIFY(dropText(*w.window, "to be or not to be"));
        QVERIFY(w.comesTo(Page::Inspect));
        QVERIFY(shows(*w.window, "data folder"));
        QCOMPARE(Index::open(recentIndexes().front()).size(), 18U);
    }

    void aLinkIsNotIndexedAsText() {
        WindowFixture w;
        QMimeData link;
        link.setUrls({QUrl("https://example.org/a.txt")});
        link.setText("https://example.org/a.txt");
        drop(*w.window, link);
        QVERIFY(w.comesToShow("That is a link"));
        QCOMPARE(w.window->page(), Page::Start);
    }

    void aFolderBecomesOneCollection() {
        WindowFixture w;
        w.files.write("set/a.txt", "AAC");
        w.files.write("set/b.txt", "GTT");
        QVERIFY(w.drop({w.files / "set"}) && w.click("One collection"));
        QVERIFY(w.comesTo(Page::Inspect));
        QCOMPARE(Index::open(w.files / "set").documents().size(), 2U);
    }

    void twoFoldersShowWhatTheyShare() {
        WindowFixture w;
        w.files.write("A/a.txt", "1 twice within one folder 2 in both 3");
        w.files.write("A/b.txt", "4 twice within one folder 5");
        w.files.write("B/c.txt", "6 in both 7");
        QVERIFY(w.drop({w.files / "A", w.files / "B"}) && w.click("One collection"));
        QVERIFY(w.comesTo(Page::Inspect));
        w.window->showPage(Page::Start);
        QVERIFY(w.click("A and 1 more") && w.comesTo(Page::Inspect));
        w.window->activateWindow();
        QVERIFY(w.comesToShow("3 documents") && QTest::qWaitForWindowActive(w.window.get()));

        QTest::keyClick(w.window->windowHandle(), Qt::Key_R, Qt::ControlModifier);
        QVERIFY(w.click("In two documents"));
        const auto longest = [&] {
            const auto* list = findShown<QListWidget>(*w.window, "List of repeats");
            return list ? list->item(0)->text().section('\n', 1).trimmed() : QString();
        };
        QTRY_COMPARE(longest(), "twice within one folder");
        w.type("First document or folder", "A");
        w.type("Second document or folder", "B\r");
        QTRY_COMPARE(longest(), "in both");
    }

    void aSlowDiskDoesNotHoldTheWindow() {
        WindowFixture w;
        const auto file = w.files.write("slow.txt", "banana");
        std::atomic<int> readsInWindow = 0;
        setFaultHook([&](IoOperation, const std::filesystem::path& path) {
            readsInWindow += path == file && QThread::currentThread() == qApp->thread();
            return Fault{};
        });
        const bool indexed = w.drop({file}) && w.comesTo(Page::Inspect);
        w.window.reset();
        QVERIFY(indexed);
        QCOMPARE(readsInWindow.load(), 0);
    }

    void aQueueGoesOnPastAFailure() {
        WindowFixture w;
        w.files.write("set/a.txt", "first");
        w.files.write("set/b.txt", "second");
        w.files.write("set/b.txt.suffixes/.mine/notes", "not an index");
        w.files.write("set/deep/c.txt", "third");
        w.files.write("set/.hidden/d.txt", "fourth");
        QVERIFY(w.drop({w.files / "set"}) && w.click("One index each"));
        QVERIFY(w.comesToShow("c.txt is indexed and verified"));
        const auto* queue = findShown<QListWidget>(*w.window, "Queue");
        QCOMPARE(queue->count(), 3);
        QVERIFY(shows(*w.window, "2 verified\n1 failed"));
        QVERIFY(queue->item(1)->text().contains("is not an index"));
        QVERIFY(Index::open(w.files / "set/a.txt").manifest().verified());
    }

    void aDropDuringABuildWaits() {
        WindowFixture w;
        QVERIFY(w.dropAndHold(w.files.write("a.txt", "first")));
        QVERIFY(w.drop({w.files.write("b.txt", "second")}));
        QVERIFY(w.comesToShow("1 waiting"));
        w.holdLcp = false;
        QVERIFY(w.comesToShow("b.txt is indexed and verified"));
        QVERIFY(Index::open(w.files / "a.txt").manifest().verified());
    }

    void aMissingFileIsNamed() {
        WindowFixture w;
        w.window->open({w.files / "gone.txt"});
        QVERIFY(w.comesToShow("This build cannot start"));
        QVERIFY(findShown(*w.window, "Choose another file…"));
        QVERIFY(w.drop({w.files.write("a.txt", "banana")}) && w.comesTo(Page::Inspect));
    }

    void fastaCanBeIndexedAsPlainBytes() {
        WindowFixture w;
        const std::string fasta = ">s1\nACGT\nTGCA\n";
        const auto file = w.files.write("a.fa", fasta);
        QVERIFY(w.drop({file}) && w.comesTo(Page::Inspect));
        QVERIFY(shows(*w.window, "FASTA"));
        QCOMPARE(Index::open(file).size(), 8U);
        w.window->showPage(Page::Build);
        QVERIFY(w.click("Back to the plan") && w.click("Index the bytes exactly as they are"));
        QVERIFY(w.click("Rebuild") && w.comesToShow("14 suffixes"));
        QCOMPARE(Index::open(file).size(), fasta.size());
    }

    void theSamplesOpen() {
        WindowFixture w;
        QVERIFY(w.click("A short story") && w.comesTo(Page::Inspect));
        const std::string genome = readFile(sampleFile(Sample::Genome));
        QVERIFY(genome.starts_with(">chr1") && genome.contains("GATTACA"));
    }
};

SUFFIXSCOPE_SUITE(DroppingTest, QApplication)
#include "dropping_test.moc"
