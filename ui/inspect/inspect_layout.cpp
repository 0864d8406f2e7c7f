// The Inspect page's parts, and how they drive each other.
#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/inspect/commands.h"
#include "ui/inspect/compare_pane.h"
#include "ui/inspect/hit_list.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/navigator.h"
#include "ui/inspect/overview_strip.h"
#include "ui/inspect/repeats_panel.h"
#include "ui/inspect/row_view.h"
#include "ui/inspect/search_bar.h"
#include "ui/inspect/statistics_panel.h"
#include "ui/inspect/task_bar.h"
#include "ui/inspect/text_pane.h"

#include <QApplication>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>

namespace suffixscope::ui {
namespace {

/// The second part keeps its size when the window's changes.
QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int secondSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(space::kS);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, secondSize});
    return splitter;
}

QFrame* cardAround(QWidget* content) {
    return card(column({content}), {}, 2);
}

} // namespace

InspectPage::InspectPage()
    : faces_(new QStackedLayout), empty_(new EmptyState("inspect", {}, {})), task_(new TaskBar),
      saving_(new TaskBar), copying_(new TaskBar) {
    faces_->addWidget(empty_);
    faces_->addWidget(buildContent());
    setLayout(column({Grow{faces_}, task_, saving_, copying_}, 0));
    connectParts();
    addCommands();
    close(tr("No index is open"),
          tr("Drop a file to index it, or open an index that you built before."));
    remedies_ = {empty_->addButton(tr("Open a file…"), [this] { emit openRequested(); })};
}

QWidget* InspectPage::buildContent() {
    name_ = elidedLabel({}, TextStyle::Heading);
    facts_ = label({}, TextStyle::Muted);
    verdictGlyph_ = new IconView({}, 16);
    verdict_ = label();
    toolbar_ = row({}, space::kXs);
    banner_ = new Banner;
    notice_ = new Banner;
    search_ = new SearchBar;
    overview_ = new OverviewStrip;
    rows_ = new RowView;
    navigator_ = new Navigator(rows_);

    panes_ = new QTabWidget;
    panes_->addTab(text_ = new TextPane, tr("Text"));
    panes_->addTab(compare_ = new ComparePane, tr("Compare"));
    panels_ = new QTabWidget;
    panels_->addTab(statistics_ = new StatisticsPanel, tr("Statistics"));
    panels_->addTab(hits_ = new HitList(Unit::Hit), tr("Hits"));
    panels_->addTab(repeats_ = new RepeatsPanel, tr("Repeats"));
    panels_->setUsesScrollButtons(false);

    QFrame* overview = card(column({overview_}), {}, space::kS);
    QSplitter* body =
        split(Qt::Horizontal, split(Qt::Vertical, cardAround(rows_), cardAround(panes_), 186),
              cardAround(panels_), 296);
    QWidget* content = panel(column(
        {row({name_, space::kXs, facts_, space::kXs, verdictGlyph_, verdict_, Stretch{}, toolbar_},
             space::kXs + 2),
         banner_, row({Grow{search_}, space::kS, navigator_}), overview, Grow{body}, notice_},
        space::kS, space::kM));
    setFocusProxy(rows_);
    return content;
}

void InspectPage::connectParts() {
    using Series = Navigator::Series;
    const auto report = [this](const Failure& failure) { showFailure(failure); };
    connect(rows_, &RowView::failed, this, report);
    connect(navigator_, &Navigator::failed, this, report);
    connect(search_, &SearchBar::failed, this, report);
    connect(&text_->view(), &TextView::failed, this, report);
    connect(compare_, &ComparePane::failed, this, report);
    for (TaskBar* bar : {task_, saving_, copying_})
        connect(&bar->runner(), &JobRunner::failed, this, report);
    connect(&task_->runner(), &JobRunner::cancelled, this, [this] {
        if (!index_ && !folder_.empty())
            showFailure({tr("It was cancelled.")});
    });

    connect(rows_, &RowView::scrolled, this,
            [this] { overview_->setVisibleRows(rows_->rowWindow().visible(), currentRow()); });
    connect(rows_, &RowView::currentChanged, this, [this](const SuffixRow& current) {
        text_->showRow(current, hitLength(rows_->matches(), current));
        compare_->setCurrentRow(current.row);
        emit currentRowChanged(current.row);
    });
    connect(rows_, &RowView::compareRequested, this, &InspectPage::compareRows);
    connect(overview_, &OverviewStrip::jumpRequested, this, [this](Row target, bool dragging) {
        if (!dragging)
            navigator_->endSeries();
        navigator_->goToRow(target, Series::Overview);
    });
    connect(&text_->view(), &TextView::positionChosen, this,
            [this](Position position, bool stepping) {
                if (!stepping)
                    navigator_->endSeries();
                navigator_->goToPosition(position, Series::Text);
            });
    connect(compare_, &ComparePane::rowChosen, this, &InspectPage::selectRow);
    connect(statistics_, &StatisticsPanel::rowChosen, this, &InspectPage::selectRow);
    connect(statistics_, &StatisticsPanel::checkRequested, this, &InspectPage::verify);
    connect(statistics_, &StatisticsPanel::lcpRequested, this, &InspectPage::addLcpArray);
    connect(repeats_, &RepeatsPanel::lcpRequested, this, &InspectPage::addLcpArray);

    connect(search_, &SearchBar::found, this, [this](const Matches& matches) {
        hits_->setMatches(matches);
        markMatches(matches);
        if (matches.count > 0)
            panels_->setCurrentWidget(hits_);
        if (!matches.ranges.empty())
            navigator_->goToRow(matches.ranges.front().rows.begin, Series::Search);
        else if (index_)
            rows_->announceAgain();
    });
    connect(search_, &SearchBar::stepRequested, hits_, &HitList::step);
    connect(hits_, &HitList::hitChosen, search_,
            [this](Position, std::uint64_t ordinal) { search_->showOrdinal(ordinal); });
    connect(repeats_, &RepeatsPanel::repeatChosen, this, [this](const Matches& places) {
        markMatches(places);
        selectRow(places.ranges.front().rows.begin);
    });
    for (HitList* list : {hits_, &repeats_->places()}) {
        connect(list, &HitList::failed, this, report);
        connect(list, &HitList::copyRequested, this, [this, list] { copyHits(*list); });
        connect(list, &HitList::saveRequested, this, [this, list] { saveHits(*list); });
        connect(list, &HitList::hitChosen, this, [this, list](Position position) {
            markMatches(list->matches());
            selectPosition(position);
        });
    }
}

