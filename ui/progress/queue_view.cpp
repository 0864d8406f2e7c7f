#include "ui/progress/queue_view.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QListWidget>

namespace suffixscope::ui {

QueueView::QueueView() : summary_(label({}, TextStyle::Caption)), list_(new QListWidget) {
    list_->setAccessibleName(tr("Queue"));
    list_->setUniformItemSizes(true);
    list_->setIconSize({space::kL, space::kL});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(fontMetrics().height() * 5);
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& entry) {
        const QueuedBuild build = builds_[entry.row()];
        if (build.state > QueuedBuild::State::Current)
            emit activated(build);
    });
    QPushButton* remove = button(tr("Remove"));
    QPushButton* removeAll = button(tr("Remove all"));
    remove->setEnabled(false);
    connect(list_, &QListWidget::currentRowChanged, remove,
            [this, remove](int entry) { remove->setEnabled(entry >= static_cast<int>(next_)); });
    connect(remove, &QPushButton::clicked, this, [this] { removeWaiting(false); });
    connect(removeAll, &QPushButton::clicked, this, [this] { removeWaiting(true); });
    buttons_ = panel(column({remove, removeAll, Stretch{}}, space::kXs));

    setLayout(
        column({card(row({column({label(tr("Queue"), TextStyle::Strong), summary_, Stretch{}}, 2),
                          Grow{list_}, buttons_},
                         space::kXl),
                     {}, space::kM)}));
    layout()->setContentsMargins(space::kXl, space::kXs, space::kXl, space::kL);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void QueueView::add(const std::vector<BuildRequest>& requests, BuildStart start) {
    for (const BuildRequest& request : requests) {
        builds_.push_back({request, start});
        list_->addItem(QString());
        showEntry(builds_.size() - 1, tr("waiting"));
    }
    showSummary();
}

void QueueView::clear() {
    builds_.clear();
    list_->clear();
    next_ = 0;
    showSummary();
}

QueuedBuild QueueView::takeNext() {
    ++next_;
    mark(QueuedBuild::State::Current);
    list_->setCurrentRow(-1);
    list_->scrollToItem(list_->item(static_cast<int>(next_) - 1), QListWidget::PositionAtCenter);
    return builds_[next_ - 1];
}

void QueueView::mark(QueuedBuild::State state, const QString& remark,
                     const std::filesystem::path& index) {
    builds_[next_ - 1].state = state;
    builds_[next_ - 1].index = index;
    showEntry(next_ - 1, remark);
    showSummary();
    // Once all have ended, the first failure is what the person needs to see.
    const auto failed = std::ranges::find(builds_, QueuedBuild::State::Failed, &QueuedBuild::state);
    if (!hasWaiting() && state != QueuedBuild::State::Current && failed != builds_.end())
        list_->scrollToItem(list_->item(static_cast<int>(failed - builds_.begin())));
}

int QueueView::count(QueuedBuild::State state) const {
    return static_cast<int>(std::ranges::count(builds_, state, &QueuedBuild::state));
}

void QueueView::removeWaiting(bool all) {
    const int chosen = list_->currentRow();
    for (int entry = list_->count() - 1; entry >= static_cast<int>(next_); --entry)
        if (all || entry == chosen) {
            builds_.erase(builds_.begin() + entry);
            delete list_->takeItem(entry);
        }
    showSummary();
}

void QueueView::showEntry(std::size_t index, const QString& remark) {
    const QueuedBuild& build = builds_[index];
    QListWidgetItem* item = list_->item(static_cast<int>(index));
    item->setIcon(std::array{icon("clock"), icon("play", &Colors::accentInk), toneIcon(Tone::Good),
                             toneIcon(Tone::Bad), icon("stop")}
                      .at(static_cast<std::size_t>(build.state)));
    item->setText(requestTitle(build.request) + (remark.isEmpty() ? "" : "  ·  " + remark));
    item->setToolTip(plainToolTip(displayPath(build.request.inputs.front()) + '\n' + remark));
}

void QueueView::showSummary() {
    QStringList lines;
    if (hasWaiting())
        lines << tr("%1 waiting").arg(countText(builds_.size() - next_));
    if (const int verified = count(QueuedBuild::State::Verified))
        lines << tr("%1 verified").arg(countText(verified));
    if (const int failed = count(QueuedBuild::State::Failed))
        lines << tr("%1 failed").arg(countText(failed));
    summary_->setText(lines.join('\n'));
    buttons_->setVisible(hasWaiting());
    setVisible(builds_.size() > 1);
}

} // namespace suffixscope::ui
