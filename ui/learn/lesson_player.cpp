#include "ui/learn/lesson_player.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/learn/slide_view.h"
#include "ui/learn/timeline.h"

#include <QAction>
#include <QCloseEvent>
#include <QComboBox>
#include <QShortcut>
#include <QStackedWidget>

#include <utility>

namespace suffixscope::ui {
namespace {

constexpr std::size_t kMostChoices = 4;

/// Leaves the keyboard with the slide when it is clicked.
QToolButton* playerButton(QAction* action, bool withText = false) {
    auto* made = new QToolButton;
    made->setDefaultAction(action);
    made->setAccessibleName(action->text());
    made->setAutoRaise(!withText);
    made->setIconSize({20, 16});
    made->setFocusPolicy(Qt::TabFocus);
    made->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return made;
}

} // namespace

LessonPlayer::LessonPlayer()
    : view_(new SlideView([this](QSizeF size) {
          return replay() ? composeSlide(*replay(), size, slideOptions()) : Slide{};
      })),
      timeline_(new Timeline), middle_(new QStackedWidget) {
    setWindowTitle(tr("SuffixScope lesson"));
    setFocusProxy(view_);
    middle_->addWidget(timeline_);
    middle_->addWidget(makeChoices());
    middle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(column({Grow{card(column({view_}), {}, space::kXs)}, makeControls()}));
    connect(timeline_, &QSlider::valueChanged, this, &LessonPlayer::seek);
    connect(view_, &SlideView::suffixClicked, this, &LessonPlayer::pick);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (!options_.asking)
            forward();
    });
}

template <typename Slot>
QAction* LessonPlayer::addKey(const QString& name, const QString& iconName,
                              const QList<QKeySequence>& keys, Slot slot) {
    auto* action =
        new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, &Colors::text), name, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(
        QString("%1 (%2)").arg(name, keys.front().toString(QKeySequence::NativeText)));
    view_->addAction(action);
    connect(action, &QAction::triggered, this, [this, slot](bool checked) {
        if (!replay_)
            return;
        if constexpr (std::is_invocable_v<Slot, bool>)
            slot(checked);
        else
            slot();
    });
    return action;
}

QLayout* LessonPlayer::makeControls() {
    speed_ = new QComboBox;
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Speed (+ and −)"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 16.0})
        speed_->addItem(QString("%1×").arg(speed), speed);
    speed_->setCurrentIndex(1);
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { timer_.setInterval(stepMilliseconds()); });
    const auto changeSpeed = [this](int by) {
        return [this, by] {
            speed_->setCurrentIndex(
                std::clamp(speed_->currentIndex() + by, 0, speed_->count() - 1));
        };
    };

    // A presenter's remote control sends Page Up and Page Down.
    play_ =
        addKey(tr("Play or pause"), "play", {Qt::Key_Space}, [this] { play(!timer_.isActive()); });
    QAction* next =
        addKey(tr("Next step"), "right", {Qt::Key_Right, Qt::Key_PageDown}, [this] { forward(); });
    QAction* previous =
        addKey(tr("Previous step"), "left", {Qt::Key_Left, Qt::Key_PageUp}, [this] { back(); });
    QAction* nextPhase = addKey(tr("Next phase"), "last", {Qt::SHIFT | Qt::Key_Right},
                                [this] { seek(replay_->nextPhase()); });
    QAction* previousPhase = addKey(tr("Previous phase"), "first", {Qt::SHIFT | Qt::Key_Left},
                                    [this] { seek(replay_->previousPhase()); });
    addKey(tr("First step"), {}, {Qt::Key_Home}, [this] { seek(0); });
    addKey(tr("Last step"), {}, {Qt::Key_End}, [this] { seek(trace_->steps.size()); });
    stepOut_ = addKey(tr("Skip recursion"), "up", {Qt::Key_O},
                      [this] { seek(replay_->afterRecursion().value_or(replay_->index())); });
    addKey(tr("Faster"), {}, {Qt::Key_Plus, Qt::Key_Equal}, changeSpeed(1));
    addKey(tr("Slower"), {}, {Qt::Key_Minus}, changeSpeed(-1));
    predict_ = addKey(tr("Predict"), "help", {Qt::Key_P}, [this] {
        answered_ = answeredRight_ = 0;
        seek(replay_->index());
    });
    present_ = addKey(tr("Present"), "expand", {Qt::Key_F5}, [this](bool on) { present(on); });
    addKey(tr("Leave the comparison or the presentation"), {}, {Qt::Key_Escape},
           [this] { escape(); });
    predict_->setCheckable(true);
    present_->setCheckable(true);
    stepOutButton_ = playerButton(stepOut_, true);

    return row({row({playerButton(previousPhase), playerButton(previous), playerButton(play_),
                     playerButton(next), playerButton(nextPhase)},
                    0),
                Grow{middle_}, stepOutButton_, speed_, playerButton(predict_, true),
                playerButton(present_, true)});
}

QWidget* LessonPlayer::makeChoices() {
    QHBoxLayout* buttons = row({}, space::kXs);
    for (std::size_t choice = 0; choice < kMostChoices; ++choice) {
        QPushButton* made = choices_.emplace_back(button({}, ButtonStyle::Primary));
        made->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(made);
        connect(made, &QPushButton::clicked, this, [this, choice] { answer(choice); });
        new QShortcut(
            QKeySequence(Qt::Key_A + int(choice)), view_, this, [this, choice] { answer(choice); },
            Qt::WidgetWithChildrenShortcut);
    }
    return panel(buttons);
}

