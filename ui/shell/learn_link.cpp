#include "ui/learn/learn_page.h"
#include "ui/shell/main_window.h"

namespace suffixscope::ui {

void MainWindow::addLearnPage() {
    learn_ = new LearnPage;
    addPage(Page::Learn, learn_);
    connect(learn_, &LearnPage::indexRequested, this, &MainWindow::indexText);
    connect(learn_, &LearnPage::checkRequested, this, &MainWindow::checkInMemory);
}

void MainWindow::explainStage(Stage stage) {
    learn_->explain(stage);
    showPage(Page::Learn);
}

} // namespace suffixscope::ui
