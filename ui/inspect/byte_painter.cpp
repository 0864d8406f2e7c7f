#include "ui/inspect/byte_painter.h"

#include "core/base/escape.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace suffixscope::ui {

QColor sharedFill() {
    return tint(colors().data[0], isDark() ? 0.34 : 0.2);
}

QColor decidingFill() {
    return tint(colors().data[1], isDark() ? 0.5 : 0.55);
}

QColor hitFill() {
    return tint(colors().data[2], isDark() ? 0.42 : 0.32);
}

BytePainter::BytePainter(bool hex)
    : hex_(hex), font_(monoFont()), codeFont_(monoFont(0.78)), metrics_(font_),
      columnWidth_(metrics_.horizontalAdvance(QString(64, '0')) / 64) {}

int BytePainter::lineHeight() const {
    return qRound(metrics_.height()) + 3;
}

std::vector<ByteCell> BytePainter::cells(std::string_view bytes, std::uint64_t offset,
                                         int mostColumns) const {
    using Kind = ByteCell::Kind;
    std::vector<ByteCell> made;
    for (Bytes rest = asBytes(bytes); !rest.empty() && mostColumns > 0;) {
        const Character letter = firstCharacter(rest);
        const std::size_t symbol = std::string_view("\n\t\r").find(static_cast<char>(rest[0]));
        ByteCell cell{offset, 1, 1, Kind::Ascii, {}};
        if (hex_) {
            cell.columns = 3;
            cell.text = toQString(hexBytes(rest.first(1))) + ' ';
        } else if (symbol != std::string_view::npos) {
            cell.kind = Kind::Symbol;
            cell.text = QChar(u"↵→←"[symbol]);
        } else if (letter.printable() && letter.bytes == 1) {
            cell.text = QChar(rest[0]);
        } else if (letter.printable() && QChar::isPrint(letter.code) &&
                   metrics_.inFontUcs4(letter.code)) {
            cell.kind = Kind::Letter;
            cell.bytes = letter.bytes;
            cell.text =
                (QChar::isMark(letter.code) ? "◌" : "") + QString::fromUcs4(&letter.code, 1);
            cell.columns = metrics_.horizontalAdvance(cell.text) > 1.3 * columnWidth_ ? 2 : 1;
        } else {
            cell.kind = Kind::Code;
            cell.columns = 2;
            cell.text = toQString(hexBytes(rest.first(1)));
        }
        offset += cell.bytes;
        mostColumns -= cell.columns;
        rest = rest.subspan(cell.bytes);
        made.push_back(std::move(cell));
    }
    return made;
}

ByteCell BytePainter::cell(Byte byte) const {
    return byte == ' ' && !hex_ ? ByteCell{.kind = ByteCell::Kind::Symbol, .text = "␣"}
                                : cells(asText({&byte, 1})).front();
}

void BytePainter::paintCentered(QPainter& painter, const QRectF& area, Byte byte) const {
    const ByteCell alone = cell(byte);
    if (const qreal spare = area.width() - std::min(alone.columns, 2) * columnWidth_; spare >= 0)
        paint(painter, area.adjusted(spare / 2, 0, 0, 0), {&alone, 1});
}

qreal BytePainter::paint(QPainter& painter, const QRectF& line, std::span<const ByteCell> cells,
                         const std::vector<Highlight>& highlights) const {
    using Kind = ByteCell::Kind;
    std::vector<qreal> edges{line.left()};
    for (const ByteCell& cell : cells) {
        if (edges.back() + (cell.columns - hex_) * columnWidth_ > line.right() + 0.5)
            break;
        edges.push_back(edges.back() + cell.columns * columnWidth_);
    }
    cells = cells.first(edges.size() - 1);
    const auto area = [&](std::size_t from, std::size_t to) {
        return QRectF(edges[from], line.center().y() - metrics_.height() / 2 - 1,
                      edges[to] - edges[from], metrics_.height() + 2);
    };

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Highlight& highlight : highlights) {
        const auto from = std::ranges::partition_point(cells, [&](const ByteCell& cell) {
            return cell.offset + cell.bytes <= highlight.begin;
        });
        const auto to = std::ranges::lower_bound(cells, highlight.end, {}, &ByteCell::offset);
        painter.setBrush(highlight.fill);
        if (from < to && highlight.begin < highlight.end)
            painter.drawRoundedRect(area(from - cells.begin(), to - cells.begin())
                                        .translated(hex_ ? -columnWidth_ / 2 : 0, 0)
                                        .toRect(),
                                    2, 2);
    }
    const qreal baseline = line.center().y() - metrics_.height() / 2 + metrics_.ascent();
    for (std::size_t i = 0, next = 1; i < cells.size(); i = next++) {
        const Kind kind = cells[i].kind;
        QString text = cells[i].text;
        while (kind == Kind::Ascii && next < cells.size() && cells[next].kind == Kind::Ascii)
            text += cells[next++].text;
        painter.setFont(kind == Kind::Code ? codeFont_ : font_);
        painter.setPen(kind == Kind::Symbol ? mix(colors().faint, colors().muted, 0.5)
                       : kind == Kind::Code ? colors().muted
                                            : colors().text);
        const qreal spare = kind == Kind::Ascii ? 0
                                                : area(i, next).width() -
                                                      painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QPointF(edges[i] + spare / 2, qRound(baseline)), text);
    }
    painter.restore();
    return edges.back();
}

} // namespace suffixscope::ui
