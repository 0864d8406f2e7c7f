#pragma once

#include "core/trace/trace.h"

#include <QFont>
#include <QPainterPath>

class QPainter;

namespace suffixscope::ui {

/// A face at a size in the scene's pixels, which measures the same on every device.
struct Type {
    int pixels = 13;
    bool mono = false;
    bool bold = false;

    QFont font() const;
    qreal width(const QString& text) const;
};

enum class Outline {
    None,
    Box,
    Slot,   ///< a box that is still empty
    Swatch, ///< the ink's tint or a quiet background, with no border
    Solid,  ///< the ink at full strength
    Frame,  ///< a line alone
    Lit,    ///< the accent's background
};

/// All that a slide is made of: a piece of plain text in an outline, or an arrow.
struct Shape {
    QRectF rect{};
    QString text{};
    Type type{};
    Outline outline = Outline::None;
    trace::Ink ink = trace::Ink::None;
    int alignment = Qt::AlignCenter; ///< flags for QPainter::drawText()
    trace::Access access = trace::Access::None;
    bool decides = false;
    QPainterPath arrow{};

    std::uint64_t identity = 0;       ///< if not 0, it slides from where its namesake was before
    std::optional<QRectF> origin{};   ///< the cell that its value came from
    std::optional<Position> suffix{}; ///< the one that a click on it picks
};

using Scene = std::vector<Shape>;

inline constexpr int kLeftAligned = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr int kRightAligned = Qt::AlignRight | Qt::AlignVCenter;

/// The one renderer, for the screen and for files. Uses the theme's colours.
void paintScene(QPainter& painter, const Scene& scene);

/// A frame of the animation between two scenes, from 0 to 1.
Scene sceneBetween(const Scene& before, Scene after, qreal progress);

} // namespace suffixscope::ui
