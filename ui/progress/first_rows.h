#pragma once

#include "ui/progress/build_work.h"

#include <QWidget>

namespace suffixscope::ui {

/// A glimpse of a new index: as many of its first rows as fit.
class FirstRows : public QWidget {
    Q_OBJECT
public:
    FirstRows();

    void setRows(std::vector<PreviewRow> rows);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<PreviewRow> rows_;
};

} // namespace suffixscope::ui
