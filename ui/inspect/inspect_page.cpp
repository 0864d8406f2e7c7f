// Opening an index, and what can be done to it from the page.
#include "ui/inspect/inspect_page.h"

#include "core/pipeline/build.h"
#include "core/pipeline/verify.h"
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"
#include "ui/inspect/compare_pane.h"
#include "ui/inspect/hit_list.h"
#include "ui/inspect/navigator.h"
#include "ui/inspect/overview_strip.h"
#include "ui/inspect/repeats_panel.h"
#include "ui/inspect/row_view.h"
#include "ui/inspect/search_bar.h"
#include "ui/inspect/statistics_panel.h"
#include "ui/inspect/task_bar.h"
#include "ui/inspect/text_pane.h"

#include <QAction>
#include <QStackedLayout>
#include <QTabWidget>

namespace suffixscope::ui {

struct OpenedIndex {
    SharedIndex index;
    std::optional<Summary> summary;
};

namespace {

SharedIndex openShared(const std::filesystem::path& folder, Job& job) {
    return std::make_shared<Index>(Index::open(folder, &job));
}

bool holdsOnlyBases(const Summary& summary) {
    std::uint64_t bases = 0;
    for (const Byte base : asBytes("ACGTNacgtn\n"))
        bases += summary.bucket(base).size();
    return bases == summary.n && summary.alphabetSize() >= 4;
}

RowSource rowSourceOf(SharedIndex index, RowAnnotator annotator = {}) {
    return [index = std::move(index), annotator = std::move(annotator)](RowRange range, Job& job) {
        return readRows(*index, range, kRowSuffixBytes, job, annotator);
    };
}

} // namespace

void InspectPage::load(const QString& title, std::function<SharedIndex(Job&)> work) {
    const Settings settings = Settings::load();
    task_->start(
        title, settings.budget(), settings.threads,
        [work = std::move(work)](Job& job) {
            const SharedIndex index = work(job);
            return OpenedIndex{index, loadSummary(*index)};
        },
        [this](const OpenedIndex& opened) { present(opened); });
}

void InspectPage::open(const std::filesystem::path& folder) {
    folder_ = folder;
    close(tr("Opening %1").arg(displayName(folder)), {});
    load(tr("Comparing the index with its text"),
         [folder](Job& job) { return openShared(folder, job); });
}

void InspectPage::showIndex(SharedIndex index) {
    folder_ = index->folder();
    close(tr("Opening %1").arg(displayName(index->manifest().inputs.front().path)), {});
    load(tr("Opening"), [index = std::move(index)](Job&) { return index; });
}

void InspectPage::verify() {
    load(tr("Verifying"), [folder = folder_](Job& job) {
        VerifyResult result = verifyIndex(folder, job);
        if (!result.index)
            throw Error(ErrorKind::Refused, result.verdict.message, Remedy::Rebuild);
        return std::move(result.index);
    });
}

void InspectPage::addLcpArray() {
    if (index_ && index_->isInPlace())
        return emit folderWanted();
    load(tr("Adding the LCP array"),
         [folder = folder_, scratch = Settings::load().scratch](Job& job) {
             return openShared(addLcp(folder, job, scratch).folder, job);
         });
}

void InspectPage::handOver(const SharedIndex& index) {
    index_ = index;
    annotator_ = nullptr;
    banner_->hide();
    notice_->hide();
    text_->setIndex(index);
    compare_->setIndex(index);
    hits_->setIndex(index);
    repeats_->setIndex(index);
    navigator_->setIndex(index);
}

void InspectPage::close(const QString& title, const QString& detail) {
    for (QWidget* remedy : std::exchange(remedies_, {})) {
        remedy->hide();
        remedy->deleteLater();
    }
    empty_->setText(title, detail);
    faces_->setCurrentWidget(empty_);
    const bool wasOpen = index_ != nullptr;
    handOver(nullptr);
    rows_->setRows({}, {});
    search_->setIndex(nullptr, false);
    if (wasOpen)
        emit indexChanged();
}

void InspectPage::present(const OpenedIndex& opened) {
    const bool sameIndex = index_ != nullptr;
    const Row kept = currentRow();
    const auto& [index, summary] = opened;
    handOver(index);
    folder_ = index->folder();
    const std::uint64_t count = index->suffixArray().size();
    overview_->setRows(count, summary);
    rows_->setRows(
        {.count = count,
         .hasLcp = index->lcp() != nullptr,
         .longestLcp = summary && summary->lcp ? summary->lcp->longest : std::min(count, 999UL),
         .faulty = index->manifest().failedCheck()},
        rowSourceOf(index));
    rows_->jumpTo(kept);
    search_->setIndex(index, index->isFasta() || (summary && holdsOnlyBases(*summary)));
    statistics_->present(*index, summary);
    describeIndex();
    for (QWidget* needsRightArray : std::initializer_list<QWidget*>{hits_, repeats_})
        setPanelVisible(needsRightArray, !index->manifest().failedCheck());
    faces_->setCurrentIndex(1);
    if (!sameIndex) {
        panels_->setCurrentWidget(statistics_);
        panes_->setCurrentWidget(text_);
    }
    if (isVisible())
        rows_->setFocus();
    emit indexChanged();
}

void InspectPage::describeIndex() {
    const Manifest& manifest = index_->manifest();
    name_->setText(displayNames(manifest.inputs.front().path, manifest.inputs.size()));
    name_->setToolTip(
        plainToolTip(displayPath(index_->isInPlace() ? manifest.inputs.front().path : folder_) +
                     "\n" + toQString(describePreparation(manifest.preparation))));
    facts_->setText(index_->isCollection()
                        ? tr("%1 in %2")
                              .arg(sizeText(manifest.n),
                                   quantityText(index_->documents().size(),
                                                index_->isFasta() ? Unit::Record : Unit::Document))
                        : sizeText(manifest.n));

    const Tone tone = manifest.failedCheck() ? Tone::Bad
                      : manifest.verified()  ? Tone::Good
                                             : Tone::Neutral;
    verdictGlyph_->setIcon(toneIcon(tone));
    verdict_->setText(tone == Tone::Bad    ? tr("Failed")
                      : tone == Tone::Good ? tr("Verified")
                                           : tr("Not verified"));
    verdict_->setToolTip(manifest.verdict ? plainToolTip(toQString(manifest.verdict->message))
                                          : QString());
    verify_->setVisible(!index_->isInPlace());
    verify_->setText(tone == Tone::Neutral ? tr("Verify") : tr("Verify again"));

    if (manifest.verdict && !manifest.verdict->ok) {
        banner_->showMessage(Tone::Bad, tr("This array failed its check"),
                             toQString(manifest.verdict->message));
    } else if (!index_->warnings().empty()) {
        banner_->showMessage(Tone::Warning, toQString(index_->warnings().front()));
        banner_->addDismiss();
    } else if (index_->lcp() == nullptr) {
        banner_->showMessage(
            Tone::Neutral, tr("This index has no LCP array"),
            tr("It gives the LCP column, the repeats and most of the statistics."));
        banner_->addButton(tr("Add the LCP array"), [this] { addLcpArray(); });
        banner_->addDismiss();
    }
}

void InspectPage::showFailure(const Failure& failure) {
    std::vector<std::pair<QString, std::function<void()>>> offers;
    if (failure.remedy == Remedy::Rebuild) {
        offers.emplace_back(tr("Rebuild"), [this] { emit rebuildRequested(folder_); });
        // Every other damage is named in full by the message.
        if (failure.problem == IndexProblem::ChangedArray)
            offers.emplace_back(tr("Find the damage"), [this] { verify(); });
    } else if (failure.remedy == Remedy::LocateText) {
        offers.emplace_back(tr("Locate the text…"), [this] { emit textWanted(folder_); });
    } else if (!index_) {
        offers.emplace_back(tr("Try again"), [this] { open(std::filesystem::path(folder_)); });
    }

    if (index_) {
        notice_->showMessage(Tone::Bad, failure.message);
        for (const auto& [text, action] : offers)
            notice_->addButton(text, action);
        return notice_->addDismiss();
    }
    close(tr("%1 cannot be opened").arg(displayName(folder_)), failure.message);
    offers.emplace_back(tr("Open a file…"), [this] { emit openRequested(); });
    for (const auto& [text, action] : offers)
        remedies_.push_back(empty_->addButton(
            text, action, remedies_.empty() ? ButtonStyle::Primary : ButtonStyle::Normal));
}

Row InspectPage::currentRow() const {
    return rows_->rowWindow().current();
}

void InspectPage::selectRow(Row row) {
    navigator_->goToRow(row);
}

void InspectPage::selectPosition(Position position) {
    navigator_->goToPosition(position);
}

void InspectPage::compareRows(Row first, Row second) {
    selectRow(second);
    compare_->pin(first + 1 == second ? std::nullopt : std::optional(first));
    panes_->setCurrentWidget(compare_);
}

void InspectPage::showRowInText(Row row) {
    selectRow(row);
    panes_->setCurrentWidget(text_);
}

void InspectPage::setRowAnnotator(RowAnnotator annotator) {
    annotator_ = std::move(annotator);
    if (index_)
        rows_->setSource(rowSourceOf(index_, annotator_));
}

void InspectPage::setFaultMarks(const std::vector<FaultMark>& marks) {
    overview_->setFaults(marks);
}

} // namespace suffixscope::ui
