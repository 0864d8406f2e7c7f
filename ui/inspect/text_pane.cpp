#include "ui/inspect/text_pane.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/wording.h"

namespace suffixscope::ui {

TextPane::TextPane() : place_(elidedLabel({}, TextStyle::Muted)), view_(new TextView) {
    setLayout(
        column({space::kS,
                row({space::kM, Grow{place_},
                     label(tr("Click a byte to reach its row"), TextStyle::Caption), space::kM}),
                Grow{view_}, space::kXs},
               0));
    setFocusProxy(view_);
    connect(&worker_, &RequestWorker::failed, view_, &TextView::failed);
}

void TextPane::setIndex(const SharedIndex& index) {
    worker_.drop();
    index_ = index;
    lines_ = index ? std::make_shared<LineCounter>(*index) : nullptr;
    view_->setIndex(index);
    place_->clear();
}

void TextPane::showRow(const SuffixRow& row, std::uint64_t hitLength) {
    worker_.drop();
    const QString position = tr("Position %1").arg(countText(row.position));
    if (row.verdict == RowVerdict::OutOfRange) {
        place_->setText(tr("%1 is past the end of the text.").arg(position));
        return view_->clear();
    }
    const std::uint64_t shared =
        row.lcp && !isFault(row.verdict) ? *row.lcp : row.shared.value_or(0);
    view_->showPosition(row.position, hitLength > 0 ? hitLength : shared, hitLength > 0);
    place_->setText(row.document ? placeText(*row.document, row.position) : position);
    if (!row.document)
        requestQuery(
            worker_,
            [index = index_, lines = lines_, at = row.position](Job& job) {
                return lines->at(at, job);
            },
            [this, position](LineAndColumn place) {
                place_->setText(tr("%1 · line %2, column %3")
                                    .arg(position, countText(place.line), countText(place.column)));
            });
}

} // namespace suffixscope::ui
