#pragma once

#include <QAbstractButton>

namespace suffixscope::ui {

/// A large button with an icon, a title and a line about it. Both texts are shown as they are.
class Tile : public QAbstractButton {
public:
    enum class Look {
        Card, ///< stands by itself
        Line, ///< one of a list
    };

    Tile(Look look, const QIcon& glyph, const QString& title, const QString& detail);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look look_;
};

} // namespace suffixscope::ui