void LessonPlayer::load(std::shared_ptr<const trace::Trace> trace, std::size_t step,
                        unsigned base) {
    play(false);
    replay_.emplace(*trace);
    trace_ = std::move(trace);
    base_ = base;
    answered_ = answeredRight_ = 0;
    const QSignalBlocker blocker(timeline_);
    timeline_->setTrace(*trace_);
    stepOutButton_->setVisible(std::ranges::any_of(trace_->phases, &trace::Phase::depth));
    replay_->seek(step);
    seek(replay_->index());
}

void LessonPlayer::setDisplay(bool animated, bool code, bool whole) {
    animated_ = animated;
    options_.code = code;
    options_.whole = whole;
    view_->refresh();
}

const trace::Replay* LessonPlayer::replay() const {
    return comparisonReplay_ ? &*comparisonReplay_ : replay_ ? &*replay_ : nullptr;
}

bool LessonPlayer::predicts() const {
    return predict_->isChecked();
}

SlideOptions LessonPlayer::slideOptions() const {
    SlideOptions shown = options_;
    if (comparisonReplay_)
        shown.hint = tr("Esc goes back to the lesson");
    else if (picked_)
        shown.hint = tr("Suffix %1 is picked: click another").arg(*picked_ + base_);
    else if (predicts())
        shown.hint = tr("%1 of %2 predicted").arg(answeredRight_).arg(answered_);
    else if (trace_ && trace_->comparePair)
        shown.hint = tr("Click two suffixes to compare them");
    return shown;
}

const trace::Question* LessonPlayer::nextQuestion() const {
    if (replay_->atEnd())
        return nullptr;
    const std::optional<trace::Question>& question = trace_->steps[replay_->index() + 1].question;
    return question ? &*question : nullptr;
}

int LessonPlayer::stepMilliseconds() const {
    return qRound(2400 / speed_->currentData().toDouble());
}

void LessonPlayer::seek(std::size_t step) {
    if (!replay_)
        return;
    const bool animate = step == replay_->index() + 1 || step + 1 == replay_->index();
    replay_->seek(step);
    comparisonReplay_.reset();
    picked_.reset();
    options_.asking = false;
    options_.verdict.clear();
    if (replay_->atEnd())
        play(false);
    refresh(animate);
}

void LessonPlayer::forward() {
    if (comparisonReplay_)
        return seek(replay_->index());
    if (!predicts() || options_.asking || !nextQuestion())
        return seek(replay_->index() + !replay_->atEnd());
    options_.asking = true;
    options_.verdict.clear();
    refresh(true);
}

void LessonPlayer::back() {
    const bool stays = comparisonReplay_ || options_.asking || replay_->index() == 0;
    seek(replay_->index() - !stays);
}

void LessonPlayer::answer(std::size_t choice) {
    const trace::Question* question = options_.asking ? nextQuestion() : nullptr;
    if (!question || choice >= question->choices.size())
        return;
    const bool right = choice == question->right;
    ++answered_;
    answeredRight_ += right;
    replay_->seek(replay_->index() + 1);
    options_.asking = false;
    options_.verdict =
        right ? tr("✓ Right. ") : tr("✗ Not “%1”. ").arg(toQString(question->choices[choice]));
    if (timer_.isActive())
        timer_.start();
    view_->setFocus();
    refresh(true);
}

void LessonPlayer::pick(Position suffix) {
    if (!trace_->comparePair)
        return;
    play(false);
    if (const std::optional<Position> first = std::exchange(picked_, suffix); first == suffix)
        picked_.reset();
    else if (first)
        return comparePair(*first, suffix);
    refresh(false);
}

void LessonPlayer::comparePair(Position first, Position second) {
    if (!replay_ || !trace_->comparePair || first == second)
        return;
    play(false);
    seek(replay_->index());
    comparison_ = trace_->comparePair(replay_->index(), first, second);
    comparisonReplay_.emplace(comparison_);
    refresh(false);
}

void LessonPlayer::play(bool playing) {
    play_->setIcon(icon(playing ? "pause" : "play", &Colors::text));
    if (!playing)
        return timer_.stop();
    replay_->atEnd() ? seek(0) : forward();
    if (replay_->atEnd())
        return play(false);
    timer_.start(stepMilliseconds());
}

void LessonPlayer::present(bool presenting) {
    present_->setChecked(presenting);
    const QRect place(mapToGlobal(QPoint()), size());
    setWindowFlag(Qt::Window, presenting);
    layout()->setContentsMargins(QMargins() + (presenting ? space::kS : 0));
    view_->setEnlarged(presenting);
    if (presenting)
        setGeometry(place); // on the screen that the window is on
    presenting ? showFullScreen() : showNormal();
    activateWindow();
    view_->setFocus();
}

void LessonPlayer::escape() {
    if (comparisonReplay_ || picked_)
        seek(replay_->index());
    else if (isWindow())
        present(false);
}

void LessonPlayer::closeEvent(QCloseEvent* event) {
    event->ignore();
    QTimer::singleShot(0, this, [this] { present(false); });
}

void LessonPlayer::hideEvent(QHideEvent*) {
    play(false);
}

void LessonPlayer::refresh(bool animate) {
    const trace::Question* question = options_.asking ? nextQuestion() : nullptr;
    for (std::size_t choice = 0; question && choice < choices_.size(); ++choice) {
        choices_[choice]->setVisible(choice < question->choices.size());
        if (choice < question->choices.size())
            choices_[choice]->setText(choiceText(*question, choice));
    }
    middle_->setCurrentIndex(question != nullptr);
    const QSignalBlocker blocker(timeline_);
    timeline_->setValue(static_cast<int>(replay_->index()));
    stepOut_->setEnabled(replay_->afterRecursion().has_value());
    view_->refresh(animate && animated_ ? std::min(450, stepMilliseconds() * 2 / 3) : 0);
    emit moved();
}

} // namespace suffixscope::ui
