#pragma once

#include "core/job/snapshot.h"
#include "ui/charts/history.h"

#include <QWidget>

namespace suffixscope::ui {

/// A measured figure over time, with its current value and its peak.
class GaugeChart : public QWidget {
    Q_OBJECT
public:
    using Format = QString (*)(std::uint64_t);

    /// `color` is an index into the theme's data colours.
    GaugeChart(const QString& title, Format format, std::size_t color);

    void clear();
    /// Records a sample. Nothing is repainted before refresh().
    void add(double seconds, Gauge gauge);
    /// A dashed line, drawn once the figure comes near it.
    void setLimit(std::uint64_t limit, const QString& name);
    /// A labelled band that the figure and its limit stand on.
    void setBase(std::uint64_t base, const QString& name);
    /// An ended run leads with its peak.
    void refresh(bool ended);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPlot(QPainter& painter, const QRectF& plot) const;

    Format format_;
    std::size_t color_;
    History history_;
    Gauge gauge_;
    bool ended_ = false;
    std::uint64_t limit_ = 0;
    std::uint64_t base_ = 0;
    QString limitText_;
    QString baseText_;
};

} // namespace suffixscope::ui
