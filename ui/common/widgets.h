#pragma once

#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>
#include <variant>

class QScrollArea;

// The small parts of every page. Each is owned by the layout that it is put in.
namespace suffixscope::ui {

enum class TextStyle { Body, Muted, Caption, Strong, Heading, Title, Mono };

/// Labels are always plain text.
QLabel* label(const QString& text = {}, TextStyle style = TextStyle::Body);
/// A label that wraps.
QLabel* paragraph(const QString& text = {}, TextStyle style = TextStyle::Muted);
/// One line that takes the room there is, and shortens its middle to fit: for names and paths.
QLabel* elidedLabel(const QString& text = {}, TextStyle style = TextStyle::Body);

enum class ButtonStyle { Normal, Primary, Quiet };

QPushButton* button(const QString& text, ButtonStyle style = ButtonStyle::Normal,
                    const QString& iconName = {});
/// Appends a button that calls `action`.
QPushButton* addButtonTo(QBoxLayout* layout, const QString& text, std::function<void()> action,
                         ButtonStyle style);
/// Follows the action's text, icon and state.
QPushButton* actionButton(QAction* action);
/// `name` is its tooltip and its accessible name.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Room that grows, in a row() or a column().
struct Stretch {};
/// A widget or layout that takes a share of the spare room.
struct Grow {
    std::variant<QWidget*, QLayout*> part;
    int share = 1;
};
/// An int is a fixed gap.
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch, Grow, int>;

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = space::kS, int margin = 0);
QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = space::kS,
                    int margin = 0);
/// Deletes a layout's widgets once control is back in the event loop, so one of them may ask for
/// it.
void clearLayout(QLayout* layout);

/// A bare widget around a layout, to show and hide it as one.
QWidget* panel(QLayout* content);
/// A bordered surface around a layout, with the heading, if any, above it.
QFrame* card(QLayout* content, const QString& heading = {}, int margin = space::kL);
/// Scrolls up and down where the window is too low for the content.
QScrollArea* scrolling(QLayout* content);

/// Sets a property that the style sheet selects by, such as "invalid" on a QLineEdit.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

} // namespace suffixscope::ui
