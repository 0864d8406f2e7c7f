#include "ui/learn/board_scene.h"

#include "ui/common/text.h"
#include "ui/learn/folding.h"

#include <QFontMetricsF>
#include <QObject>

#include <map>
#include <utility>

namespace suffixscope::ui {
namespace {

using trace::CellRef;
using trace::Ink;
using trace::LaneKind;

class BoardArtist {
public:
    BoardArtist(const trace::Trace& trace, const trace::Board& board, const trace::Step& step,
                const BoardPlan& plan)
        : trace_(trace), board_(board), step_(step), plan_(plan), scale_(plan.scale) {
        for (const trace::Mark& mark : step.marks) {
            trace::Mark& merged = marks_[mark.cell];
            merged.access = std::max(merged.access, mark.access);
            merged.ink = std::max(merged.ink, mark.ink);
            if (mark.tint != trace::Tint{})
                merged.tint = mark.tint;
        }
    }

    Scene draw(QPointF corner) {
        for (const TablePlan& part : plan_.tables) {
            part_ = &part;
            slots_ = foldTable(step_, part.table, table().length, part.perLine * part.lines);
            drawTitle(corner);
            corner_ = corner + QPointF(0, scale_.titleHeight());
            drawLanes();
            if (!table().isList)
                drawArrow();
            corner.setY(rectOf(table().lanes.size() - 1,
                               table().isList ? part.perLine - 1 : part.perLine * part.lines - 1)
                            .bottom() +
                        scale_.gap());
        }
        for (const trace::Move& move : step_.moves)
            if (shapeOf_.contains(move.from) && shapeOf_.contains(move.to))
                scene_[shapeOf_[move.to]].origin = scene_[shapeOf_[move.from]].rect;
        return std::move(scene_);
    }

private:
    const trace::Table& table() const { return trace_.tables[part_->table]; }
    const trace::Cell& cellAt(std::size_t lane, std::size_t index) const {
        return board_[{part_->table, lane, index}];
    }

    QRectF rectOf(std::size_t lane, std::size_t slot) const {
        const std::size_t line = slot / part_->perLine;
        const qreal along = slot % part_->perLine * part_->along;
        qreal across = line * (part_->thickness() + (table().isList ? 0 : scale_.gap()));
        for (std::size_t before = 0; before < lane; ++before)
            across += part_->across[before];
        if (table().isList)
            return {corner_ + QPointF(across, scale_.listHeader() + along),
                    QSizeF(part_->across[lane], part_->along)};
        return {corner_ + QPointF(part_->gutter + along, across),
                QSizeF(part_->along, part_->across[lane])};
    }

    std::optional<std::size_t> lastLaneOf(LaneKind kind) const {
        for (std::size_t lane = table().lanes.size(); lane-- > 0;)
            if (table().lanes[lane].kind == kind)
                return lane;
        return std::nullopt;
    }

    void drawTitle(QPointF corner) {
        const QString title = toQString(table().title);
        QRectF rect(corner, QSizeF(scale_.title().width(title), scale_.title().pixels + 4));
        scene_.push_back({rect, title, scale_.title(), Outline::None, Ink::None, kLeftAligned});
        const std::size_t shown = std::ranges::count(slots_, false, &Slot::isGap);
        if (shown == table().length)
            return;
        const QString note = QObject::tr("%1 of %2 shown").arg(shown).arg(table().length);
        rect = {rect.right() + 10, rect.top(), scale_.name().width(note), rect.height()};
        scene_.push_back({rect, note, scale_.name(), Outline::None, Ink::Faint, kLeftAligned});
        rect.setLeft(rect.right() + 10);
        rect.setRight(corner.x() + plan_.size.width());
        if (rect.width() > 3 * scale_.unit)
            drawOverview(rect.adjusted(0, 4, 0, -4));
    }

    /// The whole of a folded table in small, with a frame around what is shown.
    void drawOverview(const QRectF& rect) {
        const std::size_t lane =
            lastLaneOf(LaneKind::Starts).value_or(lastLaneOf(LaneKind::Boxes).value_or(0));
        const auto part = [&](std::size_t index, std::size_t count) {
            const qreal width = rect.width() / table().length;
            return QRectF(rect.left() + index * width, rect.top(), count * width, rect.height());
        };
        scene_.push_back({.rect = rect, .outline = Outline::Box});
        for (std::size_t index = 0; index < table().length; ++index)
            if (const Ink ink = cellAt(lane, index).ink; ink > Ink::Faint)
                scene_.push_back({.rect = part(index, 1), .outline = Outline::Solid, .ink = ink});
        for (std::size_t slot = 0, run = 0; slot <= slots_.size(); ++slot) {
            if (slot < slots_.size() && !slots_[slot].isGap())
                ++run;
            else if (const std::size_t count = std::exchange(run, 0); count > 0)
                scene_.push_back(
                    {.rect = part(slots_[slot - count].index, count).adjusted(0, -2, 0, 2),
                     .outline = Outline::Frame});
        }
    }

