#pragma once

#include "core/job/snapshot.h"

#include <QWidget>

namespace suffixscope::ui {

/// The chunks in text order, each in its stage's colour and filled to its share of tied suffixes.
class ChunkMap : public QWidget {
    Q_OBJECT
public:
    ChunkMap();

    /// There are fewer cells than `chunks` where each stands for several.
    void setCells(const std::vector<ChunkCell>& cells, std::uint64_t chunks);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Grid {
        int columns;
        double width;
        double height;
    };

    static QString stateName(ChunkState state);
    Grid grid() const;
    QString describe(std::size_t cell) const;
    static void paintCell(QPainter& painter, const QRectF& area, const ChunkCell& cell);
    void paintLegend(QPainter& painter) const;

    std::vector<ChunkCell> cells_;
    std::uint64_t chunks_ = 0;
};

} // namespace suffixscope::ui
