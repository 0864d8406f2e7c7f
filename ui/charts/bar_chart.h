#pragma once

#include <QWidget>

#include <vector>

namespace suffixscope::ui {

/// Counts side by side. The bar under the mouse, or the one that the arrow keys reach, is spelled
/// out below the chart.
class BarChart : public QWidget {
    Q_OBJECT
public:
    struct Bar {
        std::uint64_t count = 0;
        QString tick; ///< on the axis, where there is room
        QString description;
    };

    explicit BarChart(const QString& name);
    void setBars(std::vector<Bar> bars);

signals:
    /// By a click, or by Enter.
    void chosen(std::size_t bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(std::ptrdiff_t bar);

    std::vector<Bar> bars_;
    std::size_t current_ = 0;
};

} // namespace suffixscope::ui
