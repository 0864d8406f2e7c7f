#include "ui/shell/sidebar.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QButtonGroup>
#include <QProgressBar>

namespace suffixscope::ui {
namespace {

constexpr int kActivitySteps = 200;

QPushButton* sidebarButton(const QString& text, const QString& iconName) {
    QPushButton* made = button(text, ButtonStyle::Normal, iconName);
    made->setProperty("role", "page");
    made->setIconSize({24, 18});
    return made;
}

} // namespace

Sidebar::Sidebar()
    : pages_(new QButtonGroup(this)), activityText_(elidedLabel({}, TextStyle::Caption)),
      activityBar_(new QProgressBar),
      activity_(panel(column({activityText_, activityBar_}, space::kXs, space::kS))) {
    setProperty("role", "sidebar");
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QVBoxLayout* buttons = column({}, 2);
    int index = 0;
    for (const char* iconName : {"home", "build", "inspect", "learn"}) {
        QPushButton* entry = sidebarButton(title(static_cast<Page>(index)), iconName);
        entry->setCheckable(true);
        pages_->addButton(entry, index++);
        buttons->addWidget(entry);
    }
    connect(pages_, &QButtonGroup::idClicked, this,
            [this](int id) { emit chosen(static_cast<Page>(id)); });
    QPushButton* settings = sidebarButton(tr("Settings"), "settings");
    connect(settings, &QPushButton::clicked, this, &Sidebar::settingsWanted);

    activityBar_->setRange(0, kActivitySteps);
    activityBar_->setAccessibleName(tr("Progress of the build"));
    activity_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    activity_->hide();
    auto* brand =
        row({new IconView(applicationIcon(), 26), label("SuffixScope", TextStyle::Strong)},
            space::kS, space::kS);
    setLayout(column({brand, buttons, Stretch{}, activity_, settings}, space::kS, space::kS));
}

QString Sidebar::title(Page page) {
    return QStringList{tr("Start"), tr("Build"), tr("Inspect"), tr("Learn")}.at(
        static_cast<int>(page));
}

void Sidebar::setCurrent(Page page) {
    pages_->button(static_cast<int>(page))->setChecked(true);
}

void Sidebar::showActivity(const QString& text, double fraction) {
    activity_->setVisible(!text.isEmpty());
    if (text == activityText_->text())
        return;
    activityText_->setText(text);
    activityBar_->update(); // by itself it waits for a move of several pixels
    activityBar_->setValue(static_cast<int>(fraction * kActivitySteps));
}

} // namespace suffixscope::ui
