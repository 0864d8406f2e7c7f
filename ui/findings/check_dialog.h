#pragma once

#include "ui/findings/check_inputs.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace suffixscope::ui {

class Banner;
class InputSlot;
class TaskBar;

/// Gathers a text and its arrays, and checks them. It is not modal, so that they can be dropped on
/// the window one after the other; and it stays out of sight for a check that is over at once.
class CheckDialog : public QDialog {
    Q_OBJECT
public:
    explicit CheckDialog(QWidget* window);

    CheckInputs inputs() const;
    /// Starts afresh: checks them if they are complete, and otherwise asks for the rest.
    void begin(const CheckInputs& inputs);
    /// Puts what was dropped or pasted where it belongs, and checks once that completes the pair.
    void add(const Paths& paths);
    void add(const QString& pasted);

signals:
    void checked(const std::shared_ptr<const suffixscope::Index>& index,
                 const suffixscope::CheckRequest& request);
    /// What was taken for an array is to be indexed as a text.
    void indexWanted(const suffixscope::ui::CheckInput& input);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void place(const CheckInput& input, bool isArray);
    void check();
    void appear();
    void updateControls();

    InputSlot* text_;
    InputSlot* array_;
    InputSlot* lcp_;
    QComboBox* format_;
    QComboBox* width_;
    QCheckBox* strict_;
    QWidget* form_;
    Banner* problem_;
    TaskBar* task_;
    QPushButton* indexInstead_;
    QPushButton* check_;
};

} // namespace suffixscope::ui
