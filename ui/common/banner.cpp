#include "ui/common/banner.h"

#include "ui/common/icons.h"

#include <QAccessible>
#include <QPainter>

namespace suffixscope::ui {

Banner::Banner()
    : glyph_(new IconView({}, 22)), title_(paragraph({}, TextStyle::Strong)),
      detail_(paragraph({}, TextStyle::Body)), buttons_(row({})) {
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path has nowhere to wrap, and must not widen the window.
    for (QLabel* text : {title_, detail_})
        text->setMinimumWidth(1);
    setLayout(row({glyph_, Grow{column({title_, detail_}, 2)}, buttons_}, space::kM, space::kM));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString& title, const QString& detail) {
    tone_ = tone;
    glyph_->setIcon(toneIcon(tone));
    title_->setText(title);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    clearLayout(buttons_);
    setAccessibleName(title);
    setAccessibleDescription(detail);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> action,
                               ButtonStyle style) {
    return addButtonTo(buttons_, text, std::move(action), style);
}

void Banner::addDismiss() {
    QToolButton* cross = iconButton("close", tr("Dismiss"));
    connect(cross, &QToolButton::clicked, this, &QWidget::hide);
    buttons_->addWidget(cross);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tint(toneColor(tone_), 0.35));
    painter.setBrush(tint(toneColor(tone_), 0.09));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kCornerRadius,
                            kCornerRadius);
}

} // namespace suffixscope::ui
