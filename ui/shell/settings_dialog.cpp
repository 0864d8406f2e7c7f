#include "ui/shell/settings_dialog.h"

#include "core/job/memory_budget.h"
#include "ui/common/budget_edit.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>

namespace suffixscope::ui {
namespace {

class SettingsForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SettingsForm)
public:
    SettingsForm() {
        budget_->setBudget(settings_.chosenBudget);
        threads_->setValue(static_cast<int>(settings_.threads));
        theme_->setAccessibleName(tr("Theme"));
        theme_->addItems({tr("Follow the system"), tr("Light"), tr("Dark")});
        theme_->setCurrentIndex(static_cast<int>(settings_.theme));
        QPushButton* choose = button(tr("Choose…"));
        connect(choose, &QPushButton::clicked, this, [this] {
            pick(this, Pick::Folder, tr("Choose a Scratch Folder"),
                 [this](const Paths& chosen) { setScratch(chosen.front()); });
        });
        connect(reset_, &QPushButton::clicked, this, [this] { setScratch({}); });

        const auto field = [](const QString& name, const LayoutPart& editor, QLabel* hint) {
            return column({label(name, TextStyle::Strong), editor, hint}, space::kXs);
        };
        const auto hint = [](const QString& text) { return paragraph(text, TextStyle::Caption); };
        setLayout(column(
            {field(tr("Memory budget"), budget_, budgetHint_),
             field(tr("Threads"), threads_, hint(tr("Automatic is one for each core."))),
             field(
                 tr("Scratch folder"), row({Grow{scratch_}, reset_, choose}),
                 hint(tr("Holds a build's temporary files, several times the size of the text."))),
             column({label(tr("Theme"), TextStyle::Strong), theme_}, space::kXs)},
            space::kL));
        setScratch(settings_.scratch);
    }

    /// Keeps the dialog's default button from saving a budget that cannot be read.
    void guard(QPushButton* accept) {
        const auto check = [this, accept] {
            accept->setEnabled(budget_->problem().isEmpty());
            budgetHint_->setText(accept->isEnabled()
                                     ? tr("Such as 512M or 4G. Automatic is %1 at present.")
                                           .arg(sizeText(defaultBudget()))
                                     : budget_->problem());
        };
        connect(budget_, &QLineEdit::textChanged, this, check);
        check();
        budget_->setFocus();
    }

    void save() {
        const ThemeMode before = settings_.theme;
        settings_.chosenBudget = budget_->budget();
        settings_.threads = threads_->value();
        settings_.theme = static_cast<ThemeMode>(theme_->currentIndex());
        settings_.save();
        if (settings_.theme != before)
            applyTheme(settings_.theme);
    }

private:
    void setScratch(const std::filesystem::path& folder) {
        settings_.scratch = folder;
        scratch_->setText(folder.empty() ? tr("Beside the index") : displayPath(folder));
        reset_->setVisible(!folder.empty());
    }

    Settings settings_ = Settings::load();
    BudgetEdit* budget_ = new BudgetEdit;
    QLabel* budgetHint_ = paragraph({}, TextStyle::Caption);
    QSpinBox* threads_ = threadsBox();
    QLabel* scratch_ = elidedLabel();
    QPushButton* reset_ = button(tr("Reset"), ButtonStyle::Quiet);
    QComboBox* theme_ = new QComboBox;
};

} // namespace

void showSettingsDialog(QWidget* parent) {
    auto* form = new SettingsForm;
    const QDialog* dialog = showDialog(
        parent, SettingsForm::tr("Settings"), column({form}),
        {{SettingsForm::tr("Cancel")}, {SettingsForm::tr("Save"), [form] { form->save(); }}});
    form->guard(dialog->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly).back());
}

} // namespace suffixscope::ui
