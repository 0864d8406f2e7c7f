#include "core/index/index.h"
#include "core/io/file_system.h"
#include "core/io/system_call.h"
#include "tests/support/building.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace suffixscope;
using namespace suffixscope::test;
namespace fs = std::filesystem;

namespace {

/// Acts on the I/O calls that `hook` picks, while it lives.
struct ScopedFaults {
    explicit ScopedFaults(std::function<Fault(IoOperation, const fs::path&)> hook) {
        setFaultHook(std::move(hook));
    }
    ~ScopedFaults() { setFaultHook(nullptr); }
};

/// A folder with an earlier index that a user has put a file into, and the request that replaces
/// it.
struct Replacement {
    TempFolder folder;
    std::string text = "GATTACATTAGATTACAGGATTACA\nTTAGATTACAT";
    BuildRequest request{
        .inputs = {folder.write("new", ">a\nGATTACATTAGATTACAGGATTACA\n>b\nTTAGATTACAT")},
        .output = folder / "index",
        .temp = folder / "temp",
        .budget = 32 * kMiB,
        .threads = 1,
        .chunkSize = 13,
        .lcp = true,
        .verify = true,
        .force = true};

    Replacement() {
        planAndRun({.inputs = {folder.write("old", "banana")},
                    .output = folder / "earlier",
                    .budget = 32 * kMiB});
        folder.write("earlier/notes", "mine");
        fs::create_directory(request.temp);
        reset();
    }

    void reset() const {
        fs::remove_all(request.output);
        fs::copy(folder / "earlier", request.output);
    }

    bool isWhole() const {
        return holdsArraysOf(request.output,
                             Index::open(request.output).size() == 6 ? "banana" : text);
    }

    bool endsRightAndTidy() const {
        return planAndRun(request).manifest.verified() && holdsArraysOf(request.output, text) &&
               readFile(request.output / "notes") == "mine" && fs::is_empty(request.temp) &&
               !fs::exists(folder / "index.partial");
    }

    std::size_t calls() const {
        std::atomic<std::size_t> seen = 0;
        const ScopedFaults counting([&](IoOperation, const fs::path&) {
            ++seen;
            return Fault{};
        });
        planAndRun(request);
        return seen;
    }

    Refusal failAt(IoOperation failing, std::string_view name = {}) const {
        const ScopedFaults faults([&](IoOperation operation, const fs::path& path) {
            return Fault{operation == failing && (name.empty() || path.filename() == name) ? ENOSPC
                                                                                           : 0};
        });
        return refusalOf([&] { planAndRun(request); });
    }
};

bool ranStage(const BuildResult& result, std::string_view name) {
    return std::ranges::contains(result.statistics.stages, name, &StageSeconds::name);
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        // Thousands of syncs are slow on a real disk, and no kill of a process can tell.
        if (isWritableFolder("/dev/shm"))
            qputenv("TMPDIR", "/dev/shm");
    }

    void survivesTheFailureOfEachCall() {
        const Replacement build;
        const std::size_t calls = build.calls();
        std::size_t refusals = 0;
        for (std::size_t failing = 0; failing < calls; ++failing) {
            build.reset();
            {
                std::atomic<std::size_t> call = 0;
                const ScopedFaults faults([&](IoOperation operation, const fs::path&) {
                    const bool fills = operation == IoOperation::Write && failing % 2 == 0;
                    return Fault{call++ != failing ? 0 : fills ? ENOSPC : EIO};
                });
                refusals += refusalOf([&] { planAndRun(build.request); }).says("Cannot ");
            }
            QVERIFY2(build.isWhole() && build.endsRightAndTidy(),
                     qPrintable(QString::number(failing)));
        }
        QVERIFY(refusals > calls / 2);
    }

    void completesEveryShortReadAndWrite() {
        const Replacement build;
        const ScopedFaults faults(
            [](IoOperation, const fs::path&) { return Fault{.partial = true}; });
        QVERIFY(build.endsRightAndTidy());
        Job job;
        QVERIFY(addLcp(build.folder / "earlier", job).manifest.verified());
        QVERIFY(holdsArraysOf(build.folder / "earlier", "banana"));
    }

