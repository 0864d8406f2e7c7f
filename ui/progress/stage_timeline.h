#pragma once

#include "core/job/snapshot.h"

#include <QWidget>

namespace suffixscope::ui {

/// Every stage with its state, share done, rate and time. A click or Enter asks for its lesson.
class StageTimeline : public QWidget {
    Q_OBJECT
public:
    StageTimeline();

    static QString title(Stage stage);
    /// With `halted`, the running stage is shown as standing still.
    void setStages(const std::vector<StageSnapshot>& stages, bool halted = false);
    QSize minimumSizeHint() const override;

signals:
    void lessonWanted(suffixscope::Stage stage);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What a row shows; it is repainted only when this changes.
    struct Line {
        Stage stage;
        StageState state;
        bool halted;
        int permille;
        QString rate;
        QString time;
        bool operator==(const Line&) const = default;
    };

    static QString explanation(Stage stage);
    static Line lineOf(const StageSnapshot& stage, bool halted);
    QRect lineArea(int line) const;
    int lineAt(const QPoint& point) const;
    void point(int line);
    void paintLine(QPainter& painter, int index) const;

    std::vector<Line> lines_;
    int pointed_ = -1; ///< by the mouse or the keyboard
};

} // namespace suffixscope::ui
