#pragma once

#include "ui/findings/check_inputs.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedLayout;

namespace suffixscope::ui {

/// One input of a check: a file that was dropped or chosen, or a field to paste into.
class InputSlot : public QWidget {
    Q_OBJECT
public:
    InputSlot(const QString& title, const QString& hint);

    CheckInput input() const;
    void setInput(const CheckInput& input);

signals:
    void changed();

private:
    void describe();

    std::filesystem::path file_;
    /// The bytes behind the field until it is edited: a field cannot hold every byte.
    std::optional<std::string> exact_;
    QStackedLayout* faces_;
    QPlainTextEdit* field_;
    QLabel* name_;
    QLabel* place_;
    QLabel* size_;
};

} // namespace suffixscope::ui
