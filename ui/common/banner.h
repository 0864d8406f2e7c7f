#pragma once

#include "ui/common/widgets.h"

#include <functional>

namespace suffixscope::ui {

class IconView;

/// A verdict, an error or a notice, inline: a glyph, plain text, and buttons for what to do next.
/// Hidden until it has a message.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    /// Replaces the message, and removes the last one's buttons.
    void showMessage(Tone tone, const QString& title, const QString& detail = {});
    QPushButton* addButton(const QString& text, std::function<void()> action,
                           ButtonStyle style = ButtonStyle::Normal);
    /// Adds a cross that hides the banner.
    void addDismiss();

    QString title() const { return title_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Neutral;
    IconView* glyph_;
    QLabel* title_;
    QLabel* detail_;
    QHBoxLayout* buttons_;
};

} // namespace suffixscope::ui
