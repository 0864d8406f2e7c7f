#pragma once

#include <QList>

#include <vector>

class QAction;
class QWidget;

namespace suffixscope::ui {

/// The actions with a name and a shortcut, on the widget or below it.
QList<QAction*> commandsOf(const QWidget& owner);

/// Lists each owner's commands under its accessible name.
void showShortcutsDialog(QWidget* parent, const std::vector<const QWidget*>& owners);
void showAboutDialog(QWidget* parent);

} // namespace suffixscope::ui
