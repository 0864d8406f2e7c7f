#include "ui/inspect/row_painter.h"

#include "core/base/escape.h"
#include "core/diagnose/describe.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/inspect/wording.h"

#include <QPainter>

#include <cmath>

namespace suffixscope::ui {
namespace {

constexpr int kGlyphSide = 14;
constexpr int kCellPadding = 6;
constexpr int kRoomyWidth = 680;

QString expectedText(std::optional<std::uint64_t> expected) {
    return expected ? " → " + countText(*expected) : QString();
}

Tone toneOf(RowVerdict verdict) {
    return isFault(verdict)                  ? Tone::Bad
           : verdict == RowVerdict::Verified ? Tone::Good
                                             : Tone::Neutral;
}

} // namespace

int RowPainter::rowHeight() {
    return QFontMetrics(monoFont()).height() + 6;
}

RowPainter::RowPainter(const RowStyle& style, std::span<const SuffixRow> rows, int width)
    : style_(&style), bytes_(style.hex) {
    const qsizetype digits = countText(style.count).size();
    qsizetype position = digits;
    qsizetype lcp = std::clamp<qsizetype>(countText(style.longestLcp).size(), 4, 7);
    bool faulty = style.faulty;
    for (const SuffixRow& row : rows) {
        position = std::max(
            position,
            (toQString(formatEntry(row.position)) + expectedText(row.expectedPosition)).size());
        lcp =
            std::max(lcp, (countText(row.lcp.value_or(0)) + expectedText(row.expectedLcp)).size());
        faulty = faulty || isFault(row.verdict);
    }
    verdictWords_ = faulty || width >= kRoomyWidth;
    const QFontMetrics words(uiFont(0.9, QFont::DemiBold));
    const auto fit = [&](qsizetype columns, const QString& heading) {
        return std::max(qRound(columns * bytes_.columnWidth()), words.horizontalAdvance(heading)) +
               2 * kCellPadding;
    };
    const std::array widths{
        fit(digits, tr("Row")) + space::kXs, fit(position, tr("Position")),
        style.hasLcp ? fit(lcp, tr("LCP")) + space::kXs : 0, fit(2, tr("BWT")),
        kGlyphSide + fit(0, verdictWords_
                                ? " " + toQString(verdictWords(faulty ? RowVerdict::OutOfRange
                                                                      : RowVerdict::Unchecked))
                                : "")};
    for (std::size_t i = 0; i < widths.size(); ++i)
        edges_[i + 1] = edges_[i] + widths[i];
    edges_.back() = width;
}

QRect RowPainter::cell(Column column, int top, int height) const {
    return {edges_[column] + kCellPadding, top,
            edges_[column + 1] - edges_[column] - 2 * kCellPadding, height};
}

void RowPainter::paintHeader(QPainter& painter) const {
    const int height = headerHeight();
    const auto heading = [&](Column column, Qt::Alignment alignment, const QString& text) {
        painter.drawText(cell(column, 0, height), alignment | Qt::AlignVCenter | Qt::TextDontClip,
                         text);
    };
    painter.setFont(uiFont(0.9, QFont::DemiBold));
    painter.setPen(colors().muted);
    heading(RowColumn, Qt::AlignRight, tr("Row"));
    heading(PositionColumn, Qt::AlignRight, tr("Position"));
    heading(LcpColumn, Qt::AlignRight, style_->hasLcp ? tr("LCP") : "");
    heading(BwtColumn, Qt::AlignHCenter, tr("BWT"));
    heading(VerdictColumn, Qt::AlignLeft, verdictWords_ ? tr("Verdict") : "");
    heading(SuffixColumn, Qt::AlignLeft,
            style_->skippedBytes == 0
                ? tr("Suffix")
                : tr("Suffix, from byte %1").arg(countText(style_->skippedBytes)));

    // The legend, where there is room for it.
    painter.setFont(uiFont(0.9));
    QRect rest = cell(SuffixColumn, 0, height);
    for (const auto& [words, fill] : {std::pair{tr("deciding byte"), decidingFill()},
                                      std::pair{tr("shared with the row above"), sharedFill()}}) {
        if (cell(SuffixColumn, 0, height).width() < (style_->skippedBytes == 0 ? 350 : 450))
            break;
        QRect drawn;
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, words, &drawn);
        painter.fillRect(drawn.left() - 14, height / 2 - 5, 10, 10, fill);
        rest.setRight(drawn.left() - 14 - space::kM);
    }
    painter.fillRect(0, height - 1, edges_.back(), 1, colors().border);
}

void RowPainter::paintNumber(QPainter& painter, QRect area, const QString& found,
                             std::optional<std::uint64_t> expected, bool wrong) const {
    painter.setPen(colors().good);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, expectedText(expected));
    area.adjust(0, 0, -qRound(expectedText(expected).size() * bytes_.columnWidth()), 0);
    painter.setPen(wrong || expected ? colors().bad : colors().text);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, found);
}

