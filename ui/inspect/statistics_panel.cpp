#include "ui/inspect/statistics_panel.h"

#include "core/query/statistics.h"
#include "ui/charts/bar_chart.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/inspect/byte_painter.h"
#include "ui/inspect/wording.h"

#include <QScrollArea>

namespace suffixscope::ui {
namespace {

QString shareText(std::uint64_t count, std::uint64_t all) {
    const double percent = 100 * static_cast<double>(count) / static_cast<double>(all);
    return QString("%1 (%2%)")
        .arg(quantityText(count, Unit::Row),
             count > 0 && percent < 0.1 ? "<0.1" : QString::number(percent, 'f', 1));
}

/// For powers of two: "512", "4K", "2M".
QString powerText(std::uint64_t value) {
    const int thousands = (std::max<int>(std::bit_width(value), 1) - 1) / 10;
    return QString::number(value >> 10 * thousands) +
           QString(" KMGTPE").mid(thousands, thousands > 0);
}

} // namespace

StatisticsPanel::StatisticsPanel() : content_(column({}, space::kS, space::kM)) {
    setLayout(column({scrolling(content_)}));
}

void StatisticsPanel::present(const Index& index, const std::optional<Summary>& summary) {
    clearLayout(content_);
    if (!summary) {
        content_->addWidget(
            new EmptyState("chart", tr("No statistics to show"),
                           index.manifest().failedCheck()
                               ? tr("They cannot be read from an array that is wrong.")
                               : tr("This index holds no summary. Building it again adds one.")));
        return;
    }
    addFigures(index, *summary);
    if (summary->lcp && summary->n > 0)
        addHistogram(*summary, *summary->lcp);
    if (summary->n > 0)
        addAlphabet(*summary);
    content_->addStretch();
}

void StatisticsPanel::addFigures(const Index& index, const Summary& summary) {
    const auto add = [this](const QString& name, QLabel* value, const QString& meaning) {
        QWidget* line = panel(row({label(name, TextStyle::Muted), Stretch{}, value}));
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        line->setToolTip(plainToolTip(meaning));
        content_->addWidget(line);
    };
    add(tr("Length"), label(quantityText(summary.n, Unit::Byte)),
        tr("Of the text; there is a row for each byte"));
    for (const auto& [name, value, meaning] : listStatistics(index, summary))
        add(toQString(name), label(toQString(value)), toQString(meaning));

    const auto offer = [this](const QString& text, auto action) {
        QPushButton* made = button(text);
        connect(made, &QPushButton::clicked, this, action);
        content_->addWidget(made);
    };
    if (!summary.lcp)
        offer(tr("Add the LCP array for more"), &StatisticsPanel::lcpRequested);
    else if (!bwtRuns(index))
        offer(tr("Verify to count BWT runs"), &StatisticsPanel::checkRequested);
    if (summary.lcp && summary.lcp->longest > 0)
        offer(tr("Go to the longest LCP"),
              [this, longest = summary.lcp->longestRow] { emit rowChosen(longest); });
}

void StatisticsPanel::addHistogram(const Summary& summary, const LcpSummary& lcp) {
    std::vector<BarChart::Bar> bars;
    for (int digits = 0; digits <= std::bit_width(lcp.longest); ++digits) {
        const auto [least, most] = lcpClassBounds(digits);
        bars.push_back({lcp.histogram[digits], powerText(least),
                        countText(least) + (most > least ? "–" + countText(most) : "") + ": " +
                            shareText(lcp.histogram[digits], summary.n)});
    }
    auto* chart = new BarChart(tr("LCP histogram"));
    chart->setBars(std::move(bars));
    content_->addSpacing(space::kXs);
    content_->addWidget(label(tr("Rows by LCP"), TextStyle::Strong));
    content_->addWidget(chart);
}

void StatisticsPanel::addAlphabet(const Summary& summary) {
    std::vector<BarChart::Bar> bars;
    std::vector<Row> starts;
    const BytePainter bytes(summary.alphabetSize() > 160);
    for (std::size_t value = 0; value < kByteValues; ++value)
        if (const RowRange rows = summary.bucket(value); !rows.empty()) {
            bars.push_back({rows.size(), bytes.cell(value).text,
                            byteName(value) + ": " + shareText(rows.size(), summary.n)});
            starts.push_back(rows.begin);
        }
    auto* chart = new BarChart(tr("Alphabet"));
    chart->setBars(std::move(bars));
    chart->setCursor(Qt::PointingHandCursor);
    connect(chart, &BarChart::chosen, this,
            [this, starts](std::size_t bar) { emit rowChosen(starts[bar]); });
    content_->addSpacing(space::kXs);
    content_->addWidget(label(tr("Rows by first byte"), TextStyle::Strong));
    content_->addWidget(chart);
}

} // namespace suffixscope::ui