void InspectPage::markMatches(const Matches& matches) {
    std::vector<RowRange> marks;
    marks.reserve(matches.ranges.size());
    for (const MatchRange& range : matches.ranges)
        marks.push_back(range.rows);
    overview_->setHits(std::move(marks));
    rows_->setMatches(matches);
}

void InspectPage::addCommands() {
    QWidget* content = faces_->widget(1);
    const auto control = [](Qt::Key key) { return QKeySequence(Qt::CTRL | key); };
    verify_ = addCommand(content, tr("Verify"), {}, [this] { verify(); });
    addToolbarAction(verify_);
    QAction* hex =
        addCommand(content, tr("Show bytes in hex"), control(Qt::Key_H), [this](bool on) {
            rows_->setHex(on);
            text_->view().setHex(on);
            compare_->setHex(on);
            hits_->setHex(on);
            repeats_->setHex(on);
        });
    sidePanel_ = addCommand(content, tr("Side panel"), control(Qt::Key_B),
                            [this](bool on) { panels_->parentWidget()->setVisible(on); });
    toolbar_->addWidget(toggleButton(hex, tr("Hex")));
    toolbar_->addWidget(toggleButton(sidePanel_, tr("Panel")));
    sidePanel_->setChecked(true);

    addCommand(content, tr("Rows"), Qt::Key_F6,
               [this] { rows_->setFocus(Qt::ShortcutFocusReason); });
    addCommand(content, tr("Text"), control(Qt::Key_T), [this] {
        panes_->setCurrentWidget(text_);
        text_->setFocus(Qt::ShortcutFocusReason);
    });
    for (const auto& [title, key, part] :
         {std::tuple<QString, Qt::Key, QWidget*>{tr("Repeats"), Qt::Key_R, repeats_},
          {tr("Statistics"), Qt::Key_I, statistics_}})
        addCommand(content, title, control(key), [this, shown = part] {
            showPanel(shown);
            panels_->setFocus(Qt::ShortcutFocusReason);
        });

    // These make up the menu of the rows.
    addCommand(rows_, tr("Copy the rows"), QKeySequence::Copy, [this] {
        copyRows();
    })->setShortcutContext(Qt::WidgetShortcut);
    addCommand(rows_, tr("Save the rows…"), QKeySequence::Save, [this] { saveRows(); });
    addCommand(rows_, tr("Compare other rows with this one"), control(Qt::Key_D), [this] {
        compare_->pin(currentRow());
        panes_->setCurrentWidget(compare_);
    });
}

void InspectPage::addPanel(QWidget* content, const QString& title) {
    panels_->addTab(content, withoutMnemonic(title));
}

void InspectPage::setPanelVisible(QWidget* content, bool visible) {
    panels_->setTabVisible(panels_->indexOf(content), visible);
}

void InspectPage::showPanel(QWidget* content) {
    if (!sidePanel_->isChecked())
        sidePanel_->trigger();
    setPanelVisible(content, true);
    panels_->setCurrentWidget(content);
}

void InspectPage::addToolbarAction(QAction* action) {
    auto* made = new QToolButton;
    made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    made->setAutoRaise(true);
    made->setDefaultAction(action);
    made->setPopupMode(QToolButton::InstantPopup);
    faces_->widget(1)->addAction(action);
    toolbar_->insertWidget(0, made);
    connect(action, &QAction::visibleChanged, made,
            [made, action] { made->setVisible(action->isVisible()); });
}

} // namespace suffixscope::ui