    void drawLanes() {
        for (std::size_t lane = 0; lane < table().lanes.size(); ++lane) {
            const LaneKind kind = table().lanes[lane].kind;
            for (std::size_t slot = 0; slot < slots_.size() && kind != LaneKind::Arrows; ++slot) {
                if (slot % part_->perLine == 0)
                    drawName(lane, slot);
                if (slots_[slot].isGap() && kind != LaneKind::Labels && kind != LaneKind::Suffixes)
                    scene_.push_back({rectOf(lane, slot), table().isList ? "⋮" : "⋯",
                                      scale_.value(), Outline::None, Ink::Faint});
                else if (!slots_[slot].isGap())
                    kind == LaneKind::Suffixes ? drawSuffix(lane, slot) : drawCell(lane, slot);
            }
        }
    }

    void drawName(std::size_t lane, std::size_t slot) {
        const QRectF first = rectOf(lane, slot);
        Shape name{{first.left() - part_->gutter, first.top(), part_->gutter - scale_.gap(),
                    first.height()},
                   toQString(table().lanes[lane].name),
                   scale_.name(),
                   Outline::None,
                   Ink::Faint,
                   kRightAligned};
        if (table().isList) {
            const bool spelt = table().lanes[lane].kind == LaneKind::Suffixes;
            name.rect = {first.left() + spelt * scale_.gap(), corner_.y(),
                         first.width() - spelt * scale_.gap(), scale_.listHeader() - 2};
            name.alignment = spelt ? kLeftAligned : Qt::AlignCenter;
        }
        scene_.push_back(name);
    }

    /// In a list a suffix keeps its identity as it changes rows, and so slides; elsewhere cells
    /// stay.
    Shape shapeFor(std::size_t lane, std::size_t index) const {
        const LaneKind kind = table().lanes[lane].kind;
        const bool isSuffix = kind == LaneKind::Starts || kind == LaneKind::Suffixes;
        Shape shape{.type = scale_.typeOf(table().lanes[lane])};
        if (isSuffix)
            shape.suffix = cellAt(lane, index).value;
        const std::uint64_t token =
            table().isList && shape.suffix ? *shape.suffix + table().length : index;
        shape.identity = (part_->table + 1) << 32 | lane << 24 | token << 4;
        return shape;
    }

    void drawCell(std::size_t lane, std::size_t slot) {
        const CellRef at{part_->table, lane, slots_[slot].index};
        const trace::Cell& cell = board_[at];
        const trace::Mark& mark = marks_[at];
        const LaneKind kind = table().lanes[lane].kind;
        const QRectF rect = rectOf(lane, slot).adjusted(1.25, 1.25, -1.25, -1.25);
        if (kind == LaneKind::Bands && slot % part_->perLine > 0 && !slots_[slot - 1].isGap() &&
            cellAt(lane, at.index - 1).value == cell.value) {
            scene_.back().rect |= rect;
            return;
        }
        Shape shape = shapeFor(lane, at.index);
        shape.rect = rect;
        shape.text = toQString(cell.text);
        if (shape.text.size() > 3)
            shape.text = QFontMetricsF(shape.type.font())
                             .elidedText(shape.text, Qt::ElideRight, rect.width());
        shape.outline = kind == LaneKind::Labels ? Outline::None
                        : cell.text.empty()      ? Outline::Slot
                                                 : Outline::Box;
        shape.ink = mark.ink == Ink::None ? cell.ink : mark.ink;
        shape.access = mark.access;
        shape.decides = mark.tint.boxesNext;
        shapeOf_[at] = scene_.size();
        scene_.push_back(shape);
    }

