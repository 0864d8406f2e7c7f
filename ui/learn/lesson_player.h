#pragma once

#include "ui/learn/slide.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace suffixscope::ui {

class SlideView;
class Timeline;

/// Plays a trace: the slide, the controls below it, predictions, and the presentation mode.
class LessonPlayer : public QWidget {
    Q_OBJECT
public:
    LessonPlayer();

    /// `base` is the number of the first position, for naming a picked suffix.
    void load(std::shared_ptr<const trace::Trace> trace, std::size_t step, unsigned base);
    void seek(std::size_t step);
    void pause() { play(false); }
    /// Shows how two suffixes compare, where the lesson can, until the next move.
    void comparePair(Position first, Position second);
    void setDisplay(bool animated, bool code, bool whole);

    /// What is on show. Null before the first load().
    const trace::Replay* replay() const;
    std::shared_ptr<const trace::Trace> trace() const { return trace_; }
    SlideOptions slideOptions() const;
    bool predicts() const;

signals:
    void moved();

protected:
    void closeEvent(QCloseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    template <typename Slot>
    QAction* addKey(const QString& name, const QString& iconName, const QList<QKeySequence>& keys,
                    Slot slot);
    QLayout* makeControls();
    QWidget* makeChoices();

    void forward();
    void back();
    void answer(std::size_t choice);
    void pick(Position suffix);
    void play(bool playing);
    void present(bool presenting);
    void escape();
    void refresh(bool animate);
    const trace::Question* nextQuestion() const;
    int stepMilliseconds() const;

    std::shared_ptr<const trace::Trace> trace_;
    std::optional<trace::Replay> replay_;
    trace::Trace comparison_;
    std::optional<trace::Replay> comparisonReplay_;
    std::optional<Position> picked_;
    unsigned base_ = 0;
    SlideOptions options_;
    bool animated_ = true;
    int answered_ = 0;
    int answeredRight_ = 0;

    QTimer timer_;
    SlideView* view_;
    Timeline* timeline_;
    QStackedWidget* middle_; ///< the timeline, or a question's choices
    QComboBox* speed_ = nullptr;
    std::vector<QPushButton*> choices_;
    QAction* play_ = nullptr;
    QAction* predict_ = nullptr;
    QAction* present_ = nullptr;
    QAction* stepOut_ = nullptr;
    QWidget* stepOutButton_ = nullptr;
};

} // namespace suffixscope::ui
