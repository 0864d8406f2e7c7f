#pragma once

#include "ui/inspect/overview_scale.h"

#include <QWidget>

namespace suffixscope::ui {

/// All rows at once, first on the left: LCP, first bytes, hits, faults, and the rows in view.
class OverviewStrip : public QWidget {
    Q_OBJECT
public:
    OverviewStrip();

    /// Drops the marks.
    void setRows(std::uint64_t count, std::optional<Summary> summary);
    void setVisibleRows(RowRange visible, Row current);
    void setHits(std::vector<RowRange> hits);
    void setFaults(const std::vector<FaultMark>& faults);

signals:
    /// `dragging` continues the jump before it.
    void jumpRequested(suffixscope::Row row, bool dragging);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    OverviewScale scale() const { return {count_, width()}; }
    void paintProfile(QPainter& painter, const QRect& area, const LcpSummary& lcp) const;
    void paintBuckets(QPainter& painter, const QRect& area, const Summary& summary) const;
    QString describe(int x) const;

    std::uint64_t count_ = 0;
    std::optional<Summary> summary_;
    RowRange visible_;
    Row current_ = 0;
    std::vector<RowRange> hits_;
    std::vector<RowRange> faults_;
    std::vector<double> faultHeights_; ///< as shares of the strip's
};

} // namespace suffixscope::ui