    void losesNothingWhereNamesCannotBeExchanged() {
        const Replacement build;
        for (int failing = 0, renames = 1; failing < renames; ++failing) {
            build.reset();
            {
                std::atomic<int> call = 0;
                const ScopedFaults faults([&](IoOperation operation, const fs::path&) {
                    return Fault{operation == IoOperation::Rename && call++ == failing ? EIO : 0,
                                 true};
                });
                refusalOf([&] { planAndRun(build.request); });
                renames = std::max<int>(renames, call + (call > failing));
            }
            QVERIFY(build.isWhole() && build.endsRightAndTidy());
        }
    }

    void survivesTwoHundredKills() {
#ifdef __SANITIZE_THREAD__
        QSKIP("ThreadSanitizer cannot follow threads started in a forked child.");
#endif
        const Replacement build;
        const std::size_t calls = build.calls();
        std::mt19937_64 random(7);
        for (int kills = 0; kills < 200;) {
            build.reset();
            // The second kill strikes a build that is resuming, if that lasts long enough.
            for (const std::size_t fatal : {random() % calls, random() % calls}) {
                const pid_t child = ::fork();
                if (child == 0) {
                    std::atomic<std::size_t> call = 0;
                    setFaultHook([&](IoOperation, const fs::path&) {
                        return Fault{call++ == fatal ? ::kill(::getpid(), SIGKILL) : 0};
                    });
                    ::_exit(refusalOf([&] { planAndRun(build.request); }).message.empty() ? 0 : 1);
                }
                int status = 0;
                ::waitpid(child, &status, 0);
                QVERIFY(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
                kills += status != 0;
                QVERIFY(build.isWhole());
            }
            QVERIFY(build.endsRightAndTidy());
        }
    }

    void doesNotRedoFinishedStages() {
        const Replacement build;
        QCOMPARE(build.failAt(IoOperation::Sync, kLcpFile).remedy, Remedy::FreeDisk);
        QCOMPARE(statusOf(build.folder / "index.partial").mode, 0700U);
        QCOMPARE(statusOf(build.folder / "index.partial/scratch").mode, 0700U);
        const BuildResult result =
            planAndRun(findUnfinished(build.request.output).value_or(UnfinishedBuild{}).request);
        QVERIFY(result.statistics.resumed && result.manifest.verified());
        QVERIFY(!ranStage(result, "prepare") && !ranStage(result, "sort") &&
                !ranStage(result, "lcp"));
        QVERIFY(holdsArraysOf(result.folder, build.text));
    }

    void goesOnFromSortedChunksWithTheSameDefaultBudget() {
        Replacement build;
        build.request.format = InputFormat::Raw;
        build.failAt(IoOperation::Remove); // the engine's pieces are the first thing to go
        build.request.budget.reset();
        const BuildResult result = planAndRun(build.request);
        QCOMPARE(result.statistics.budget, 32 * kMiB);
        QVERIFY(result.statistics.resumed && result.manifest.verified());
    }

    void saysThatAnotherScratchPlaceDropsSortedChunks() {
        Replacement build;
        build.request.format = InputFormat::Raw;
        build.failAt(IoOperation::Remove);
        const auto warns = [&] {
            return std::ranges::any_of(planBuild(build.request).notes, [](const std::string& note) {
                return note.contains("sorted again");
            });
        };
        QVERIFY(!warns());
        build.request.temp = build.folder / "other";
        fs::create_directory(build.request.temp);
        QVERIFY(warns());
        QVERIFY(planAndRun(build.request).manifest.verified());
        QVERIFY(fs::is_empty(build.folder / "temp"));
    }

    void redoesWhatWasTorn() {
        for (const char* name :
             {kSuffixArrayFile, kLcpFile, kTextFile, kNamesFile, "../checkpoint.json"}) {
            Replacement build;
            build.request.verify = false;
            build.failAt(IoOperation::Sync, kLcpFile);
            File(build.folder / "index.partial/index" / name, File::Mode::Update)
                .write(0, "\x07", 1);
            QVERIFY2(holdsArraysOf(planAndRun(build.request).folder, build.text), name);
        }
    }

    void startsAfreshForAnotherInputOrPlan() {
        Replacement build;
        build.failAt(IoOperation::Write, kSuffixArrayFile);
        build.request.chunkSize = 7;
        QVERIFY(planAndRun(build.request).notes.at(0).starts_with("The plan has changed"));

        build.failAt(IoOperation::Sync, kLcpFile);
        build.folder.write("new", ">a\nCATTACATTAGATTACAGGATTACA\n>b\nTTAGATTACAT");
        const BuildResult result = planAndRun(build.request);
        QVERIFY(!result.statistics.resumed &&
                result.notes.at(0).starts_with("The input has changed"));
        QVERIFY(holdsArraysOf(result.folder, "C" + build.text.substr(1)));
    }

    void failsWhenTheInputChangesMeanwhile() {
        Replacement build;
        build.request.format = InputFormat::Raw;
        const ScopedFaults meddling([&](IoOperation operation, const fs::path& path) {
            if (operation == IoOperation::Create && path.filename() == kLcpFile)
                build.folder.write("new", readFile(build.folder / "new") + "A");
            return Fault{};
        });
        QVERIFY(refusalOf([&] { planAndRun(build.request); }).says("changed while"));
        QVERIFY(holdsArraysOf(build.request.output, "banana"));
    }

    void keepsAFailedBuildApart() {
        Replacement build;
        std::atomic<bool> written = false;
        const ScopedFaults meddling([&](IoOperation operation, const fs::path& path) {
            if (operation == IoOperation::Open && path.filename() == kLcpFile &&
                !written.exchange(true))
                File(path, File::Mode::Update).write(8, "\x7f", 1);
            return Fault{};
        });
        const BuildResult result = planAndRun(build.request);
        QCOMPARE(result.folder.filename(), "index.failed");
        QVERIFY(Index::open(result.folder).manifest().failedCheck());
        QVERIFY(holdsArraysOf(build.request.output, "banana"));
    }

    void keepsAWrongSuffixArrayApartAndTheEarlierIndexIntact() {
        Replacement build;
        build.request.lcp = false;
        Array wrong = naiveSuffixArray(build.text);
        std::swap(wrong[3], wrong[4]);
        const std::string manifest = readFile(build.request.output / kManifestFile);
        const ScopedFaults meddling([&](IoOperation operation, const fs::path& path) {
            if (operation == IoOperation::Open && path.filename() == kSuffixArrayFile &&
                statusOf(path).size == 4 * wrong.size() &&
                isWithin(path, realPath(build.folder / "index.partial")) &&
                readArray(path, 4) != wrong) // only once: later, another thread may be hashing it
                build.folder.write(path, packArray(wrong, 4));
            return Fault{};
        });
        for (const char* name : {"index.failed", "index.failed-2"}) {
            const BuildResult result = planAndRun(build.request);
            QCOMPARE(result.folder.filename(), name);
            QVERIFY(Index::open(result.folder).manifest().failedCheck());
        }
        QCOMPARE(readArray(build.folder / "index.failed/sa.bin", 4), wrong);
        QCOMPARE(readFile(build.request.output / kManifestFile), manifest);
        QCOMPARE(readFile(build.request.output / "notes"), "mine");
        QVERIFY(holdsArraysOf(build.request.output, "banana"));
    }

    void discardsInOneStep() {
        const Replacement build;
        build.failAt(IoOperation::Create, kLcpFile);
        QVERIFY(discardUnfinished(build.request.output) > 0);
        QVERIFY(fs::is_empty(build.request.temp) && !fs::exists(build.folder / "index.partial"));
        QVERIFY(holdsArraysOf(build.request.output, "banana"));
    }
};

SUFFIXSCOPE_SUITE(ResumeTest, QCoreApplication)
#include "resume_test.moc"
