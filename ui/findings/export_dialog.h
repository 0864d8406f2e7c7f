#pragma once

#include "core/index/export.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;

namespace suffixscope::ui {

class Banner;
class TaskBar;

/// Writes one of an index's arrays for another program. Closing it cancels the writing.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, std::shared_ptr<const Index> index);

    void exportTo(const std::filesystem::path& path);

private:
    ExportRequest request() const;
    std::string suggestedName() const;
    void offerWidths();
    void describe();

    std::shared_ptr<const Index> index_;
    QButtonGroup* array_;
    QButtonGroup* format_;
    QComboBox* width_;
    QCheckBox* sentinel_;
    QLabel* size_;
    QLabel* loading_;
    QPushButton* export_;
    Banner* outcome_;
    TaskBar* task_;
};

} // namespace suffixscope::ui
