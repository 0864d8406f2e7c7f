#include "ui/inspect/navigator.h"

#include "core/query/compare.h"
#include "ui/inspect/commands.h"
#include "ui/inspect/number_field.h"
#include "ui/inspect/row_view.h"

#include <QComboBox>

namespace suffixscope::ui {
namespace {

constexpr std::size_t kHistoryLength = 200;
enum TargetKind { RowTarget, PositionTarget };

} // namespace

Navigator::Navigator(RowView* rows)
    : rows_(rows), kind_(new QComboBox), target_(new NumberField(tr("Go to"))) {
    back_ =
        addCommand(this, tr("Back"), Qt::ALT | Qt::Key_Left, [this] { travel(past_, future_); });
    forward_ = addCommand(this, tr("Forward"), Qt::ALT | Qt::Key_Right,
                          [this] { travel(future_, past_); });
    const auto prompt = [this](const QString& text, QKeyCombination keys, TargetKind kind) {
        addCommand(this, text, keys, [this, kind] {
            kind_->setCurrentIndex(kind);
            target_->setFocus(Qt::ShortcutFocusReason);
            target_->selectAll();
        });
    };
    prompt(tr("Go to row"), Qt::CTRL | Qt::Key_G, RowTarget);
    prompt(tr("Go to position"), Qt::CTRL | Qt::Key_L, PositionTarget);
    kind_->addItems({tr("Row"), tr("Position")});
    kind_->setAccessibleName(tr("Go to row or position"));
    target_->setPlaceholderText(tr("Go to…"));
    setLayout(row(
        {kind_, 2, target_, 2, commandButton(back_, "back"), commandButton(forward_, "forward")},
        2));

    connect(kind_, &QComboBox::currentIndexChanged, this, &Navigator::updateControls);
    connect(target_, &NumberField::entered, this, [this](std::uint64_t number) {
        kind_->currentIndex() == RowTarget ? goToRow(number) : goToPosition(number);
        rows_->setFocus();
    });
    connect(&worker_, &RequestWorker::failed, this, &Navigator::failed);
}

void Navigator::setIndex(SharedIndex index) {
    worker_.drop();
    index_ = std::move(index);
    past_.clear();
    future_.clear();
    target_->clear();
    endSeries();
    updateControls();
}

void Navigator::goToRow(Row row, Series series) {
    worker_.drop();
    const Row left = rows_->rowWindow().current();
    rows_->jumpTo(row);
    if (rows_->rowWindow().current() == left)
        return;
    if (series == Series::None || series != series_)
        past_.push_back(left);
    if (past_.size() > kHistoryLength)
        past_.pop_front();
    future_.clear();
    series_ = series;
    updateControls();
}

void Navigator::goToPosition(Position position, Series series) {
    if (!index_)
        return;
    requestQuery(
        worker_,
        [index = index_, position](Job& job) { return rowOfPosition(*index, position, job); },
        [this, position, series](std::optional<Row> row) {
            if (row)
                goToRow(*row, series);
            else
                emit failed(
                    {tr("No row of this array holds position %1.").arg(countText(position))});
        });
}

void Navigator::travel(std::deque<Row>& from, std::deque<Row>& to) {
    worker_.drop();
    to.push_back(rows_->rowWindow().current());
    rows_->jumpTo(from.back());
    from.pop_back();
    endSeries();
    updateControls();
}

void Navigator::updateControls() {
    back_->setEnabled(!past_.empty());
    forward_->setEnabled(!future_.empty());
    const std::uint64_t count = !index_                              ? 0
                                : kind_->currentIndex() == RowTarget ? index_->suffixArray().size()
                                                                     : index_->size();
    target_->setEnabled(count > 0);
    target_->setRange(0, count - (count > 0));
}

} // namespace suffixscope::ui
