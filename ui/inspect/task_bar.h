#pragma once

#include "ui/workers/job_runner.h"

#include <QWidget>

#include <deque>

class QLabel;
class QProgressBar;

namespace suffixscope::ui {

/// Runs one piece of long work, and shows its progress and a way to cancel it. Work that is over
/// in a moment never shows.
class TaskBar : public QWidget {
    Q_OBJECT
public:
    TaskBar();

    /// As JobRunner::start(). The title reads "Verifying".
    template <typename Work, typename Done>
    void start(const QString& title, std::uint64_t budget, unsigned threads, Work work, Done done) {
        title_ = title;
        runner_.start(budget, threads, std::move(work), std::move(done));
    }
    /// The same for work that must not end what is running: it waits for its turn.
    template <typename Work, typename Done>
    void enqueue(const QString& title, std::uint64_t budget, unsigned threads, Work work,
                 Done done) {
        waiting_.emplace_back([=, this, work = std::move(work), done = std::move(done)] {
            start(title, budget, threads, work, done);
        });
        startNext();
    }
    JobRunner& runner() { return runner_; }

private:
    void startNext();

    std::deque<std::function<void()>> waiting_;
    QString title_;
    QLabel* status_;
    QProgressBar* progress_;
    JobRunner runner_;
};

} // namespace suffixscope::ui
