#include "ui/findings/input_slot.h"

#include "core/io/file_system.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QPlainTextEdit>
#include <QStackedLayout>

namespace suffixscope::ui {

InputSlot::InputSlot(const QString& title, const QString& hint)
    : faces_(new QStackedLayout), field_(new QPlainTextEdit),
      name_(elidedLabel({}, TextStyle::Strong)), place_(elidedLabel({}, TextStyle::Caption)),
      size_(label({}, TextStyle::Caption)) {
    field_->setAccessibleName(title);
    field_->setPlaceholderText(hint);
    field_->setFont(monoFont());
    field_->setTabChangesFocus(true);

    QPushButton* choose = button(tr("Choose…"), ButtonStyle::Quiet);
    choose->setAccessibleName(tr("Choose: %1").arg(title));
    choose->setAutoDefault(false);
    QToolButton* remove = iconButton("close", tr("Remove: %1").arg(title));
    faces_->addWidget(field_);
    faces_->addWidget(card(row({new IconView(icon("file", &Colors::accentInk), 24),
                                Grow{column({Stretch{}, name_, place_, Stretch{}}, 0)}, remove},
                               space::kM),
                           {}, space::kS));
    QWidget* faces = panel(faces_);
    faces->setFixedHeight(2 * fontMetrics().lineSpacing() + space::kXl);
    setLayout(column({row({label(title, TextStyle::Strong), size_, Stretch{}, choose}), faces}, 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusProxy(field_);

    connect(choose, &QPushButton::clicked, this, [this, title] {
        pick(this, Pick::File, title, [this](const Paths& chosen) {
            // A file dialog picks files, so one part stands for its folder.
            const std::filesystem::path& path = chosen.front();
            const bool part = path.filename().native().starts_with("suffixarray_");
            setInput({part ? path.parent_path() : path});
        });
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        setInput({});
        field_->setFocus();
    });
    connect(field_, &QPlainTextEdit::textChanged, this, [this] {
        exact_.reset();
        describe();
    });
}

CheckInput InputSlot::input() const {
    // toPlainText() would turn a no-break space into a space.
    const auto typed = [this] {
        return field_->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .toStdString();
    };
    return {file_, exact_ ? *exact_ : typed()};
}

void InputSlot::setInput(const CheckInput& input) {
    file_ = input.file;
    field_->setPlainText(toQString(input.pasted));
    exact_ = input.pasted;
    name_->setText(displayName(file_));
    place_->setText(displayPlace(file_.parent_path()));
    faces_->setCurrentIndex(!file_.empty());
    describe();
}

void InputSlot::describe() {
    const CheckInput now = input();
    const PathStatus status = statusOf(now.file);
    size_->setText(status.isFile()       ? sizeText(status.size)
                   : !now.pasted.empty() ? sizeText(now.pasted.size())
                                         : QString());
    emit changed();
}

} // namespace suffixscope::ui
