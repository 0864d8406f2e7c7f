#include "ui/findings/finding_detail.h"

#include "core/diagnose/describe.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace suffixscope::ui {
namespace {

class TintedTile : public QWidget {
public:
    TintedTile(Tone tone, QLabel* caption, QLabel* value) : tone_(tone) {
        value->setFont(monoFont(1.15, QFont::DemiBold));
        setLayout(column({caption, value}, 0, space::kS));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint(toneColor(tone_), 0.13));
        painter.drawRoundedRect(rect(), 6, 6);
    }

private:
    Tone tone_;
};

} // namespace

FindingDetail::FindingDetail()
    : sentence_(paragraph({}, TextStyle::Body)), expectedCaption_(label({}, TextStyle::Caption)),
      expected_(elidedLabel()), foundCaption_(label({}, TextStyle::Caption)),
      found_(elidedLabel()) {
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    values_ = panel(row({Grow{new TintedTile(Tone::Good, expectedCaption_, expected_)},
                         Grow{new TintedTile(Tone::Bad, foundCaption_, found_)}}));
    setLayout(column({sentence_, values_}, space::kS, space::kM));
}

void FindingDetail::present(const Finding& finding, std::uint64_t n) {
    const auto shown = [](std::optional<std::uint64_t> value) {
        return value ? toQString(formatEntry(*value)) : tr("no row");
    };

    sentence_->setText(toQString(describeFinding(finding, n, {})));
    expectedCaption_->setText(finding.kind == FindingKind::WrongLcp ? tr("Expected LCP")
                                                                    : tr("Expected position"));
    foundCaption_->setText(tr("Found"));
    expected_->setText(shown(finding.expected));
    found_->setText(shown(finding.found));
    values_->setVisible(finding.expected != finding.found);
}

} // namespace suffixscope::ui
