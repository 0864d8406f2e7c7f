#include "ui/shell/main_window.h"

namespace suffixscope::ui {

void MainWindow::addChecking() {}

bool MainWindow::checkDropped(const Paths& /*paths*/) {
    return false;
}

bool MainWindow::checkPasted(const QString& /*text*/) {
    return false;
}

void MainWindow::chooseArrayToCheck() {}

void MainWindow::checkDamagedSample() {}

} // namespace suffixscope::ui
