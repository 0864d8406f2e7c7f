#include "ui/inspect/overview_strip.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/inspect/byte_painter.h"
#include "ui/inspect/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace suffixscope::ui {
namespace {

constexpr int kBucketBand = 18;
constexpr int kProfileBand = 34;
/// A click this near a mark means the mark.
constexpr int kSnapPixels = 3;

} // namespace

OverviewStrip::OverviewStrip() {
    setAccessibleName(tr("Overview"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void OverviewStrip::setRows(std::uint64_t count, std::optional<Summary> summary) {
    count_ = count;
    summary_ = std::move(summary);
    hits_.clear();
    faults_.clear();
    setFixedHeight(kBucketBand + (summary_ && summary_->lcp ? kProfileBand : space::kS));
    update();
}

void OverviewStrip::setVisibleRows(RowRange visible, Row current) {
    visible_ = visible;
    current_ = current;
    setAccessibleDescription(tr("At row %1 of %2. The arrow keys move by a hundredth.")
                                 .arg(countText(current), countText(count_)));
    update();
}

void OverviewStrip::setHits(std::vector<RowRange> hits) {
    hits_ = std::move(hits);
    update();
}

void OverviewStrip::setFaults(const std::vector<FaultMark>& faults) {
    // A few marks stand at full height; a crowd shows where it is densest.
    constexpr std::size_t kCrowd = 64;
    double most = 1;
    for (const FaultMark& fault : faults)
        most = std::max<double>(most, fault.findings);
    faults_.clear();
    faultHeights_.clear();
    for (const FaultMark& fault : faults) {
        faults_.push_back({fault.row, fault.row + 1});
        faultHeights_.push_back(
            faults.size() < kCrowd ? 1 : 0.1 + 0.9 * std::sqrt(fault.findings / most));
    }
    update();
}

void OverviewStrip::paintProfile(QPainter& painter, const QRect& area,
                                 const LcpSummary& lcp) const {
    const double perUnit =
        (area.height() - 2) / std::log1p(std::max<std::uint64_t>(lcp.longest, 1));
    for (int x = 0; x < area.width(); ++x) {
        const auto bar = [&](double value, double strength) {
            const int height = qRound(std::log1p(value) * perUnit);
            painter.fillRect(x, area.bottom() + 1 - height, 1, height,
                             tint(colors().data[0], strength));
        };
        const LcpSummary::Bin bin = scale().profileAt(x, lcp);
        bar(static_cast<double>(bin.longest), 0.2);
        bar(bin.mean, 0.55);
    }
}

void OverviewStrip::paintBuckets(QPainter& painter, const QRect& area,
                                 const Summary& summary) const {
    const BytePainter bytes(false);
    bool shaded = true;
    for (std::size_t value = 0; value < kByteValues; ++value) {
        const int left = scale().pixelOf(summary.bucket(value).begin);
        const QRect bucket(left, area.top(), scale().pixelOf(summary.bucket(value).end) - left,
                           area.height());
        if (bucket.isEmpty())
            continue;
        painter.fillRect(bucket, tint(colors().text, (shaded = !shaded) ? 0.11 : 0.05));
        bytes.paintCentered(painter, bucket.adjusted(1, 0, -1, 0), value);
    }
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect profile(0, 0, width(), height() - kBucketBand);
    if (!summary_)
        painter.fillRect(rect().adjusted(0, space::kXs, 0, -space::kXs), tint(colors().text, 0.07));
    else
        paintBuckets(painter, {0, profile.height(), width(), kBucketBand}, *summary_);
    if (summary_ && summary_->lcp)
        paintProfile(painter, profile, *summary_->lcp);

    const auto extent = [this](RowRange rows, int least, int bottom) {
        const int left = scale().pixelOf(rows.begin);
        const int wide = std::max(least, scale().pixelOf(rows.end) - left);
        return QRect(std::max(0, std::min(left - (wide == least ? least / 2 : 0), width() - wide)),
                     0, wide, bottom);
    };
    for (std::size_t fault = 0; fault < faults_.size(); ++fault) {
        QRect mark = extent(faults_[fault], 3, height());
        mark.setTop(qRound(height() * (1 - faultHeights_[fault])));
        painter.fillRect(mark, colors().bad);
    }
    const QColor color = colors().data[2];
    for (const RowRange rows : hits_) {
        const QRect mark = extent(rows, 3, summary_ ? profile.height() : height());
        painter.fillRect(
            mark, QColor(color.red(), color.green(), color.blue(), mark.width() > 3 ? 120 : 255));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().accentInk, 1.5));
    if (!visible_.empty())
        painter.drawRoundedRect(QRectF(extent(visible_, 9, height())).adjusted(1, 1, -1, -1), 2, 2);
    if (hasFocus())
        paintFocusRing(painter, rect());
}

QString OverviewStrip::describe(int x) const {
    const Row row = scale().rowsAt(x).begin;
    QString words = tr("Row %1").arg(countText(row));
    if (summary_) {
        const auto after = std::ranges::upper_bound(summary_->bucketStarts, row);
        words = tr("%1, among the suffixes that start with %2")
                    .arg(words, byteName(after - summary_->bucketStarts.begin() - 1));
    }
    if (summary_ && summary_->lcp) {
        const LcpSummary::Bin bin = scale().profileAt(x, *summary_->lcp);
        words += tr("\nLCP here: mean %1 (dark), longest %2 (light)")
                     .arg(countText(std::llround(bin.mean)), countText(bin.longest));
    }
    return words;
}

bool OverviewStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || count_ == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(help->x())), this);
    return true;
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    Row row = scale().rowsAt(x).begin;
    int nearest = kSnapPixels;
    for (const auto* marks : {&hits_, &faults_})
        for (const RowRange rows : *marks)
            if (const int distance = std::abs(scale().pixelOf(rows.begin) - x);
                distance <= nearest) {
                nearest = distance - (marks == &faults_);
                row = rows.begin;
            }
    emit jumpRequested(row, false);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    emit jumpRequested(scale().rowsAt(event->pos().x()).begin, true);
}

void OverviewStrip::keyPressEvent(QKeyEvent* event) {
    const std::uint64_t step = divideRoundingUp(count_, 100);
    switch (event->key()) {
    case Qt::Key_Left: emit jumpRequested(current_ - std::min(current_, step), true); break;
    case Qt::Key_Right: emit jumpRequested(current_ + step, true); break;
    case Qt::Key_Home: emit jumpRequested(0, false); break;
    case Qt::Key_End: emit jumpRequested(count_, false); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace suffixscope::ui
