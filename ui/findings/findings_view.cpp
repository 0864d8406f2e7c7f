#include "ui/findings/findings_view.h"

#include "core/diagnose/diagnose.h"
#include "core/index/array_file.h"
#include "core/index/folder.h"
#include "core/io/file_system.h"
#include "core/pipeline/diagnosis_report.h"
#include "ui/common/banner.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/findings/export_dialog.h"
#include "ui/findings/findings_panel.h"
#include "ui/inspect/commands.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/task_bar.h"

#include <QMenu>
#include <QRandomGenerator>

namespace suffixscope::ui {
namespace {

constexpr std::uint64_t kReportedFindings = 10'000;
constexpr std::uint64_t kMostFaultMarks = 512;

void annotateRows(const FindingList& list, std::span<SuffixRow> rows) {
    if (rows.empty())
        return;
    for (SuffixRow& row : rows) {
        row.verdict = RowVerdict::InOrder;
        row.expectedLcp.reset();
    }
    const std::uint64_t first = list.countAbove(rows.front().row);
    for (const Finding& finding : list.page(first, list.countAbove(rows.back().row + 1) - first)) {
        SuffixRow& row = rows[finding.row - rows.front().row];
        switch (finding.kind) {
        case FindingKind::OutOfRange: row.verdict = RowVerdict::OutOfRange; break;
        case FindingKind::Duplicate: row.verdict = RowVerdict::Duplicate; break;
        case FindingKind::OutOfOrder: row.verdict = RowVerdict::OutOfOrder; break;
        case FindingKind::WrongLcp: row.verdict = RowVerdict::WrongLcp; break;
        case FindingKind::Missing: break;
        }
        if (finding.expected != finding.found)
            (finding.kind == FindingKind::WrongLcp ? row.expectedLcp : row.expectedPosition) =
                finding.expected;
    }
}

/// One mark for each stretch of rows that has findings, at the first of them.
std::vector<FaultMark> faultMarks(const FindingList& list, std::uint64_t rows) {
    const std::uint64_t stretch = rows / kMostFaultMarks + 1;
    std::vector<FaultMark> marks;
    for (std::uint64_t number = 0; number < list.size();) {
        const Row row = list.page(number, 1).front().row;
        if (row >= rows)
            break;
        const std::uint64_t next =
            std::max(number + 1, list.countAbove(row - row % stretch + stretch));
        marks.push_back({row, next - number});
        number = next;
    }
    return marks;
}

/// "mine.sa, read as 4-byte entries." The folders of a long path would crowd the verdict out.
QString describeSource(const Index& index) {
    const QString source = toQString(index.manifest().importedFrom);
    const qsizetype nameEnd = source.lastIndexOf(", read as ");
    return source.isEmpty() ? QString() : source.mid(source.lastIndexOf('/', nameEnd) + 1) + ".";
}

/// Names the text as the person knows it, and not by the index's prepared copy.
CheckRequest requestForTextOf(const Index& index) {
    const Manifest& manifest = index.manifest();
    const bool original = manifest.inputs.size() == 1 && statusOf(manifest.inputs[0].path).isFile();
    return {.text = original ? manifest.inputs[0].path : index.text().path(),
            .arrays = {},
            .format = original ? formatOf(manifest.preparation) : InputFormat::Raw,
            .temp = Settings::load().scratch};
}

} // namespace

SharedIndex checkDamagedCopy(CheckRequest request, const DamagedArrays& arrays, Job& job) {
    // One copy is kept at a time. The last may still be open, so it is unlinked, not overwritten.
    const std::filesystem::path folder = placeInDataFolder("damaged", "");
    const auto write = [&](const SharedArray& array, const char* name) {
        removeTree(folder / name);
        if (!array)
            return std::filesystem::path();
        job.begin(Stage::Write, array->size());
        writeArrayFile(*array, 4, folder / name, job);
        return folder / name;
    };
    request.arrays = {write(arrays.suffixArray, "damaged.sa"), write(arrays.lcp, "damaged.lcp")};
    return verifyArrays(request, job).index;
}

FindingsView::FindingsView(InspectPage* page)
    : QObject(page), page_(page), panel_(new FindingsPanel), damaging_(new TaskBar),
      saving_(new TaskBar) {
    page->addPanel(panel_, tr("Findings"));
    for (TaskBar* bar : {damaging_, saving_}) {
        page->layout()->addWidget(bar);
        connect(&bar->runner(), &JobRunner::failed, this, &FindingsView::failed);
    }
    addActions();
    connect(page, &InspectPage::indexChanged, this, &FindingsView::present);
    connect(page, &InspectPage::currentRowChanged, panel_, &FindingsPanel::follow);
    connect(page, &InspectPage::folderWanted, this, &FindingsView::keepAsIndex);
    connect(panel_, &FindingsPanel::chosen, this, &FindingsView::showFinding);
    connect(panel_, &FindingsPanel::failed, this, &FindingsView::failed);
    connect(&marker_, &RequestWorker::failed, this, &FindingsView::failed);
    present();
}

void FindingsView::addActions() {
    auto* faults = new QMenu(page_);
    const auto offer = [&](const QString& text, Damage damage) {
        return faults->addAction(text, this, [this, damage] { damageCopy(damage); });
    };
    offer(tr("One fault of each kind"), Damage::Mixed);
    faults->addSeparator();
    offer(tr("Swap two neighbours"), Damage::Swap);
    offer(tr("Overwrite an entry with another"), Damage::Overwrite);
    offer(tr("Move an entry far"), Damage::Move);
    offer(tr("Put an entry out of range"), Damage::OutOfRange);
    damageLcp_ = offer(tr("Change an LCP value"), Damage::WrongLcp);
    faults->addSeparator();
    offer(tr("Count from 1"), Damage::OneBased);
    offer(tr("Cut the file short"), Damage::CutShort);

    damage_ = new QAction(tr("Damage a copy"), page_);
    damage_->setMenu(faults);
    damage_->setToolTip(
        plainToolTip(tr("Plant a fault in a copy of the array, and see how it is found")));
    export_ = new QAction(tr("Export…"), page_);
    export_->setShortcut(Qt::CTRL | Qt::Key_E);
    connect(export_, &QAction::triggered, this,
            [this] { (new ExportDialog(page_, page_->index()))->open(); });
    page_->addToolbarAction(damage_);
    page_->addToolbarAction(export_);
    // These work whichever panel is in front.
    for (QAction* action : {panel_->previousAction(), panel_->nextAction()})
        page_->addAction(action);
}

void FindingsView::showChecked(const SharedIndex& index, const CheckRequest& request) {
    lastChecked_ = request;
    page_->showIndex(index);
}

void FindingsView::present() {
    const SharedIndex& index = page_->index();
    const bool wrong = index && index->manifest().failedCheck();
    if (index && index != damaged_.lock())
        undamaged_.reset();
    marker_.drop();
    page_->banner().setToolTip({});
    panel_->setIndex(wrong ? index : nullptr);
    page_->setPanelVisible(panel_, false);
    damage_->setVisible(index && !wrong);
    export_->setVisible(index && !wrong);
    if (!index || !index->manifest().verdict)
        return;
    damageLcp_->setEnabled(index->lcp() != nullptr);
    const Verdict& verdict = *index->manifest().verdict;
    if (wrong) {
        presentFailure(*index, verdict);
        markFindings(index);
    } else if (index->isInPlace()) {
        page_->banner().showMessage(Tone::Good, toQString(verdict.message), describeSource(*index));
        page_->banner().addButton(tr("Keep as an index"), [this] { keepAsIndex(); });
    }
}

void FindingsView::presentFailure(const Index& index, const Verdict& verdict) {
    const std::string_view mend = mendFor(verdict.cause);
    Banner& banner = page_->banner();
    banner.showMessage(Tone::Bad, toQString(verdict.message),
                       !mend.empty() ? toQString(mend)
                       : undamaged_  ? tr("This is a damaged copy; the index itself is untouched.")
                                     : describeSource(index));
    banner.setToolTip(plainToolTip(toQString(index.manifest().importedFrom)));
    banner.addButton(tr("Save a report…"), [this] {
        pickOutput(page_, tr("Save a Report"), "findings.txt",
                   [this](const std::filesystem::path& path) { saveReport(path); });
    });
    if (undamaged_)
        banner.addButton(
            tr("Back to the right array"), [this] { page_->showIndex(undamaged_); },
            ButtonStyle::Primary);
    else
        banner.addButton(
            tr("Build the right array"), [this] { emit buildWanted(*page_->index()); },
            ButtonStyle::Primary);
    if (verdict.findingCount > 0)
        page_->showPanel(panel_);
}

void FindingsView::markFindings(const SharedIndex& index) {
    marker_.request(
        [index] {
            const std::optional<FindingList> list = findingsOf(*index);
            return std::pair(list, list ? faultMarks(*list, index->suffixArray().size())
                                        : std::vector<FaultMark>());
        },
        [this, index](const std::pair<std::optional<FindingList>, std::vector<FaultMark>>& found) {
            if (!found.first)
                return;
            page_->setFaultMarks(found.second);
            // The list borrows from the index, which the capture keeps open.
            page_->setRowAnnotator([index, list = *found.first](std::span<SuffixRow> rows) {
                annotateRows(list, rows);
            });
        });
}

void FindingsView::showFinding(const Finding& finding) {
    const std::uint64_t rows = page_->index()->suffixArray().size();
    if (finding.otherRow && finding.kind != FindingKind::Duplicate)
        page_->compareRows(*finding.otherRow, finding.row);
    else if (rows > 0)
        page_->showRowInText(std::min(finding.row, rows - 1));
}

void FindingsView::damageCopy(Damage damage) {
    const Settings settings = Settings::load();
    const SharedIndex index = page_->index();
    // Only one copy can be shown, so the latest choice takes the place of an earlier one.
    damaging_->start(
        tr("Checking a damaged copy"), settings.budget(), settings.threads,
        [index, damage, request = requestForTextOf(*index),
         seed = QRandomGenerator::global()->generate64()](Job& job) {
            const bool withLcp = damage == Damage::Mixed || damage == Damage::WrongLcp;
            const DamagedArrays right{borrowArray(&index->suffixArray()),
                                      borrowArray(withLcp ? index->lcp() : nullptr)};
            return checkDamagedCopy(request, damageArrays(right, damage, seed), job);
        },
        [this, index](const SharedIndex& damaged) {
            if (page_->index() != index) // another was opened meanwhile
                return;
            damaged_ = damaged;
            undamaged_ = index;
            page_->showIndex(damaged);
        });
}

void FindingsView::saveReport(const std::filesystem::path& path) {
    saving_->enqueue(
        tr("Saving the report"), kQueryBudget, 1,
        [index = page_->index(), path](Job& job) {
            saveBesideIndex(*index, path, [&](const ByteSink& sink) {
                writeReport({index->manifest().verdict.value_or(Verdict()), index}, 0,
                            kReportedFindings, job, sink);
            });
        },
        [this, path] { emit noticed(tr("Saved the report"), displayPath(path)); });
}

void FindingsView::keepAsIndex() {
    if (saving_->runner().running() && keeping_.lock() == page_->index()) // a second click
        return;
    keeping_ = page_->index();
    const Settings settings = Settings::load();
    saving_->enqueue(
        tr("Copying the array into an index"), settings.budget(), settings.threads,
        [request = lastChecked_](Job& job) {
            try {
                return importArrays(request, {}, job).index->folder();
            } catch (const Error& error) {
                if (error.remedy() != Remedy::ChooseOutput)
                    throw;
            }
            const auto place = indexInDataFolder(folderBeside(request.text));
            return importArrays(request, unusedFolder(place, "import"), job).index->folder();
        },
        [this](const std::filesystem::path& folder) { emit openWanted(folder); });
}

} // namespace suffixscope::ui
