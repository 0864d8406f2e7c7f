#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/index/index.h"
#include "core/io/file_system.h"
#include "core/pipeline/classify.h"
#include "tests/support/building.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

#include <unistd.h>

#include <future>

using namespace suffixscope;
using namespace suffixscope::test;
namespace fs = std::filesystem;

class FolderTest : public QObject {
    Q_OBJECT
private slots:
    void indexesDegenerateTexts() {
        for (const std::string text : {"", "a", "ba"}) {
            const TempFolder folder;
            const BuildResult result =
                planAndRun({.inputs = {folder.write("t", text)}, .lcp = true, .verify = true});
            QVERIFY(result.manifest.verified());
            QVERIFY(holdsArraysOf(folder / "t", text));
            QCOMPARE(namesIn(folder.path()), (std::vector<std::string>{"t", "t.suffixes"}));
        }
    }

    void addsOnlyWhatIsMissing() {
        const TempFolder folder;
        BuildRequest request{.inputs = {folder.write("t", "mississippi")}};
        const auto written = planAndRun(request).manifest.files.at(kSuffixArrayFile).modified;
        QCOMPARE(planBuild(request).action, BuildAction::Nothing);
        request.verify = true;
        QVERIFY(planAndRun(request).manifest.verified());
        Job job;
        QVERIFY(!addLcp(folder / "t", job, {}, false).manifest.verified());
        request.lcp = true;
        QCOMPARE(planBuild(request).stages.front().stage, Stage::Verify);
        QVERIFY(planAndRun(request).manifest.verified());
        QCOMPARE(planBuild(request).action, BuildAction::Nothing);
        QCOMPARE(statusOf(folder / "t.suffixes/sa.bin").modified, written);
        QVERIFY(holdsArraysOf(folder / "t", "mississippi"));

        request.width = 5;
        QCOMPARE(planAndRun(request).manifest.width, 5U);
        folder.write("t", "mississippa");
        QCOMPARE(planBuild(request).action, BuildAction::Replace);
        QVERIFY(holdsArraysOf(planAndRun(request).folder, "mississippa"));
    }

    void neverReplacesWhatIsNoIndex() {
        const TempFolder folder;
        const fs::path text = folder.write("t", "banana");
        fs::create_symlink(text, folder / "soft");
        fs::create_hard_link(text, folder / "hard");
        folder.write("site/index.json", "{}");
        folder.write("mine.partial/notes", "mine");
        for (const char* output : {"t", "soft", "hard", "site", ".", "t/below", "mine"})
            QCOMPARE(refusalOf([&] {
                         planAndRun({.inputs = {text}, .output = folder / output, .force = true});
                     }).remedy,
                     Remedy::ChooseOutput);
        QCOMPARE(readFile(text), "banana");
        QCOMPARE(readFile(folder / "site/index.json"), "{}");
        QCOMPARE(namesIn(folder / "mine.partial").size(), 1U);
        fs::create_directory(folder / "empty");
        QVERIFY(holdsArraysOf(planAndRun({.inputs = {text}, .output = folder / "empty"}).folder,
                              "banana"));
    }

    void replacesAnotherInputsIndexOnlyByForceAndKeepsUnlistedFiles() {
        const TempFolder folder;
        planAndRun({.inputs = {folder.write("a", "banana")}, .output = folder / "out"});
        folder.write("out/notes/today", "mine");
        folder.write("out/lcp.bin", "also mine");
        BuildRequest request{
            .inputs = {folder.write("b", "ananas")}, .output = folder / "out", .lcp = true};
        QVERIFY(refusalOf([&] { planBuild(request); }).says("another input"));
        request.force = true;
        QVERIFY(holdsArraysOf(planAndRun(request).folder, "ananas"));
        QCOMPARE(readFile(folder / "out/notes/today"), "mine");
        QCOMPARE(readFile(folder / "out/lcp.bin.kept"), "also mine");
    }

    void asksForAnotherPlaceBesideAReadOnlyInput() {
        const TempFolder folder;
        const fs::path text = folder.write("données d'été/t", "banana");
        fs::permissions(folder.path(), fs::perms(0755));
        fs::permissions(text.parent_path(), fs::perms(0555));
        const bool wasRoot = ::geteuid() == 0 && ::seteuid(65534) == 0; // root may write anywhere
        const Refusal refusal = refusalOf([&] { planBuild({.inputs = {text}}); });
        QVERIFY(!wasRoot || ::seteuid(0) == 0);
        fs::permissions(text.parent_path(), fs::perms(0755));
        QCOMPARE(refusal.remedy, Remedy::ChooseOutput);
    }

    void refusesTooLittleDiskWithBothFigures() {
        const TempFolder folder;
        fs::resize_file(folder.write("sparse", ""), freeSpace(folder.path()) / 2);
        const Refusal refusal =
            refusalOf([&] { planBuild({.inputs = {folder / "sparse"}, .budget = 64 * kGiB}); });
        QCOMPARE(refusal.remedy, Remedy::FreeDisk);
        QVERIFY(refusal.says("needs") && refusal.says("is free"));
    }

