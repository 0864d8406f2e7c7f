#include "core/io/file_system.h"
#include "core/pipeline/relocate.h"
#include "core/pipeline/verify.h"
#include "tests/support/building.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;
using namespace suffixscope::test;
namespace fs = std::filesystem;

class OpeningTest : public QObject {
    Q_OBJECT

    static Refusal opening(const fs::path& index) {
        return refusalOf([&] { Index::open(index); });
    }
    static Verdict verdictOn(const fs::path& index) {
        Job job;
        return verifyIndex(index, job).verdict;
    }

private slots:
    void opensAfterACopyOrARename() {
        const TempFolder folder;
        planAndRun({.inputs = {folder.write("here/caf\xe9", "banana")}});
        fs::copy(folder / "here", folder / "there", fs::copy_options::recursive);
        folder.write("here/caf\xe9", "BANANA");
        QVERIFY(holdsArraysOf(folder / "there/caf\xe9", "banana"));
        fs::rename(folder / "there/caf\xe9", folder / "b");
        fs::rename(folder / "there/caf\xe9.suffixes", folder / "b.suffixes");
        QVERIFY(holdsArraysOf(folder / "b", "banana"));
        fs::remove_all(folder / "here"); // Qt cannot remove that name
    }

    void saysThatItIsStale() {
        for (const auto& [before, after] :
             {std::pair{"banana", "banane"}, {">s\nACGT", ">s\nACGA"}}) {
            const TempFolder folder;
            const fs::path index = planAndRun({.inputs = {folder.write("t", before)}}).folder;
            const fs::path whole =
                planAndRun({.inputs = {folder.write("all/t", before).parent_path()}}).folder;
            folder.write("t", after);
            folder.write("all/new", "");
            QVERIFY(opening(index).says("stale") && opening(whole).says("stale"));
            QCOMPARE(verdictOn(index).cause, "other_text");
        }
    }

    void onlyVerifyHashesALargeTextWhoseTimeIsTheSame() {
        const TempFolder folder;
        std::string text = fibonacciWord(300'000);
        const fs::path index = planAndRun({.inputs = {folder.write("t", text)}}).folder;
        const auto time = fs::last_write_time(folder / "t");
        text[1000] = 'x';
        fs::last_write_time(folder.write("t", text), time);
        QCOMPARE(opening(index).message, "");
        QCOMPARE(verdictOn(index).cause, "other_text");
    }

    void isPointedAtAMovedText() {
        const TempFolder folder;
        const fs::path index = planAndRun({.inputs = {folder.write("t", "banana")}}).folder;
        fs::rename(folder / "t", folder / "moved");
        QCOMPARE(opening(index).remedy, Remedy::LocateText);
        Job job;
        QVERIFY(refusalOf([&] {
                    relocateText(index, folder.write("other", "bonono"), job);
                }).says("is not what"));
        relocateText(index, folder / "moved", job);
        QVERIFY(holdsArraysOf(index, "banana"));
    }

    void warnsOfAMissingOriginalWhoseTextItHolds() {
        const TempFolder folder;
        const fs::path index = planAndRun({.inputs = {folder.write("t", ">s\nACGT")}}).folder;
        fs::remove(folder / "t");
        QCOMPARE(Index::open(index).warnings().size(), 1U);
    }

    void namesBothSizesOfAShortArray() {
        const TempFolder folder;
        const fs::path index = planAndRun({.inputs = {folder.write("t", "banana")}}).folder;
        for (const int size : {23, 20, 0}) {
            fs::resize_file(index / kSuffixArrayFile, size);
            QVERIFY(opening(index).says("24 bytes, and has " + std::to_string(size)));
            QCOMPARE(verdictOn(index).cause, "truncated");
        }
    }

    void noticesDamageToAnyFileAndRebuilds() {
        const TempFolder folder;
        const BuildRequest request{.inputs = {folder.write("t", ">a\nACGT\n>b\nGGA")}, .lcp = true};
        const fs::path index = planAndRun(request).folder;
        for (const std::string& name : namesIn(index)) {
            std::string content = readFile(index / name);
            content[0] ^= 1;
            folder.write(index / name, content);
            QVERIFY2(opening(index).says(name + " is damaged"), name.c_str());
            QVERIFY(holdsArraysOf(planAndRun(request).folder, "ACGT\nGGA"));
        }
    }

    void noticesEveryChangeToTheManifest() {
        const TempFolder folder;
        const fs::path index =
            planAndRun({.inputs = {folder.write("t", "banana")}, .verify = true}).folder;
        const std::string sound = readFile(index / kManifestFile);
        const std::string meaning = formatManifest(parseManifest(sound, index), index);
        QCOMPARE(meaning, sound);
        for (std::size_t at = 0; at < sound.size(); at += 7) {
            std::string changed = sound;
            changed[at] ^= 1;
            std::string read = meaning;
            refusalOf([&] { read = formatManifest(parseManifest(changed, index), index); });
            QCOMPARE(read, meaning);
        }
        QVERIFY(
            refusalOf([&] { parseManifest(std::string(100'000, '['), index); }).says("damaged"));
        folder.write(index / kManifestFile,
                     R"({"format": "suffixscope-index", "format_version": 2})");
        QVERIFY(opening(index).says("newer"));
        QVERIFY(refusalOf([&] { planBuild({.inputs = {folder / "t"}}); }).says("--force"));
    }

    void browsesButDoesNotTrustAnArrayThatFailed() {
        const TempFolder folder;
        const fs::path index = planAndRun({.inputs = {folder.write("t", "banana")}}).folder;
        folder.write(index / kSuffixArrayFile, packArray({5, 1, 3, 0, 4, 2}, 4));
        QVERIFY(!verdictOn(index).ok);
        QCOMPARE(Index::open(index).suffixArray().at(1), 1U);
        Job job;
        QVERIFY(refusalOf([&] { addLcp(index, job); }).says("failed verification"));
        folder.write(index / kSuffixArrayFile, packArray({5, 3, 1, 0, 4, 2}, 4));
        QVERIFY(verdictOn(index).ok);
        QVERIFY(Index::open(index).manifest().verified());
    }

    void staysWholeWhileItsSuccessorArrives() {
        const TempFolder folder;
        const Index old = Index::open(planAndRun({.inputs = {folder.write("t", ">s\nCA")}}).folder);
        folder.write("t", ">s\nACGT");
        QVERIFY(holdsArraysOf(planAndRun(rebuildRequest(old.folder())).folder, "ACGT"));
        QCOMPARE(old.suffixArray().at(0), 1U);
    }
};

SUFFIXSCOPE_SUITE(OpeningTest, QCoreApplication)
#include "opening_test.moc"
