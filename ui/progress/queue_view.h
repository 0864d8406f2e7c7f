#pragma once

#include "ui/progress/build_work.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace suffixscope::ui {

enum class BuildStart {
    IfQuick, ///< at once where it takes a few seconds, and else after its plan
    AfterPlan,
    AtOnce,
};

struct QueuedBuild {
    enum class State { Waiting, Current, Verified, Failed, Cancelled };

    BuildRequest request;
    BuildStart start = BuildStart::IfQuick;
    State state = State::Waiting;
    std::filesystem::path index{}; ///< where it made one
};

/// The builds of one sitting, in order: ended, current, waiting. Hidden while there is only one.
class QueueView : public QWidget {
    Q_OBJECT
public:
    QueueView();

    void add(const std::vector<BuildRequest>& requests, BuildStart start);
    /// Forgets them all.
    void clear();
    /// All of them, or the selected one.
    void removeWaiting(bool all);
    bool hasWaiting() const { return next_ < builds_.size(); }
    /// Makes the first waiting build the current one.
    QueuedBuild takeNext();
    /// Sets the state of the build that was taken last.
    void mark(QueuedBuild::State state, const QString& remark = {},
              const std::filesystem::path& index = {});
    int count(QueuedBuild::State state) const;

signals:
    /// An ended build was double-clicked.
    void activated(const suffixscope::ui::QueuedBuild& build);

private:
    void showEntry(std::size_t index, const QString& remark);
    void showSummary();

    std::vector<QueuedBuild> builds_;
    std::size_t next_ = 0;
    QLabel* summary_;
    QListWidget* list_;
    QWidget* buttons_;
};

} // namespace suffixscope::ui