    void keepsAPrivateTextsIndexPrivate() {
        const TempFolder folder;
        fs::permissions(folder.write("t", "secret"), fs::perms(0600));
        QCOMPARE(statusOf(planAndRun({.inputs = {folder / "t"}}).folder).mode, 0700U);
    }

    void countsTheFoldersAboveAnInput() {
        const TempFolder folder;
        if (statusOf(folder.path().parent_path()).mode != 01777)
            QSKIP("The temporary folder is not open to all.");
        const fs::path text = folder.write("home/open/t", "secret");
        for (const fs::path& path : {folder.path(), folder / "home", folder / "home/open", text})
            fs::permissions(path, fs::perms(0755));
        fs::create_symlink(text, folder / "link");
        const auto modeOfIndex = [&](const fs::path& input) {
            fs::remove_all(folder / "out");
            return statusOf(planAndRun({.inputs = {input}, .output = folder / "out"}).folder).mode;
        };
        fs::create_directory(folder / "usual");
        QCOMPARE(modeOfIndex(text), statusOf(folder / "usual").mode);
        fs::permissions(folder / "home", fs::perms(0700));
        for (const fs::path& input : {text, text.parent_path(), folder / "link"})
            QCOMPARE(modeOfIndex(input), 0700U);
    }

    void closesAWorkFolderThatWasOpen() {
        const TempFolder folder;
        fs::create_directory(folder / "out.partial");
        fs::permissions(folder / "out.partial", fs::perms::all);
        const IndexDraft draft(folder / "out");
        QCOMPARE(statusOf(folder / "out.partial").mode, 0700U);
    }

    void refusesAnotherUsersWorkFolder() {
        for (const char* foreign : {"out.partial", "out.partial/index"}) {
            const TempFolder folder;
            folder.write(fs::path("out.partial") / kLockFile, "");
            fs::create_directory(folder / foreign);
            if (::geteuid() != 0 || ::chown((folder / foreign).c_str(), 65534, 65534) != 0)
                QSKIP("Only root can give a folder away.");
            QVERIFY(
                refusalOf([&] { const IndexDraft draft(folder / "out"); }).says("another user"));
            QCOMPARE(namesIn(folder.path()), std::vector<std::string>{"out.partial"});
        }
    }

    void deletesNothingWhereTheManifestIsDamaged() {
        const TempFolder folder;
        BuildRequest request{.inputs = {folder.write("t", "banana")}, .lcp = true, .force = true};
        const fs::path index = planAndRun(request).folder;
        const std::string lcp = readFile(index / kLcpFile);
        const std::string damaged = readFile(index / kManifestFile) + "my note";
        folder.write(index / kManifestFile, damaged);
        request.lcp = false;
        QVERIFY(holdsArraysOf(planAndRun(request).folder, "banana"));
        QCOMPARE(readFile(index / "lcp.bin.kept"), lcp);
        QCOMPARE(readFile(index / "index.json.kept"), damaged);
        QVERIFY(fs::exists(index / "sa.bin.kept") && !fs::exists(index / kLcpFile));
    }

    void admitsOneWriterAtATime() {
        const TempFolder folder;
        const BuildRequest request{.inputs = {folder.write("t", "banana")}};
        const IndexDraft first(folder / "t.suffixes");
        QVERIFY(refusalOf([&] { planAndRun(request); }).says("Another build"));
        QVERIFY(fs::exists(first.scratch()));
    }

    void sharesAScratchFolderBetweenBuilds() {
        const TempFolder folder;
        const TempFolder temp;
        const auto build = [&](const std::string& text) {
            return holdsArraysOf(
                planAndRun({.inputs = {folder.write(text.substr(0, 2) + "/t", text)},
                            .temp = temp.path(),
                            .chunkSize = 50,
                            .lcp = true})
                    .folder,
                text);
        };
        auto other = std::async(std::launch::async, build, fibonacciWord(900));
        QVERIFY(build("zz" + fibonacciWord(700)));
        QVERIFY(other.get());
        QVERIFY(fs::is_empty(temp.path()));
    }

    void classifiesDroppedPaths() {
        const TempFolder folder;
        const fs::path text = folder.write("t", "banana");
        QCOMPARE(classifyPath(folder / "none").kind, PathKind::Missing);
        QCOMPARE(classifyPath(folder.path()).kind, PathKind::Folder);
        QCOMPARE(classifyPath(text).kind, PathKind::File);
        const fs::path index = planAndRun({.inputs = {text}}).folder;
        QCOMPARE(classifyPath(text).kind, PathKind::Indexed);
        QCOMPARE(classifyPath(index).kind, PathKind::Index);
        QCOMPARE(classifyPath(index / kManifestFile).index, index);
        folder.write("t", "bananas");
        QCOMPARE(classifyPath(text).kind, PathKind::File);
    }
};

SUFFIXSCOPE_SUITE(FolderTest, QCoreApplication)
#include "folder_test.moc"
