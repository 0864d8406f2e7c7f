#include "ui/shell/main_window.h"

namespace suffixscope::ui {

void MainWindow::addLearnPage() {
    addPage(Page::Learn, new QWidget);
}

void MainWindow::showOutOfCoreLesson() {
    showPage(Page::Learn);
}

} // namespace suffixscope::ui
