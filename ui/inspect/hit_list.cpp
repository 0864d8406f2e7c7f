#include "ui/inspect/hit_list.h"

#include "core/query/passage.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/snippet_list.h"

namespace suffixscope::ui {
namespace {

constexpr int kHitsPerPage = 100;

struct HitPage {
    std::vector<Hit> hits;
    std::vector<Snippet> snippets{};
};

HitPage readHitPage(const Index& index, const Matches& matches, Position from, Job& job) {
    HitPage page{locate(index, matches, from, kHitsPerPage, job)};
    for (const Hit hit : page.hits) {
        job.checkIn();
        Passage passage = readPassage(index, hit.position, 32, 128);
        const std::size_t begin = hit.position - passage.begin;
        page.snippets.push_back({index.isCollection()
                                     ? placeText(passage.document, hit.position)
                                     : Wording::tr("Position %1").arg(countText(hit.position)),
                                 hit.reverse ? Wording::tr("reverse") : "",
                                 std::move(passage.bytes), begin, begin + matches.pattern.length});
    }
    return page;
}

} // namespace

HitList::HitList(Unit unit)
    : unit_(unit),
      hint_(paragraph(tr("The hits of a search are listed here, in the order of the text."))),
      range_(elidedLabel({}, TextStyle::Caption)),
      earlier_(iconButton("left", tr("Previous page"))),
      later_(iconButton("right", tr("Next page"))),
      list_(new SnippetList(unit == Unit::Hit ? tr("List of hits") : tr("List of places"))) {
    QToolButton* copy = iconButton("copy", tr("Copy the list"));
    QToolButton* save = iconButton("save", tr("Save the list…"));
    controls_ = panel(row({space::kS, Grow{range_}, earlier_, later_, copy, save}, 0, space::kXs));
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setMargin(space::kL);
    setLayout(column({controls_, Grow{list_}, Grow{hint_}, space::kS}, 0));
    setFocusProxy(list_);

    connect(earlier_, &QToolButton::clicked, this, [this] { loadPage(page_ - 1); });
    connect(later_, &QToolButton::clicked, this, [this] { loadPage(page_ + 1); });
    connect(copy, &QToolButton::clicked, this, &HitList::copyRequested);
    connect(save, &QToolButton::clicked, this, &HitList::saveRequested);
    connect(list_, &SnippetList::chosen, this, [this](int item) {
        emit hitChosen(hits_[item].position, page_ * kHitsPerPage + item);
    });
    connect(&worker_, &RequestWorker::failed, this, &HitList::failed);
    updateControls();
}

void HitList::setIndex(SharedIndex index) {
    index_ = std::move(index);
    setMatches({});
}

void HitList::setHex(bool hex) {
    list_->setHex(hex);
}

void HitList::setMatches(Matches matches) {
    worker_.drop();
    matches_ = std::move(matches);
    pageStarts_ = {0};
    page_ = 0;
    hits_.clear();
    list_->setSnippets({});
    if (matches_.count > 0)
        loadPage(0);
    updateControls();
}

bool HitList::hasNextPage() const {
    return !hits_.empty() && (page_ + 1) * kHitsPerPage < matches_.count;
}

void HitList::loadPage(std::size_t page, std::optional<int> chosenItem) {
    if (page == pageStarts_.size())
        pageStarts_.push_back(hits_.back().position + 1);
    range_->setText(tr("Locating…"));
    requestQuery(
        worker_,
        [index = index_, matches = matches_, from = pageStarts_[page]](Job& job) {
            return readHitPage(*index, matches, from, job);
        },
        [this, page, chosenItem](HitPage loaded) {
            page_ = page;
            hits_ = std::move(loaded.hits);
            list_->setSnippets(std::move(loaded.snippets));
            updateControls();
            list_->setCurrentRow(chosenItem.value_or(-1));
        });
}

void HitList::step(bool forward) {
    if (matches_.count == 0)
        return;
    const int item = list_->selectedItems().isEmpty() ? (forward ? 0 : -1)
                                                      : list_->currentRow() + (forward ? 1 : -1);
    if (item >= 0 && item < list_->count()) {
        list_->setCurrentRow(-1);
        list_->setCurrentRow(item);
    } else if (forward) {
        loadPage(hasNextPage() ? page_ + 1 : 0, 0);
    } else if (page_ > 0) {
        loadPage(page_ - 1, kHitsPerPage - 1);
    } else {
        loadPage(0, matches_.count > kHitsPerPage ? 0 : matches_.count - 1);
    }
}

void HitList::updateControls() {
    const bool paged = matches_.count > kHitsPerPage;
    hint_->setVisible(matches_.count == 0);
    controls_->setVisible(matches_.count > 0);
    list_->setVisible(matches_.count > 0);
    earlier_->setVisible(paged);
    later_->setVisible(paged);
    earlier_->setEnabled(page_ > 0);
    later_->setEnabled(hasNextPage());
    const std::uint64_t first = page_ * kHitsPerPage;
    if (!hits_.empty())
        range_->setText(paged ? tr("%1–%2 of %3")
                                    .arg(countText(first + 1), countText(first + hits_.size()),
                                         countText(matches_.count))
                              : tr("%1, in text order").arg(quantityText(matches_.count, unit_)));
}

} // namespace suffixscope::ui
