#include "ui/inspect/task_bar.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QProgressBar>

namespace suffixscope::ui {

TaskBar::TaskBar() : status_(elidedLabel({}, TextStyle::Muted)), progress_(new QProgressBar) {
    constexpr int kSteps = 1000;
    QPushButton* cancel = button(tr("Cancel"), ButtonStyle::Quiet);
    progress_->setRange(0, kSteps);
    progress_->setAccessibleName(tr("Progress"));
    setLayout(row({Grow{column({status_, progress_}, space::kXs)}, cancel}, space::kM, space::kM));
    hide();

    connect(cancel, &QPushButton::clicked, &runner_, &JobRunner::cancel);
    connect(&runner_, &JobRunner::stopped, this, &QWidget::hide);
    connect(&runner_, &JobRunner::stopped, this, &TaskBar::startNext);
    connect(&runner_, &JobRunner::progressed, this, [this](const JobSnapshot& snapshot) {
        const QString status =
            snapshot.secondsLeft >= 1
                ? tr("%1, %2 left").arg(title_, durationText(snapshot.secondsLeft))
                : title_ + "…";
        status_->setText(waiting_.empty()
                             ? status
                             : tr("%1 (%2 more waiting)").arg(status, countText(waiting_.size())));
        progress_->setValue(qRound(snapshot.fraction * kSteps));
        setVisible(snapshot.seconds > 0.25);
    });
}

void TaskBar::startNext() {
    if (runner_.running() || waiting_.empty())
        return;
    const std::function<void()> next = std::move(waiting_.front());
    waiting_.pop_front();
    next();
}

} // namespace suffixscope::ui
