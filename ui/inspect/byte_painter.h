#pragma once

#include "core/base/types.h"

#include <QColor>
#include <QFontMetricsF>

#include <vector>

class QPainter;

namespace suffixscope::ui {

/// A character, or a byte that is none, on a grid of equal columns.
struct ByteCell {
    enum class Kind { Ascii, Letter, Symbol, Code };

    std::uint64_t offset = 0;
    unsigned bytes = 1;
    int columns = 1;
    Kind kind = Kind::Ascii;
    QString text;

    bool holds(std::uint64_t byte) const { return byte >= offset && byte < offset + bytes; }
};

/// Colours the cells that hold any of bytes [begin, end). A later one lies over an earlier.
struct Highlight {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    QColor fill;
};

// The same meaning has the same colour in every pane.
QColor sharedFill();
QColor decidingFill();
QColor hitFill();

/// Draws bytes as text or as hex. Every character keeps its own cell, left to right, so that rows
/// line up byte for byte; half a character shows as its code.
class BytePainter {
public:
    explicit BytePainter(bool hex);

    qreal columnWidth() const { return columnWidth_; }
    int lineHeight() const;
    /// `offset` is that of the first byte. Stops after `mostColumns`.
    std::vector<ByteCell> cells(std::string_view bytes, std::uint64_t offset = 0,
                                int mostColumns = 1 << 30) const;
    /// A byte on its own, where even a space has to show.
    ByteCell cell(Byte byte) const;
    /// Paints nothing where it does not fit.
    void paintCentered(QPainter& painter, const QRectF& area, Byte byte) const;
    /// Paints the cells that fit the line, and returns the x at which they end.
    qreal paint(QPainter& painter, const QRectF& line, std::span<const ByteCell> cells,
                const std::vector<Highlight>& highlights = {}) const;

private:
    bool hex_;
    QFont font_;
    QFont codeFont_;
    QFontMetricsF metrics_;
    qreal columnWidth_;
};

} // namespace suffixscope::ui
