#pragma once

#include "core/diagnose/findings.h"

#include <QWidget>

class QLabel;

namespace suffixscope::ui {

/// One finding in a sentence, with what was expected beside what was found.
class FindingDetail : public QWidget {
    Q_OBJECT
public:
    FindingDetail();
    void present(const Finding& finding, std::uint64_t n);

private:
    QLabel* sentence_;
    QLabel* expectedCaption_;
    QLabel* expected_;
    QLabel* foundCaption_;
    QLabel* found_;
    QWidget* values_;
};

} // namespace suffixscope::ui
