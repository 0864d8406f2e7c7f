#pragma once

#include "core/query/passage.h"
#include "ui/inspect/byte_painter.h"
#include "ui/inspect/query_request.h"
#include "ui/inspect/wheel_steps.h"

#include <QWidget>

namespace suffixscope::ui {

/// The text around a position, wrapped, within one document. It scrolls as far as that goes, and
/// holds only a few screens of it.
class TextView : public QWidget {
    Q_OBJECT
public:
    TextView();

    void setIndex(SharedIndex index);
    void setHex(bool hex);
    /// Marks `length` bytes from the position on, as a hit or else as shared with the row above.
    void showPosition(Position position, std::uint64_t length, bool hit);
    void clear();
    /// Empty where the byte is not in view.
    QRect areaOf(Position position) const;
    QSize minimumSizeHint() const override { return {200, 48}; }

signals:
    /// `stepping` is by a key, from the position before.
    void positionChosen(suffixscope::Position position, bool stepping);
    void failed(const suffixscope::ui::Failure& failure);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    using Line = std::span<const ByteCell>;

    /// Reads around a position, and puts it this many lines below the top.
    void load(Position position, int linesAbove);
    void wrap();
    void scrollBy(int lines);
    int lineOf(Position position) const;
    int linesInView() const;
    int columns() const;
    int gutter() const;
    std::optional<Position> positionAt(int line, qreal x) const;

    SharedIndex index_;
    bool hex_ = false;
    BytePainter bytes_{false};
    std::optional<Position> position_;
    std::uint64_t markedLength_ = 0;
    bool hit_ = false;
    Passage passage_;
    std::vector<ByteCell> cells_;
    std::vector<Line> lines_;
    int topLine_ = 0;
    WheelSteps wheel_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
