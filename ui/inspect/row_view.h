#pragma once

#include "ui/inspect/query_request.h"
#include "ui/inspect/row_painter.h"
#include "ui/inspect/row_window.h"
#include "ui/inspect/wheel_steps.h"

#include <QWidget>

class QScrollBar;

namespace suffixscope::ui {

/// How much of each suffix the view can show, scrolled all the way.
inline constexpr std::size_t kRowSuffixBytes = 1024;

/// Reads rows, on a worker's thread.
using RowSource = std::function<std::vector<SuffixRow>(RowRange, Job&)>;

/// The table of rows. It holds three screens of them, whatever their number.
class RowView : public QWidget {
    Q_OBJECT
public:
    RowView();

    /// Starts afresh, at the first row.
    void setRows(RowStyle style, RowSource source);
    /// The same rows, read another way.
    void setSource(RowSource source);
    void setHex(bool hex);
    void setMatches(const Matches& matches);
    const Matches& matches() const { return style_.matches; }
    void jumpTo(Row row);
    /// Makes currentChanged() come once more.
    void announceAgain();

    const RowWindow& rowWindow() const { return window_; }
    /// Null while it is not loaded.
    const SuffixRow* rowAt(Row row) const;
    QSize minimumSizeHint() const override;

signals:
    /// The rows in view have changed.
    void scrolled();
    /// Another row is current, and has been read.
    void currentChanged(const suffixscope::SuffixRow& row);
    void compareRequested(suffixscope::Row first, suffixscope::Row second);
    void failed(const suffixscope::ui::Failure& failure);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    void fetch();
    void stepSlider(int action);
    void scrollSideways(int bytes);
    Row rowAtHeight(int y) const;
    RowPainter rowPainter() const;

    RowStyle style_;
    RowSource source_;
    RowWindow window_;
    RowRange requested_;
    std::vector<SuffixRow> loaded_;
    std::optional<Row> announced_;
    WheelSteps wheel_;
    WheelSteps sidewaysWheel_;
    QScrollBar* slider_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
