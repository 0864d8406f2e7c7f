#include "ui/shell/main_window.h"

namespace suffixscope::ui {

void MainWindow::addInspectPage() {
    addPage(Page::Inspect, new QWidget);
}

void MainWindow::inspect(const std::filesystem::path& /*folder*/) {}

} // namespace suffixscope::ui
