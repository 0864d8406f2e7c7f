#include "ui/shell/main_window.h"

#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"

#include <QStackedWidget>

namespace suffixscope::ui {

MainWindow::MainWindow() {
    applyTheme(Settings::load().theme);
    setWindowIcon(applicationIcon());
    sidebar_ = new Sidebar;
    pages_ = new QStackedWidget;
    setCentralWidget(panel(row({sidebar_, Grow{pages_}}, 0)));
    connect(sidebar_, &Sidebar::chosen, this, &MainWindow::showPage);

    addPage(Page::Start, new QWidget);
    addPage(Page::Build, new QWidget);
    addInspectPage();
    addLearnPage();
    addChecking();
    showPage(Page::Start);
    resize(1280, 820);
}

void MainWindow::addPage(Page page, QWidget* widget) {
    widget->setAccessibleName(Sidebar::title(page));
    pages_->insertWidget(static_cast<int>(page), widget);
}

Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::showPage(Page page) {
    pages_->setCurrentIndex(static_cast<int>(page));
    sidebar_->setCurrent(page);
}

void MainWindow::open(const Paths& paths) {
    if (!paths.empty() && !checkDropped(paths))
        openIndex(paths.front());
}

void MainWindow::openText(const QString& text) {
    checkPasted(text);
}

void MainWindow::openIndex(const std::filesystem::path& folder) {
    inspect(folder);
    showPage(Page::Inspect);
}

} // namespace suffixscope::ui
