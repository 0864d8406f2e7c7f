#pragma once

#include "ui/common/theme.h"

#include <QIcon>
#include <QWidget>

namespace suffixscope::ui {

/// resources/icons/NAME.svg in a colour of the theme: sharp at any scale, and right after a change
/// of theme.
QIcon icon(const QString& name, QColor Colors::* color = &Colors::muted);
/// The glyph that goes with a tone, in its colour.
QIcon toneIcon(Tone tone);
QIcon applicationIcon();

/// Shows an icon, and nothing more.
class IconView : public QWidget {
public:
    IconView(QIcon shown, int side);
    void setIcon(QIcon shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

} // namespace suffixscope::ui
