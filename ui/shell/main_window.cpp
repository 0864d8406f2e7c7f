#include "ui/shell/main_window.h"

#include "ui/common/banner.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/inspect/inspect_page.h"
#include "ui/learn/learn_page.h"
#include "ui/progress/build_page.h"
#include "ui/shell/drop_catcher.h"
#include "ui/start/start_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QStackedWidget>

namespace suffixscope::ui {

MainWindow::MainWindow() {
    applyTheme(Settings::load().theme);
    setWindowIcon(applicationIcon());
    setWindowTitle("SuffixScope");
    sidebar_ = new Sidebar;
    pages_ = new QStackedWidget;
    notice_ = new Banner;
    QVBoxLayout* noticeRoom = column({notice_});
    noticeRoom->setContentsMargins(space::kL, space::kM, space::kL, 0);
    // A layout keeps its margins while its widget is hidden; a hidden panel takes them along.
    noticePanel_ = panel(noticeRoom);
    noticePanel_->hide();
    notice_->installEventFilter(this);
    setCentralWidget(panel(row({sidebar_, Grow{column({noticePanel_, Grow{pages_}}, 0)}}, 0)));
    connect(sidebar_, &Sidebar::chosen, this, &MainWindow::showPage);
    connect(sidebar_, &Sidebar::settingsWanted, this, &MainWindow::editSettings);
    connect(new DropCatcher(this), &DropCatcher::dropped, this, &MainWindow::openData);
    connect(&relocator_, &JobRunner::failed, this, &MainWindow::showFailure);

    addStartPage();
    addBuildPage();
    addInspectPage();
    addLearnPage();
    addChecking();
    addMenus();
    showPage(Page::Start);
    pages_->setFocus();
    constexpr QSize kFrame(8, 40); // its true size is known only once it shows
    if (!restoreGeometry(settingsFile().value("geometry").toByteArray()))
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() - kFrame));
}

MainWindow::~MainWindow() {
    hashing_.cancel();
}

void MainWindow::addPage(Page page, QWidget* widget) {
    widget->setAccessibleName(Sidebar::title(page));
    pages_->insertWidget(static_cast<int>(page), widget);
}

void MainWindow::addStartPage() {
    start_ = new StartPage;
    addPage(Page::Start, start_);
    connect(start_, &StartPage::fileWanted, this, &MainWindow::chooseFiles);
    connect(start_, &StartPage::checkWanted, this, &MainWindow::chooseArrayToCheck);
    connect(start_, &StartPage::learnWanted, this, [this] { showPage(Page::Learn); });
    connect(start_, &StartPage::sampleWanted, this, &MainWindow::openSample);
    connect(start_, &StartPage::damagedSampleWanted, this, &MainWindow::checkDamagedSample);
    connect(start_, &StartPage::indexWanted, this, &MainWindow::openIndex);
    connect(start_, &StartPage::failed, this, &MainWindow::showFailure);
    connect(start_, &StartPage::resumeWanted, this, [this](const BuildRequest& request) {
        showPage(Page::Build);
        build_->enqueue({request}, BuildStart::AtOnce);
    });
}

void MainWindow::addBuildPage() {
    build_ = new BuildPage;
    addPage(Page::Build, build_);
    connect(build_, &BuildPage::inputWanted, this, &MainWindow::chooseFiles);
    connect(build_, &BuildPage::openWanted, this, &MainWindow::openIndex);
    connect(build_, &BuildPage::lessonWanted, this, &MainWindow::explainStage);
    connect(build_, &BuildPage::ended, this, &MainWindow::reportBuild);
    connect(build_, &BuildPage::began, start_, &StartPage::setBuilding);
    connect(build_, &BuildPage::activityChanged, this, [this](const QString& text, double share) {
        sidebar_->showActivity(text, share);
        setWindowTitle(text.isEmpty() ? "SuffixScope" : tr("%1 – SuffixScope").arg(text));
    });
    connect(build_, &BuildPage::stopped, this, [this] {
        start_->setBuilding({});
        if (closing_)
            close();
    });
}

void MainWindow::addInspectPage() {
    inspect_ = new InspectPage;
    addPage(Page::Inspect, inspect_);
    connect(inspect_, &InspectPage::openRequested, this, &MainWindow::chooseFiles);
    connect(inspect_, &InspectPage::rebuildRequested, this, &MainWindow::rebuild);
    connect(inspect_, &InspectPage::textWanted, this, &MainWindow::locateText);
}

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

Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::showPage(Page page) {
    if (page != this->page()) {
        notice_->hide();
        // The focus goes where it last was on that page, unless the keyboard is in the sidebar.
        const bool follow = !sidebar_->isAncestorOf(focusWidget());
        if (follow)
            pages_->setFocus();
        pages_->setCurrentIndex(static_cast<int>(page));
        QWidget* last = pages_->currentWidget()->focusWidget();
        if (follow)
            (last && last->isVisible() ? last : pages_->currentWidget())->setFocus();
    }
    sidebar_->setCurrent(page);
}

void MainWindow::notify(Tone tone, const QString& title, const QString& detail) {
    notice_->showMessage(tone, title, detail);
    notice_->addDismiss();
}

void MainWindow::showFailure(const Failure& failure) {
    notify(Tone::Bad, tr("That did not work"), failure.message);
}

void MainWindow::reportBuild(const BuildReport& report) {
    if (closing_)
        return;
    QApplication::alert(this); // does nothing while the window is the active one
    if (page() != Page::Build) {
        notice_->showMessage(report.tone, report.title, report.detail);
        notice_->addButton(report.index.empty() ? tr("Show") : tr("Open"),
                           [this, index = report.index] {
                               index.empty() ? showPage(Page::Build) : openIndex(index);
                           });
        notice_->addDismiss();
    } else if (report.leadsOn) {
        openIndex(report.index);
        if (!report.notes.isEmpty())
            notify(report.tone, report.title, report.notes);
    }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == notice_ &&
        (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent))
        noticePanel_->setVisible(event->type() == QEvent::ShowToParent);
    return QMainWindow::eventFilter(watched, event);
}

bool MainWindow::event(QEvent* event) {
    // With a palette of its own, the application hears of the system's only through this event.
    if (event->type() == QEvent::ThemeChange && Settings::load().theme == ThemeMode::System)
        QTimer::singleShot(0, this, [] { applyTheme(ThemeMode::System); });
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!build_->running()) {
        settingsFile().setValue("geometry", saveGeometry());
        return;
    }
    event->ignore();
    if (closing_)
        return;
    const auto quit = [this] {
        closing_ = true;
        build_->stop();
        close();
    };
    ask(this, tr("Stop the build and quit?"),
        tr("The work that is finished is kept, and the Start page will offer to go on from there."),
        {{tr("Stop and quit"), quit}, {tr("Keep building")}});
}

} // namespace suffixscope::ui
