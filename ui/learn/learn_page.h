#pragma once

#include "core/job/snapshot.h"
#include "core/trace/lessons.h"
#include "ui/workers/request_worker.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace suffixscope::ui {

class Banner;
class EmptyState;
class LessonPlayer;

/// The lessons: choose one, give it a text, and watch the real algorithm run.
class LearnPage : public QWidget {
    Q_OBJECT
public:
    LearnPage();

    void showLesson(trace::Lesson lesson);
    /// Opens the lesson that explains a stage of a build, where that stage begins.
    void explain(Stage stage);
    /// Whether a trace is still being recorded.
    bool busy() const { return recorder_.busy(); }

signals:
    /// The text is too long for a lesson, and the person wants it indexed.
    void indexRequested(const QString& text);
    void checkRequested(const QByteArray& text, const std::vector<std::uint64_t>& array);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTopRow();
    QLayout* makeInputRow();
    QMenu* makeOptionsMenu();
    QMenu* makeExportMenu();

    trace::Request request() const;
    void enterLesson();
    void useExample(std::size_t index);
    /// Records the lesson anew, and opens it at the step that `start` chooses, or else the first.
    void record(std::function<std::size_t(const trace::Trace&)> start = {});
    void refuse(const QString& reason);
    void setAvailable(bool available);
    void exportTo(const QString& suffix, const std::function<void(const QString& path)>& save);
    void exportDeck(bool keySteps);

    QTabBar* tabs_ = nullptr;
    QLineEdit* text_ = nullptr;
    QLineEdit* pattern_ = nullptr;
    QComboBox* unit_ = nullptr;
    QComboBox* mistake_ = nullptr;
    QSpinBox* chunks_ = nullptr;
    std::array<QSpinBox*, 2> compared_{};
    QPushButton* examples_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* index_ = nullptr;
    QWidget* comparison_ = nullptr;
    QPushButton* findings_ = nullptr;
    QAction* oneBased_ = nullptr;
    QAction* sentinel_ = nullptr;
    Banner* banner_;
    EmptyState* refusal_;
    LessonPlayer* player_;
    bool ownText_ = false; ///< typed, and so kept from lesson to lesson
    RequestWorker recorder_;
};

} // namespace suffixscope::ui
