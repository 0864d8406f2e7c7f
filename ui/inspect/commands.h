#pragma once

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QAction>

namespace suffixscope::ui {

/// An action of the widget, whose shortcut works wherever the widget is shown.
template <typename Handler>
QAction* addCommand(QWidget* owner, const QString& text, const QKeySequence& keys,
                    Handler handler) {
    auto* action = new QAction(text, owner);
    action->setShortcut(keys);
    action->setToolTip(plainToolTip(
        keys.isEmpty() ? text
                       : QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText))));
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, handler);
    return action;
}

/// A button for the action, with an icon.
inline QToolButton* commandButton(QAction* action, const QString& iconName) {
    QToolButton* made = iconButton(iconName, action->text());
    action->setIcon(icon(iconName));
    made->setDefaultAction(action);
    return made;
}

/// A button that turns the action on and off, with a word or two.
inline QToolButton* toggleButton(QAction* action, const QString& face) {
    auto* made = new QToolButton;
    action->setCheckable(true);
    action->setIconText(face);
    made->setAutoRaise(true);
    made->setDefaultAction(action);
    made->setAccessibleName(action->text());
    return made;
}

} // namespace suffixscope::ui
