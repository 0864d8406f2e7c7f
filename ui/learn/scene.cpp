#include "ui/learn/scene.h"

#include "ui/common/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <unordered_map>

namespace suffixscope::ui {
namespace {

using trace::Access;
using trace::Ink;

constexpr qreal kCellRadius = 4;

QColor colorOf(Ink ink) {
    switch (ink) {
    case Ink::First: return colors().data[0];
    case Ink::Second: return colors().data[1];
    case Ink::Done: return colors().data[2];
    case Ink::Special: return colors().data[3];
    case Ink::Wrong: return colors().bad;
    default: return colors().faint;
    }
}

/// Each ink has a pattern as well as a colour, for readers and printers that cannot tell hues
/// apart.
void paintPattern(QPainter& painter, const QRectF& box, Ink ink) {
    const QColor color = colorOf(ink);
    const qreal corner = box.height() * 0.34;
    if (ink == Ink::First || ink == Ink::Second) {
        painter.setPen(
            QPen(color, 2, ink == Ink::First ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        painter.drawLine(box.bottomLeft() + QPointF(2, -1.5),
                         box.bottomRight() + QPointF(-2, -1.5));
    } else if (ink == Ink::Done) {
        painter.fillRect(QRectF(box.left() + 0.5, box.top() + 2, 2.5, box.height() - 4), color);
    } else {
        const QPointF tip = ink == Ink::Special ? box.topRight() : box.bottomLeft();
        const qreal way = ink == Ink::Special ? corner : -corner;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{tip, tip - QPointF(way, 0), tip + QPointF(0, way)});
    }
}

void paintOutline(QPainter& painter, const Shape& shape) {
    const Colors& c = colors();
    if (shape.outline == Outline::Solid)
        return painter.fillRect(shape.rect, tint(colorOf(shape.ink), 0.7));
    if (shape.outline == Outline::Frame) {
        painter.setPen(c.text);
        painter.setBrush(Qt::NoBrush);
        return painter.drawRect(shape.rect);
    }
    const bool inked = shape.ink > Ink::Faint;
    const bool bordered = shape.outline == Outline::Box || shape.outline == Outline::Slot;
    const bool hollow = shape.outline == Outline::Slot || shape.ink == Ink::Faint;
    painter.setPen(!bordered ? QPen(Qt::NoPen)
                   : inked   ? QPen(tint(colorOf(shape.ink), 0.55))
                             : QPen(hollow ? c.border : mix(c.border, c.faint, 0.5)));
    painter.setBrush(shape.outline == Outline::Lit ? c.selection
                     : inked                       ? tint(colorOf(shape.ink), isDark() ? 0.28 : 0.2)
                     : hollow                      ? c.surface
                                                   : tint(c.text, 0.045));
    const qreal radius = std::min(kCellRadius, shape.rect.height() / 5);
    painter.drawRoundedRect(shape.rect, radius, radius);
    if (inked && shape.rect.height() > 12)
        paintPattern(painter, shape.rect, shape.ink);
}

void paintEmphasis(QPainter& painter, const Shape& shape) {
    QPen pen(colors().text, shape.access == Access::Written ? 2.4 : 1.5);
    if (shape.access == Access::Read)
        pen.setDashPattern({2, 2});
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const qreal radius = shape.decides ? shape.rect.height() / 2 : kCellRadius;
    painter.drawRoundedRect(shape.rect, radius, radius);
}

void paintArrow(QPainter& painter, const QPainterPath& path) {
    painter.strokePath(path, QPen(colors().accentInk, 2, Qt::SolidLine, Qt::FlatCap));
    const QPointF tip = path.currentPosition();
    QLineF side(tip, path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - 7))));
    side.setLength(9);
    QPolygonF head{tip};
    for (const qreal turn : {28, -56}) {
        side.setAngle(side.angle() + turn);
        head << side.p2();
    }
    painter.setPen(QPen(colors().accentInk, 1));
    painter.setBrush(colors().accentInk);
    painter.drawPolygon(head);
}

} // namespace

QFont Type::font() const {
    const QFont::Weight weight = bold ? QFont::DemiBold : QFont::Normal;
    QFont face = mono ? monoFont(1, weight) : uiFont(1, weight);
    face.setPixelSize(pixels);
    face.setHintingPreference(QFont::PreferNoHinting);
    return face;
}

qreal Type::width(const QString& text) const {
    return QFontMetricsF(font()).horizontalAdvance(text);
}

void paintScene(QPainter& painter, const Scene& scene) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    const QRectF visible = painter.clipBoundingRect();
    for (const Shape& shape : scene) {
        if (!shape.arrow.isEmpty())
            paintArrow(painter, shape.arrow);
        if (shape.rect.isNull() || (painter.hasClipping() && !visible.intersects(shape.rect)))
            continue;
        if (shape.outline != Outline::None)
            paintOutline(painter, shape);
        if (shape.access != Access::None || shape.decides)
            paintEmphasis(painter, shape);
        if (shape.text.isEmpty())
            continue;
        const bool ruledOut = shape.ink == Ink::Faint && shape.type.mono;
        painter.setPen(shape.ink != Ink::Faint ? colors().text
                       : ruledOut              ? mix(colors().muted, colors().faint, 0.5)
                                               : colors().muted);
        painter.setFont(shape.type.font());
        painter.drawText(shape.rect, shape.alignment | Qt::TextDontClip, shape.text);
    }
}

Scene sceneBetween(const Scene& before, Scene after, qreal progress) {
    std::unordered_map<std::uint64_t, QRectF> places;
    for (const Shape& shape : before)
        if (shape.identity != 0)
            places[shape.identity] = shape.rect;
    Scene flying;
    for (Shape& shape : after) {
        const auto earlier = places.find(shape.identity);
        if (!shape.origin && earlier == places.end())
            continue;
        const QRectF from = shape.origin ? *shape.origin : earlier->second;
        Shape moved = shape;
        moved.rect.translate((from.topLeft() - shape.rect.topLeft()) * (1 - progress));
        if (shape.origin) {
            flying.push_back(moved);
            shape = {.rect = shape.rect,
                     .outline = shape.outline == Outline::Box ? Outline::Slot : Outline::None};
        } else {
            shape = moved;
        }
    }
    after.insert(after.end(), flying.begin(), flying.end());
    return after;
}

} // namespace suffixscope::ui
