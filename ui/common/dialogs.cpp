#include "ui/common/dialogs.h"

#include "ui/common/settings.h"

#include <QFileDialog>

namespace suffixscope::ui {

QDialog* showDialog(QWidget* parent, const QString& title, QLayout* content,
                    const std::vector<Choice>& choices) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QHBoxLayout* buttons = row({Stretch{}});
    QVBoxLayout* all =
        column({label(title, TextStyle::Heading), Grow{content}, space::kXs, buttons}, space::kM,
               space::kXl);
    all->addStrut(dialog->fontMetrics().height() * 27);
    dialog->setLayout(all);
    for (const Choice& choice : choices) {
        const bool last = &choice == &choices.back();
        QPushButton* added = button(choice.text, last ? ButtonStyle::Primary : ButtonStyle::Normal);
        buttons->addWidget(added);
        added->setDefault(last);
        added->setFocus();
        QObject::connect(added, &QPushButton::clicked, dialog, [dialog, action = choice.action] {
            dialog->accept();
            if (action)
                action();
        });
    }
    dialog->open();
    return dialog;
}

void ask(QWidget* parent, const QString& title, const QString& detail,
         const std::vector<Choice>& choices) {
    showDialog(parent, title, column({paragraph(detail, TextStyle::Body)}), choices);
}

namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title,
                            std::function<void(const Paths&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, settingsFile().value("folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [parent, dialog, chosen = std::move(chosen)] {
                         settingsFile().setValue("folder", dialog->directory().path());
                         Paths paths;
                         for (const QString& name : dialog->selectedFiles())
                             paths.push_back(toPath(name));
                         // Queued: were it to process events now, they would delete the dialog in
                         // its own signal.
                         if (!paths.empty())
                             QMetaObject::invokeMethod(
                                 parent, [chosen, paths] { chosen(paths); }, Qt::QueuedConnection);
                     });
    return dialog;
}

} // namespace

void pick(QWidget* parent, Pick what, const QString& title,
          std::function<void(const Paths&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, std::move(chosen));
    dialog->resize(QSize(860, 540).boundedTo(parent->window()->size()));
    dialog->setFileMode(what == Pick::Folder  ? QFileDialog::Directory
                        : what == Pick::Files ? QFileDialog::ExistingFiles
                                              : QFileDialog::ExistingFile);
    dialog->open();
}

void pickOutput(QWidget* parent, const QString& title, const QString& suggestedName,
                std::function<void(const std::filesystem::path&)> chosen, const QString& suffix) {
    QFileDialog* dialog = makeFileDialog(
        parent, title, [chosen = std::move(chosen)](const Paths& paths) { chosen(paths.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!suffix.isEmpty()) {
        dialog->setNameFilter(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
        dialog->setDefaultSuffix(suffix);
    }
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace suffixscope::ui
