#include "ui/findings/findings_panel.h"

#include "core/pipeline/diagnosis_report.h"
#include "core/query/reading.h"
#include "ui/findings/finding_detail.h"
#include "ui/inspect/commands.h"
#include "ui/inspect/snippet_list.h"

namespace suffixscope::ui {
namespace {

constexpr std::uint64_t kFindingsPerPage = 100;

struct FindingsPage {
    std::uint64_t number; ///< of the finding that was asked for
    FindingCounts counts;
    std::vector<Finding> findings;
    std::vector<Snippet> snippets{};
};

FindingsPage readFindingsPage(const Index& index, const FindingList& list, std::uint64_t number) {
    FindingsPage page{number, list.counts(),
                      list.page(number - number % kFindingsPerPage, kFindingsPerPage)};
    for (const Finding& finding : page.findings)
        page.snippets.push_back({toQString(findingTitle(finding.kind)),
                                 FindingsPanel::tr("row %1").arg(countText(finding.row)),
                                 finding.position ? readText(index, *finding.position, 96)
                                                  : formatEntry(finding.found.value_or(0))});
    return page;
}

} // namespace

FindingsPanel::FindingsPanel()
    : ordinal_(elidedLabel({}, TextStyle::Strong)), counts_(paragraph({}, TextStyle::Caption)),
      next_(addCommand(this, tr("Next finding"), Qt::Key_F8, [this] { step(true); })),
      previous_(addCommand(this, tr("Previous finding"), Qt::SHIFT | Qt::Key_F8,
                           [this] { step(false); })),
      detail_(new FindingDetail), list_(new SnippetList(tr("List of findings"))) {
    detail_->layout()->setContentsMargins(space::kM, 0, space::kM, space::kS);
    counts_->setContentsMargins(space::kM, space::kXs, space::kM, space::kS);
    setLayout(column({row({space::kS, Grow{ordinal_}, commandButton(previous_, "up"),
                           commandButton(next_, "down")},
                          0, space::kXs),
                      detail_, Grow{list_}, counts_},
                     0));
    setFocusProxy(list_);
    connect(list_, &SnippetList::chosen, this,
            [this](int item) { select(pageStart_ + item, true); });
    connect(&worker_, &RequestWorker::failed, this, &FindingsPanel::failed);
}

void FindingsPanel::setIndex(SharedIndex index) {
    worker_.drop();
    index_ = index && index->file(kFindingsFile) != nullptr ? std::move(index) : nullptr;
    count_ = wanted_ = 0;
    page_.clear();
    list_->setSnippets({});
    next_->setEnabled(false);
    previous_->setEnabled(false);
    load([](const FindingList&) { return 0; }, true);
}

const Finding* FindingsPanel::current() const {
    return page_.empty() ? nullptr : &page_[current_ - pageStart_];
}

void FindingsPanel::follow(Row row) {
    // A missing position can belong below the last row, which then stands in for it.
    if (current() == nullptr || worker_.busy() ||
        std::min(current()->row, index_->suffixArray().size() - 1) == row)
        return;
    load(
        [row](const FindingList& list) {
            const std::uint64_t number = list.countAbove(row);
            return list.countAbove(row + 1) > number ? std::optional(number) : std::nullopt;
        },
        false);
}

void FindingsPanel::step(bool forward) {
    wanted_ = (wanted_ + (forward ? 1 : count_ - 1)) % count_;
    if (wanted_ - pageStart_ < page_.size())
        select(wanted_, true);
    else
        load([number = wanted_](const FindingList&) { return number; }, true);
}

void FindingsPanel::load(Locator locate, bool announce) {
    if (!index_)
        return;
    worker_.request(
        [index = index_, locate = std::move(locate)]() -> std::optional<FindingsPage> {
            const std::optional<FindingList> list = findingsOf(*index);
            const auto number = list && list->size() > 0 ? locate(*list) : std::nullopt;
            if (!list || !number)
                return {};
            return readFindingsPage(*index, *list, *number);
        },
        [this, announce](std::optional<FindingsPage> page) {
            if (!page)
                return;
            count_ = page->counts.total();
            // Without a cause, the verdict gives the counts.
            counts_->setVisible(!index_->manifest().verdict.value_or(Verdict()).cause.empty());
            counts_->setText(tr("In all: %1.").arg(toQString(page->counts.describe())));
            pageStart_ = page->number - page->number % kFindingsPerPage;
            page_ = std::move(page->findings);
            list_->setSnippets(std::move(page->snippets));
            select(page->number, announce);
        });
}

void FindingsPanel::select(std::uint64_t number, bool announce) {
    worker_.drop();
    wanted_ = current_ = number;
    const Finding finding = page_[number - pageStart_];
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(static_cast<int>(number - pageStart_));
    ordinal_->setText(
        tr("%1 of %2: %3")
            .arg(countText(number + 1), countText(count_), toQString(findingTitle(finding.kind))));
    detail_->present(finding, index_->size());
    next_->setEnabled(true);
    previous_->setEnabled(true);
    if (announce)
        emit chosen(finding);
}

} // namespace suffixscope::ui