    void drawSuffix(std::size_t lane, std::size_t slot) {
        const CellRef at{part_->table, lane, slots_[slot].index};
        const trace::Cell& cell = board_[at];
        const trace::Tint tint = marks_[at].tint == trace::Tint{} ? cell.tint : marks_[at].tint;
        QRectF room = rectOf(lane, slot).adjusted(scale_.gap(), 1.25, -scale_.gap() / 2, -1.25);
        Shape shape = shapeFor(lane, at.index);
        const QFontMetricsF metrics(shape.type.font());
        const qreal pad = scale_.unit * 0.16;
        const auto add = [&](const QString& text, Ink ink, qreal most, Qt::TextElideMode elide) {
            ++shape.identity;
            shape.text = metrics.elidedText(text, elide, std::min(most, room.width()) - pad);
            if (shape.text.isEmpty())
                return;
            shape.rect = room;
            shape.rect.setWidth(metrics.horizontalAdvance(shape.text) +
                                pad * (shape.decides ? 2.5 : 1));
            shape.ink = ink;
            shape.outline = ink > Ink::Faint ? Outline::Swatch : Outline::None;
            room.setLeft(shape.rect.right() + 1);
            scene_.push_back(shape);
        };
        if (!cell.value)
            return add(toQString(cell.text), cell.ink, room.width(), Qt::ElideRight);

        Position next = *cell.value;
        const Position end = next + std::min(cell.length, table().symbols.size() - next);
        const auto take = [&](std::size_t count) {
            const Position begin = std::exchange(next, std::min(next + count, end));
            return spell(table(), begin, next);
        };
        const QString first = take(tint.first);
        const QString second = take(tint.second);
        const QString deciding = !tint.boxesNext ? "" : next == end ? QObject::tr("end") : take(1);
        // However long the tinted part is, what comes after it stays in view.
        const qreal tinted = room.width() - metrics.horizontalAdvance(deciding + "…") - 5 * pad;
        add(first, Ink::First,
            std::max(tinted / 2, tinted - metrics.horizontalAdvance(second) - pad),
            Qt::ElideMiddle);
        add(second, Ink::Second, room.width() - metrics.horizontalAdvance(deciding + "…") - 4 * pad,
            Qt::ElideMiddle);
        shape.decides = true;
        add(deciding, Ink::None, room.width(), Qt::ElideRight);
        shape.decides = false;
        add(take(end - next), cell.ink, room.width(), Qt::ElideRight);
    }

    void drawArrow() {
        const std::optional<std::size_t> lane = lastLaneOf(LaneKind::Arrows);
        const auto move = std::ranges::find_if(step_.moves, [this](const trace::Move& candidate) {
            return candidate.from.table == part_->table && candidate.to.table == part_->table &&
                   table().lanes[candidate.to.lane].kind != LaneKind::Labels;
        });
        if (!lane || move == step_.moves.end())
            return;
        const auto slotOf = [this](CellRef cell) -> std::size_t {
            return std::ranges::upper_bound(slots_, cell.index, {}, &Slot::index) - slots_.begin() -
                   1;
        };
        const auto endOf = [&](CellRef cell) {
            const QRectF rect = rectOf(*lane, slotOf(cell));
            return QPointF(rect.center().x(),
                           cell.lane < *lane ? rect.top() + 1 : rect.bottom() - 1);
        };
        const auto bend = [&](CellRef cell, qreal depth) {
            return QPointF(0, (cell.lane < *lane ? depth : -depth) * scale_.unit);
        };
        const QPointF from = endOf(move->from);
        const QPointF to = endOf(move->to);
        const bool crosses = (move->from.lane < *lane) != (move->to.lane < *lane);
        const qreal depth = crosses ? 0.55 : 0.75;
        // Down, along and in again, so that even a long arrow stays inside its lane.
        const auto leg = [&](QPointF end, CellRef cell, qreal towards) {
            const QPointF elbow = end + bend(cell, depth);
            const qreal reach =
                std::clamp((towards - end.x()) / 2, -scale_.unit / 2, scale_.unit / 2);
            return std::pair(elbow, elbow + QPointF(reach, 0));
        };
        const bool oneLine =
            slotOf(move->from) / part_->perLine == slotOf(move->to) / part_->perLine;
        const qreal left = rectOf(*lane, 0).left() - scale_.unit / 2;
        const qreal right = rectOf(*lane, part_->perLine - 1).right();
        const bool onwards = move->to.index > move->from.index;
        const qreal exit = oneLine ? to.x() : onwards ? right : left;
        const qreal entry = oneLine ? from.x() : onwards ? left : right;
        const auto [outElbow, outLevel] = leg(from, move->from, exit);
        const auto [inElbow, inLevel] = leg(to, move->to, entry);
        QPainterPath path(from);
        path.quadTo(outElbow, outLevel);
        if (!oneLine) {
            path.lineTo(exit, outLevel.y());
            path.moveTo(entry, inLevel.y());
        }
        path.lineTo(inLevel);
        path.cubicTo(inElbow, inElbow, to);
        scene_.push_back({.arrow = path});
    }

    const trace::Trace& trace_;
    const trace::Board& board_;
    const trace::Step& step_;
    const BoardPlan& plan_;
    BoardScale scale_;
    std::map<CellRef, trace::Mark> marks_;
    std::map<CellRef, std::size_t> shapeOf_;
    Scene scene_;

    // The table in hand.
    const TablePlan* part_ = nullptr;
    std::vector<Slot> slots_;
    QPointF corner_;
};

} // namespace

Scene drawBoard(const trace::Trace& trace, const trace::Board& board, const trace::Step& step,
                const BoardPlan& plan, QPointF corner) {
    return BoardArtist(trace, board, step, plan).draw(corner);
}

} // namespace suffixscope::ui
