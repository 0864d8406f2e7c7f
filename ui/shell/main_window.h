#pragma once

#include "ui/common/paths.h"
#include "ui/shell/sidebar.h"

#include <QMainWindow>

class QStackedWidget;

namespace suffixscope::ui {

/// The one window. It owns the pages, which know nothing of each other, and leads between them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();

    Page page() const;
    void showPage(Page page);

    /// Does with the paths what a drop does.
    void open(const Paths& paths);
    void openText(const QString& text);
    void openIndex(const std::filesystem::path& folder);

private:
    void addPage(Page page, QWidget* widget);

    // inspect_link.cpp
    void addInspectPage();
    void inspect(const std::filesystem::path& folder);

    // learn_link.cpp
    void addLearnPage();
    void showOutOfCoreLesson();

    // check_link.cpp
    void addChecking();
    /// These two return false for what is no array to check, which is then indexed.
    bool checkDropped(const Paths& paths);
    bool checkPasted(const QString& text);
    void chooseArrayToCheck();
    void checkDamagedSample();

    Sidebar* sidebar_;
    QStackedWidget* pages_;
};

} // namespace suffixscope::ui
