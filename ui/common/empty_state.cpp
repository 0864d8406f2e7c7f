#include "ui/common/empty_state.h"

#include "ui/common/icons.h"

namespace suffixscope::ui {

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& detail)
    : title_(paragraph(title, TextStyle::Heading)), detail_(paragraph(detail)), buttons_(row({})) {
    title_->setAlignment(Qt::AlignCenter);
    detail_->setAlignment(Qt::AlignCenter);
    detail_->setMaximumWidth(420);
    auto* glyph = new IconView(icon(iconName, &Colors::faint), 44);
    setLayout(column({Stretch{}, row({Stretch{}, glyph, Stretch{}}), title_,
                      row({Stretch{}, Grow{detail_, 100}, Stretch{}}, 0), space::kXs,
                      row({Stretch{}, buttons_, Stretch{}}), Stretch{}},
                     space::kS, space::kL));
}

void EmptyState::setText(const QString& title, const QString& detail) {
    title_->setText(title);
    detail_->setText(detail);
}

QPushButton* EmptyState::addButton(const QString& text, std::function<void()> action,
                                   ButtonStyle style) {
    return addButtonTo(buttons_, text, std::move(action), style);
}

} // namespace suffixscope::ui