void RowPainter::paintRow(QPainter& painter, int top, Row number, const SuffixRow* loaded) const {
    const auto at = [&](Column column) { return cell(column, top, rowHeight_); };
    painter.setFont(monoFont());
    painter.setPen(colors().muted);
    painter.drawText(at(RowColumn), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     countText(number));
    if (loaded == nullptr)
        return;

    const SuffixRow& row = *loaded;
    paintNumber(painter, at(PositionColumn), toQString(formatEntry(row.position)),
                row.expectedPosition,
                row.verdict == RowVerdict::OutOfRange || row.verdict == RowVerdict::Duplicate);
    if (row.lcp) {
        // On a logarithmic scale, since a few values are thousands of times the rest.
        const double share =
            std::log1p(*row.lcp) / std::log1p(std::max({style_->longestLcp, *row.lcp, 1UL}));
        QRect bar = at(LcpColumn).adjusted(0, 3, 3, -3);
        bar.setLeft(bar.right() + 1 - qRound(share * bar.width()));
        painter.fillRect(bar, sharedFill());
        paintNumber(painter, at(LcpColumn), countText(*row.lcp), row.expectedLcp,
                    row.verdict == RowVerdict::WrongLcp);
    }
    if (row.preceding)
        bytes_.paintCentered(painter, at(BwtColumn), *row.preceding);

    const Tone tone = toneOf(row.verdict);
    const QIcon glyph = tone == Tone::Bad ? toneIcon(tone)
                        : row.verdict == RowVerdict::Unchecked
                            ? icon("minus", &Colors::faint)
                            : icon("check", tone == Tone::Good ? &Colors::good : &Colors::faint);
    glyph.paint(&painter, at(VerdictColumn).left(), top + (rowHeight_ - kGlyphSide) / 2, kGlyphSide,
                kGlyphSide);
    painter.setFont(uiFont(0.9, tone == Tone::Bad ? QFont::DemiBold : QFont::Normal));
    painter.setPen(tone == Tone::Bad ? colors().bad : colors().muted);
    if (verdictWords_)
        painter.drawText(at(VerdictColumn).adjusted(kGlyphSide + space::kXs, 0, kCellPadding, 0),
                         Qt::AlignVCenter, toQString(verdictWords(row.verdict)));
    paintSuffix(painter, at(SuffixColumn), row);
}

void RowPainter::paintSuffix(QPainter& painter, const QRect& area, const SuffixRow& row) const {
    const auto remark = [&](int left, const QString& words) {
        painter.setFont(uiFont(0.9));
        painter.setPen(colors().faint);
        if (left + painter.fontMetrics().horizontalAdvance(words) <= area.right())
            painter.drawText(area.adjusted(left - area.left(), 0, 0, 0), Qt::AlignVCenter, words);
    };
    if (row.verdict == RowVerdict::OutOfRange)
        return remark(area.left(), tr("past the end of the text"));

    std::vector<Highlight> highlights;
    if (row.shared)
        highlights = {{0, *row.shared, sharedFill()},
                      {*row.shared, *row.shared + 1, decidingFill()}};
    highlights.push_back({0, hitLength(style_->matches, row), hitFill()});

    const std::size_t skipped =
        cutBetweenCharacters(asBytes(row.suffix), style_->skippedBytes).size();
    const auto cells = bytes_.cells(std::string_view(row.suffix).substr(skipped), skipped,
                                    qRound(area.width() / bytes_.columnWidth()) + 1);
    const qreal end = bytes_.paint(painter, area, cells, highlights);
    if (!row.cutShort() && (cells.empty() || cells.back().holds(row.length - 1)))
        remark(qRound(end) + space::kS, row.document ? tr("end of document") : tr("end"));
}

QString RowPainter::helpAt(int x) const {
    const std::array help{
        tr("The suffix's rank in sorted order, from 0."),
        tr("Where the suffix starts in the text, from 0: the entry of the suffix array."),
        tr("Longest common prefix: how many bytes the suffix shares with the one above."),
        tr("The byte before the suffix. Read downwards, it is the Burrows-Wheeler transform."),
        tr("Verified: the whole array passed the check. In order: the row fits the one above."),
        tr("Blue bytes are shared with the row above, and the orange one decides their order. The "
           "left and right keys scroll.")};
    const auto column = std::ranges::upper_bound(edges_, x) - edges_.begin() - 1;
    return help[std::clamp<std::size_t>(column, 0, help.size() - 1)];
}

std::uint64_t hitLength(const Matches& matches, const SuffixRow& row) {
    const auto range = std::ranges::upper_bound(
        matches.ranges, row.row, {}, [](const MatchRange& each) { return each.rows.end; });
    const bool hit = range != matches.ranges.end() && range->rows.contains(row.row);
    return hit && matches.pattern.length <= row.length ? matches.pattern.length : 0;
}

QString describeRow(const SuffixRow& row) {
    const auto should = [](std::optional<std::uint64_t> expected) {
        return expected ? Wording::tr(" (expected %1)").arg(countText(*expected)) : QString();
    };
    QString words = Wording::tr("Row %1, position %2%3")
                        .arg(countText(row.row), toQString(formatEntry(row.position)),
                             should(row.expectedPosition));
    if (row.lcp)
        words += Wording::tr(", LCP %1%2").arg(countText(*row.lcp), should(row.expectedLcp));
    if (row.document)
        words += ", " + placeText(*row.document, row.position);
    return words + ". " + toQString(verdictWords(row.verdict)) + ".\n" +
           toQString(escapeBytes(cutBetweenCharacters(asBytes(row.suffix), 80)));
}

} // namespace suffixscope::ui
