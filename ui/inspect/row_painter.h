#pragma once

#include "core/query/rows.h"
#include "core/query/search.h"
#include "ui/inspect/byte_painter.h"

#include <QCoreApplication>

namespace suffixscope::ui {

/// How the rows are shown.
struct RowStyle {
    std::uint64_t count = 0;
    bool hasLcp = false;
    std::uint64_t longestLcp = 0; ///< fills the bar
    bool faulty = false;          ///< makes room for longer verdicts
    bool hex = false;
    std::size_t skippedBytes = 0; ///< of each suffix, when scrolled sideways
    Matches matches{};
};

/// Lays the table's columns out for one paint event, and draws its lines.
class RowPainter {
    Q_DECLARE_TR_FUNCTIONS(RowPainter)

public:
    static int rowHeight();
    static int headerHeight() { return rowHeight() + 4; }

    /// Borrows the style. The columns are made wide enough for `rows`.
    RowPainter(const RowStyle& style, std::span<const SuffixRow> rows, int width);

    void paintHeader(QPainter& painter) const;
    /// `loaded` is null while the row is still being read.
    void paintRow(QPainter& painter, int top, Row number, const SuffixRow* loaded) const;
    /// What the column at x means.
    QString helpAt(int x) const;

private:
    enum Column { RowColumn, PositionColumn, LcpColumn, BwtColumn, VerdictColumn, SuffixColumn };

    QRect cell(Column column, int top, int height) const;
    void paintNumber(QPainter& painter, QRect area, const QString& found,
                     std::optional<std::uint64_t> expected, bool wrong) const;
    void paintSuffix(QPainter& painter, const QRect& area, const SuffixRow& row) const;

    const RowStyle* style_;
    BytePainter bytes_;
    int rowHeight_ = rowHeight();
    bool verdictWords_ = true;
    std::array<int, 7> edges_{};
};

/// 0 where the row is none of the hits.
std::uint64_t hitLength(const Matches& matches, const SuffixRow& row);

/// A row in a sentence, for screen readers and tooltips.
QString describeRow(const SuffixRow& row);

} // namespace suffixscope::ui
