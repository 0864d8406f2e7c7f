#include "core/index/fingerprint.h"
#include "tests/core/input/prepared.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

using namespace suffixscope;
using namespace suffixscope::test;

class CollectionTest : public QObject {
    Q_OBJECT
private slots:
    void joinsFilesInTheOrderGiven() {
        const TempFolder folder;
        const Prepared result = prepared(
            {folder.write("b/x", "AAC"), folder.write("a/x", ""), folder.write("c", "GTT")});
        QCOMPARE(result.text, std::string("AAC\0\0GTT", 8));
        QCOMPARE(result.documents, "b/x:0-3 a/x:4-4 c:5-8 ");
        QCOMPARE(result.survey.n, 8U);
    }

    void leavesOutWhatIsNoDocumentAndSaysSo() {
        const TempFolder folder;
        folder.write(".git/config", "hidden");
        folder.write("sub/z", "two");
        planAndRun({.inputs = {folder.write("a", "one")}});
        std::filesystem::create_directory_symlink(folder.path(), folder / "sub/loop");
        ::mkfifo((folder / "fifo").c_str(), 0600);
        const Prepared result = prepared({folder.path()});
        QCOMPARE(result.documents, "a:0-3 sub/z:4-7 ");
        QCOMPARE(result.manifest.preparation.leftOut, 4U);
        QVERIFY(result.survey.notes.at(0).contains(".git, a.suffixes"));
    }

    void readsFastaOnlyWhereEveryFileIsFasta() {
        const TempFolder folder;
        folder.write("1.fa", ">a\nac");
        folder.write("2.fa", ">b\ngt\n");
        QCOMPARE(prepared({folder.path()}).text, "AC\nGT");
        folder.write("README", "Two genes.");
        const Prepared mixed = prepared({folder.path()});
        QCOMPARE(mixed.documents, "1.fa:0-5 2.fa:6-12 README:13-23 ");
        QCOMPARE(mixed.survey.notes.size(), 1U);
    }

    void refusesAnEmptyFolder() {
        const TempFolder folder;
        QVERIFY(refusalOf([&] { prepared({folder.path()}); }).says("no files"));
    }

    void walksAFolderTooLargeToHoldAtOnce() {
        const TempFolder folder;
        const auto first = folder.write("0", "");
        for (int name = 1; name < 17'000; ++name)
            std::filesystem::create_hard_link(first, folder / std::to_string(name));
        std::vector<std::string> seen;
        forEachFileOf({folder.path(), InputKind::Folder},
                      [&](const std::filesystem::path& file, const PathStatus&) {
                          seen.push_back(file.filename());
                      });
        QVERIFY(seen == namesIn(folder.path()));
    }
};

SUFFIXSCOPE_SUITE(CollectionTest, QCoreApplication)
#include "collection_test.moc"
