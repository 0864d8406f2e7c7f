#pragma once

#include <QWidget>

namespace suffixscope::ui {

/// A dashed invitation to drop. It takes no drop itself: the whole window does.
class DropArea : public QWidget {
    Q_OBJECT
public:
    enum class Look {
        Resting, ///< on the Start page; a click on it is clicked()
        Overlay, ///< over the window, while something is dragged across it
    };

    DropArea(Look look, const QString& title, const QString& detail);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Look look_;
};

} // namespace suffixscope::ui
