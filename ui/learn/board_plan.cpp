#include "ui/learn/board_plan.h"

#include "ui/common/text.h"

#include <cmath>
#include <numeric>

namespace suffixscope::ui {
namespace {

using trace::LaneKind;

enum class Fitting { OneLine, TwoColumns, Wrapped, Folded, Scrolled };

class BoardPlanner {
public:
    BoardPlanner(const trace::Trace& trace, QSizeF room, qreal unit, Fitting fitting)
        : trace_(trace), room_(room), fitting_(fitting), plan_{{unit}} {}

    std::optional<BoardPlan> plan(const std::vector<std::size_t>& tables) {
        for (const std::size_t table : tables)
            plan_.tables.push_back({table});
        plan_.size.setHeight(std::ssize(tables) * (scale().titleHeight() + scale().gap()) -
                             scale().gap());
        measureStrips();
        for (const bool lists : {false, true}) // lists take the height that strips leave
            for (TablePlan& part : plan_.tables)
                if (tableOf(part).isList == lists && !(lists ? planList(part) : planStrip(part)))
                    return std::nullopt;
        if (plan_.size.height() > room_.height() && fitting_ != Fitting::Scrolled)
            return std::nullopt;
        return plan_;
    }

private:
    const BoardScale& scale() const { return plan_.scale; }
    const trace::Table& tableOf(const TablePlan& part) const { return trace_.tables[part.table]; }

    /// A long word is shortened, so that it does not push every other cell out of view.
    qreal widthOf(const trace::Lane& lane) const {
        const qreal needed =
            scale().typeOf(lane).width(toQString(lane.widest)) + scale().unit * 0.36;
        return std::clamp(needed, scale().unit, 4.4 * scale().unit);
    }

    /// Strips share their gutter, and where it costs little their cell width, so that they line up.
    void measureStrips() {
        qreal gutter = 0;
        qreal narrow = 0;
        for (TablePlan& part : plan_.tables) {
            if (tableOf(part).isList)
                continue;
            for (const trace::Lane& lane : tableOf(part).lanes) {
                gutter =
                    std::max(gutter, scale().name().width(toQString(lane.name)) + scale().gap());
                part.along = std::max(part.along, widthOf(lane));
                part.across.push_back(scale().heightOf(lane.kind));
            }
            if (part.along < 1.5 * scale().unit)
                narrow = std::max(narrow, part.along);
        }
        for (TablePlan& part : plan_.tables) {
            part.gutter = tableOf(part).isList ? 0 : gutter;
            part.along = std::max(part.along, narrow);
        }
    }

    /// Cuts the table into lines of equal length, of at most `perLine` slots.
    bool cut(TablePlan& part, qreal perLine, std::size_t mostLines) const {
        constexpr std::size_t kLeastFolded = 5; // two entries and three gaps
        const std::size_t length = std::max<std::size_t>(tableOf(part).length, 1);
        part.perLine = std::clamp<qreal>(std::floor(perLine), 1, length);
        part.lines = fitting_ == Fitting::Folded ? 1 : divideRoundingUp(length, part.perLine);
        if (fitting_ == Fitting::Folded)
            return part.perLine >= std::min(length, kLeastFolded);
        part.perLine = divideRoundingUp(length, part.lines);
        if (fitting_ == Fitting::TwoColumns)
            mostLines = std::min<std::size_t>(mostLines, tableOf(part).isList ? 2 : 1);
        return part.lines <= (fitting_ == Fitting::OneLine ? 1 : mostLines);
    }

    bool planStrip(TablePlan& part) {
        if (!cut(part, (room_.width() - part.gutter) / part.along, SIZE_MAX))
            return false;
        grow(part, part.gutter + part.perLine * part.along,
             part.lines * (part.thickness() + scale().gap()) - scale().gap());
        return true;
    }

    bool planList(TablePlan& part) {
        const trace::Table& table = tableOf(part);
        part.along = scale().listRow();
        for (const trace::Lane& lane : table.lanes)
            part.across.push_back(
                std::max(widthOf(lane) + scale().gap() / 2,
                         scale().name().width(toQString(lane.name)) + scale().gap()));
        // The last lane spells the suffixes, and takes the width that is left.
        const qreal whole = std::max(part.across.back(),
                                     scale().value().width(spell(table, 0, table.symbols.size())) +
                                         2.5 * scale().unit);
        const qreal fixed = part.thickness() - part.across.back();
        const qreal least = fixed + std::min(whole, 6.5 * scale().unit);
        const auto columns = static_cast<std::size_t>(room_.width() / least);
        const qreal rows =
            fitting_ == Fitting::Scrolled
                ? table.length
                : (room_.height() - plan_.size.height() - scale().listHeader()) / part.along;
        if (!cut(part, rows, columns) || (columns == 0 && fitting_ != Fitting::Scrolled))
            return false;
        part.across.back() = std::clamp(room_.width() / part.lines - fixed, 0.0, whole);
        grow(part, part.lines * part.thickness(), scale().listHeader() + part.perLine * part.along);
        return true;
    }

    void grow(const TablePlan& part, qreal width, qreal height) {
        const qreal title = scale().title().width(toQString(tableOf(part).title));
        plan_.size = {std::max({plan_.size.width(), width, std::min(title, room_.width())}),
                      plan_.size.height() + height};
    }

    const trace::Trace& trace_;
    QSizeF room_;
    Fitting fitting_;
    BoardPlan plan_;
};

} // namespace

qreal BoardScale::heightOf(LaneKind kind) const {
    switch (kind) {
    case LaneKind::Labels: return small().pixels + 5;
    case LaneKind::Bands: return unit * 0.86;
    case LaneKind::Arrows: return unit * 1.15;
    default: return unit;
    }
}

Type BoardScale::typeOf(const trace::Lane& lane) const {
    return lane.kind == LaneKind::Labels ? small() : value();
}

qreal TablePlan::thickness() const {
    return std::accumulate(across.begin(), across.end(), 0.0);
}

BoardPlan planBoard(const trace::Trace& trace, const std::vector<std::size_t>& tables, QSizeF room,
                    bool whole) {
    struct Attempt {
        Fitting fitting;
        int largest;
        int smallest;
    };
    for (const auto& [fitting, largest, smallest] : {Attempt{Fitting::OneLine, 56, 28},
                                                     {Fitting::TwoColumns, 38, 32},
                                                     {Fitting::OneLine, 26, 22},
                                                     {Fitting::Wrapped, 30, 20},
                                                     {Fitting::Folded, 26, whole ? 27 : 16}})
        for (int unit = largest; unit >= smallest; unit -= 2)
            if (const auto plan = BoardPlanner(trace, room, unit, fitting).plan(tables))
                return *plan;
    return BoardPlanner(trace, room, 24, Fitting::Scrolled).plan(tables).value_or(BoardPlan{});
}

QString spell(const trace::Table& table, std::size_t begin, std::size_t end) {
    const bool spaced = !trace::separatorFor(table.symbols).empty();
    QString text;
    for (std::size_t at = begin; at < std::min(end, table.symbols.size()); ++at) {
        const QString symbol = toQString(table.symbols[at]);
        text += (spaced && at > begin ? " " : "") + symbol;
        if (symbol.isRightToLeft())
            text += QChar(0x200E); // keeps the symbols in the order of their positions
    }
    return text;
}

} // namespace suffixscope::ui
