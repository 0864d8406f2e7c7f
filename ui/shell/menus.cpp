#include "ui/shell/main_window.h"

#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"
#include "ui/progress/build_work.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/settings_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>

#include <algorithm>

namespace suffixscope::ui {
namespace {

/// Whether its shortcut would work. A part that is hidden or disabled has nothing to act on.
bool isWithinReach(const QAction& action) {
    const QList<QObject*> owners = action.associatedObjects();
    return action.isEnabled() && std::ranges::any_of(owners, [](const QObject* owner) {
               const auto* widget = qobject_cast<const QWidget*>(owner);
               return widget != nullptr && widget->isVisible() && widget->isEnabled();
           });
}

} // namespace

void MainWindow::chooseFiles() {
    pick(this, Pick::Files, tr("Open Files"), [this](const Paths& chosen) { open(chosen); });
}

void MainWindow::editSettings() {
    showSettingsDialog(this);
}

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open Files…"), QKeySequence::Open, this, &MainWindow::chooseFiles);
    file->addAction(tr("Open &Folder or Index…"), tr("Ctrl+Shift+O"), this, [this] {
        pick(this, Pick::Folder, tr("Open a Folder or an Index"),
             [this](const Paths& chosen) { open(chosen); });
    });
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        constexpr std::size_t kListed = 12;
        recent->clear();
        Paths folders = recentIndexes();
        folders.resize(std::min(folders.size(), kListed));
        for (const auto& folder : folders)
            recent->addAction(withoutMnemonic(displayPlace(folder)), this,
                              [this, folder] { open({folder}); });
        recent->setEnabled(!folders.empty());
    });
    file->addSeparator();
    file->addAction(tr("Plan a &Build…"), QKeySequence::New, this, [this] {
        pick(this, Pick::Files, tr("Plan a Build"),
             [this](const Paths& chosen) { build({windowRequest(chosen)}, true); });
    });
    file->addAction(tr("&Check an Array…"), tr("Ctrl+K"), this, [this] { chooseArrayToCheck(); });
    file->addAction(tr("&Paste Text or Files"), QKeySequence::Paste, this, [this] {
        if (const QMimeData* pasted = QApplication::clipboard()->mimeData())
            openData(*pasted);
    });
    file->addSeparator();
    file->addAction(tr("&Settings…"), tr("Ctrl+,"), this, &MainWindow::editSettings);
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addMenus() {
    addFileMenu();

    QMenu* go = menuBar()->addMenu(tr("&Go"));
    for (int index = 0; index < pages_->count(); ++index)
        go->addAction(Sidebar::title(static_cast<Page>(index)), tr("Ctrl+%1").arg(index + 1), this,
                      [this, index] { showPage(static_cast<Page>(index)); });

    QMenu* commands = menuBar()->addMenu(tr("&Page"));
    connect(commands, &QMenu::aboutToShow, this, [this, commands] {
        commands->clear();
        // Stand-ins, since an action in a menu would have its shortcut on every page.
        for (QAction* action : commandsOf(*pages_->currentWidget())) {
            QAction* entry = commands->addAction(
                action->text() + '\t' + action->shortcut().toString(QKeySequence::NativeText),
                action, &QAction::trigger);
            entry->setEnabled(isWithinReach(*action));
        }
        if (commands->isEmpty())
            commands->addAction(tr("This page has no commands"))->setEnabled(false);
    });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keyboard Shortcuts"), this,
                    [this] {
                        std::vector<const QWidget*> owners{menuBar()};
                        for (int index = 0; index < pages_->count(); ++index)
                            owners.push_back(pages_->widget(index));
                        showShortcutsDialog(this, owners);
                    })
        ->setShortcuts({Qt::Key_F1, tr("Ctrl+/")});
    help->addAction(tr("&About SuffixScope"), this, [this] { showAboutDialog(this); });
    menuBar()->setAccessibleName(tr("Everywhere"));
}

} // namespace suffixscope::ui
