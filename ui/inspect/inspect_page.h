#pragma once

#include "core/query/table_writer.h"
#include "ui/common/theme.h"
#include "ui/inspect/overview_scale.h"
#include "ui/inspect/wording.h"
#include "ui/workers/failure.h"

#include <QWidget>

#include <filesystem>

class QHBoxLayout;
class QLabel;
class QStackedLayout;
class QTabWidget;

namespace suffixscope::ui {

class Banner;
class ComparePane;
class EmptyState;
class HitList;
class IconView;
class Navigator;
class OverviewStrip;
class RepeatsPanel;
class RowView;
class SearchBar;
class StatisticsPanel;
class TaskBar;
class TextPane;
struct OpenedIndex;

/// The rows of one index, with its text, search, repeats and statistics.
class InspectPage : public QWidget {
    Q_OBJECT
public:
    InspectPage();

    /// Opens the index in the background; a failure shows on the page, with its remedy.
    void open(const std::filesystem::path& folder);
    /// Shows an index that is open already.
    void showIndex(std::shared_ptr<const Index> index);
    /// Null while none is shown.
    const std::shared_ptr<const Index>& index() const { return index_; }

    Row currentRow() const;
    /// These three are steps in the history.
    void selectRow(Row row);
    void selectPosition(Position position);
    /// Selects the second row, and shows the two aligned at their first difference.
    void compareRows(Row first, Row second);
    void showRowInText(Row row);

    // For what is built on top of the page. The annotator, the marks and the banner are reset
    // for each index, before indexChanged().
    /// Adds a tab beside the rows, and takes the widget.
    void addPanel(QWidget* content, const QString& title);
    void setPanelVisible(QWidget* content, bool visible);
    void showPanel(QWidget* content);
    /// Adds a button to the page's heading. Its shortcut works on the whole page.
    void addToolbarAction(QAction* action);
    /// It is called on workers' threads, perhaps on two at once.
    void setRowAnnotator(RowAnnotator annotator);
    /// Rows to mark as faulty on the overview strip; a few thousand at most.
    void setFaultMarks(const std::vector<FaultMark>& marks);
    /// Above the rows. For an array that failed its check, it holds the verdict at first.
    Banner& banner() const { return *banner_; }

signals:
    /// Also when the index is closed, and index() is null.
    void indexChanged();
    void currentRowChanged(suffixscope::Row row);
    void rebuildRequested(const std::filesystem::path& folder);
    void textWanted(const std::filesystem::path& folder);
    void openRequested();
    /// Something was asked of arrays in place that needs an index folder.
    void folderWanted();

private:
    // inspect_layout.cpp
    QWidget* buildContent();
    void connectParts();
    void addCommands();
    void markMatches(const Matches& matches);

    // inspect_page.cpp
    void load(const QString& title, std::function<std::shared_ptr<const Index>(Job&)> work);
    void handOver(const std::shared_ptr<const Index>& index);
    void close(const QString& title, const QString& detail);
    void present(const OpenedIndex& opened);
    void describeIndex();
    void showFailure(const Failure& failure);
    void verify();
    void addLcpArray();

    // inspect_tables.cpp
    using TableSource = std::function<void(TableFormat, Job&, const ByteSink&)>;
    void copyRows();
    void saveRows();
    void copyHits(const HitList& list);
    void saveHits(const HitList& list);
    void copyTable(Unit unit, std::uint64_t count, TableSource table);
    void saveTable(Unit unit, std::uint64_t count, TableSource table);
    void notify(Tone tone, const QString& sentence);

    std::filesystem::path folder_;
    std::shared_ptr<const Index> index_;
    RowAnnotator annotator_;

    QStackedLayout* faces_;
    EmptyState* empty_;
    std::vector<QWidget*> remedies_;
    TaskBar* task_;
    TaskBar* saving_;
    TaskBar* copying_; ///< apart, since new work ends the work before it
    QLabel* name_;
    QLabel* facts_;
    IconView* verdictGlyph_;
    QLabel* verdict_;
    QHBoxLayout* toolbar_;
    QAction* verify_;
    Banner* banner_;
    Banner* notice_;
    Navigator* navigator_;
    SearchBar* search_;
    OverviewStrip* overview_;
    RowView* rows_;
    QTabWidget* panes_;
    TextPane* text_;
    ComparePane* compare_;
    QTabWidget* panels_;
    HitList* hits_;
    RepeatsPanel* repeats_;
    StatisticsPanel* statistics_;
    QAction* sidePanel_;
};

} // namespace suffixscope::ui
