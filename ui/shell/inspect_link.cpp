#include "ui/inspect/inspect_page.h"
#include "ui/shell/main_window.h"

namespace suffixscope::ui {

void MainWindow::addInspectPage() {
    inspect_ = new InspectPage;
    addPage(Page::Inspect, inspect_);
    connect(inspect_, &InspectPage::openRequested, this, &MainWindow::chooseFiles);
    connect(inspect_, &InspectPage::rebuildRequested, this, &MainWindow::rebuild);
    connect(inspect_, &InspectPage::textWanted, this, &MainWindow::locateText);
}

void MainWindow::inspect(const std::filesystem::path& folder) {
    inspect_->open(folder);
}

} // namespace suffixscope::ui
