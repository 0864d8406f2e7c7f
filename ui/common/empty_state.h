#pragma once

#include "ui/common/widgets.h"

#include <functional>

namespace suffixscope::ui {

/// What a page or pane shows while it has nothing: what belongs here, and how to get it.
class EmptyState : public QWidget {
public:
    EmptyState(const QString& iconName, const QString& title, const QString& detail);

    void setText(const QString& title, const QString& detail);
    QPushButton* addButton(const QString& text, std::function<void()> action,
                           ButtonStyle style = ButtonStyle::Primary);

private:
    QLabel* title_;
    QLabel* detail_;
    QHBoxLayout* buttons_;
};

} // namespace suffixscope::ui
