#include "ui/findings/check_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/settings.h"
#include "ui/findings/input_slot.h"
#include "ui/inspect/task_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHideEvent>

namespace suffixscope::ui {

CheckDialog::CheckDialog(QWidget* window)
    : QDialog(window), text_(new InputSlot(tr("Text"), tr("Drop the file here, or paste: banana"))),
      array_(new InputSlot(tr("Suffix array"), tr("Drop a file or folder, or paste: 5 3 1 0 4 2"))),
      lcp_(new InputSlot(tr("LCP array"), tr("Optional"))), format_(new QComboBox),
      width_(new QComboBox), strict_(new QCheckBox(tr("Fail a sentinel row"))),
      problem_(new Banner), task_(new TaskBar),
      indexInstead_(button(tr("Index it as a text"), ButtonStyle::Quiet)),
      check_(button(tr("Check"), ButtonStyle::Primary)) {
    setWindowTitle(tr("Check an Array"));
    format_->setAccessibleName(tr("How to read the text"));
    format_->addItem(tr("Text as bytes"), int(InputFormat::Raw));
    format_->addItem(tr("Text unpacked"), int(InputFormat::Auto));
    format_->addItem(tr("Text as FASTA"), int(InputFormat::Fasta));
    width_->setAccessibleName(tr("Bytes an entry"));
    width_->addItem(tr("Any entry width"));
    for (int width = 1; width <= 8; ++width)
        width_->addItem(tr("%1-byte entries").arg(width));
    QPushButton* close = button(tr("Close"));
    form_ = panel(
        column({text_, array_, lcp_, space::kXs, row({format_, width_, strict_, Stretch{}})}));
    QVBoxLayout* all =
        column({label(tr("Check an array"), TextStyle::Heading),
                paragraph(tr(
                    "From your own program or another tool, in binary, NumPy or decimal. If it is "
                    "wrong, you will see where and why.")),
                form_, problem_, task_, Stretch{}, row({indexInstead_, Stretch{}, close, check_})},
               space::kS, space::kXl);
    all->addStrut(fontMetrics().height() * 32);
    setLayout(all);
    check_->setDefault(true);
    indexInstead_->setAutoDefault(false);

    for (InputSlot* slot : {text_, array_, lcp_})
        connect(slot, &InputSlot::changed, this, &CheckDialog::updateControls);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(check_, &QPushButton::clicked, this, &CheckDialog::check);
    connect(indexInstead_, &QPushButton::clicked, this, [this] {
        hide();
        emit indexWanted(array_->input());
    });
    JobRunner* runner = &task_->runner();
    connect(runner, &JobRunner::stopped, this, &CheckDialog::updateControls);
    connect(runner, &JobRunner::progressed, this, [this](const JobSnapshot& snapshot) {
        if (snapshot.seconds > 0.5 && !snapshot.cancelled && !isVisible())
            appear();
    });
    connect(runner, &JobRunner::failed, this, [this](const Failure& failure) {
        if (task_->runner().cancelAsked())
            return;
        problem_->showMessage(Tone::Bad, tr("These cannot be checked"), failure.message);
        appear();
        check_->setFocus();
    });
}

CheckInputs CheckDialog::inputs() const {
    return {text_->input(), array_->input(), lcp_->input()};
}

void CheckDialog::begin(const CheckInputs& inputs) {
    task_->runner().cancel();
    text_->setInput(inputs.text);
    array_->setInput(inputs.array);
    lcp_->setInput(inputs.lcp);
    problem_->hide();
    format_->setCurrentIndex(0);
    width_->setCurrentIndex(0);
    strict_->setChecked(false);
    if (inputs.complete())
        return check();
    appear();
    (inputs.text.empty() ? text_ : array_)->setFocus();
}

void CheckDialog::place(const CheckInput& input, bool isArray) {
    const CheckInputs now = inputs();
    if (isNamedLcp(input.file))
        lcp_->setInput(input);
    else if (isArray || (!now.text.empty() && now.array.empty()))
        array_->setInput(input);
    else
        text_->setInput(input);
}

void CheckDialog::add(const Paths& paths) {
    if (const auto sorted = sortDropped(paths, {}); sorted && sorted->complete())
        return begin(*sorted);
    for (const auto& path : paths)
        place({path}, looksLikeArray(path) || looksLikeArrayFor(path, text_->input().file));
    if (inputs().complete())
        check();
}

void CheckDialog::add(const QString& pasted) {
    const auto sorted = sortPasted(pasted, {});
    if (sorted && sorted->complete())
        return begin(*sorted);
    place({.pasted = pasted.toStdString()}, sorted.has_value());
    if (inputs().complete())
        check();
}

void CheckDialog::check() {
    problem_->hide();
    const Settings settings = Settings::load();
    task_->start(
        tr("Checking"), settings.budget(), settings.threads,
        [inputs = inputs(), format = InputFormat(format_->currentData().toInt()),
         width = width_->currentIndex(), strict = strict_->isChecked(),
         temp = settings.scratch](Job& job) {
            CheckRequest request = inputs.toRequest();
            request.format = format;
            request.temp = temp;
            request.summarize = true;
            request.arrays.strict = strict;
            if (width > 0)
                request.arrays.width = width;
            return std::pair(verifyArrays(request, job).index, request);
        },
        [this](const auto& outcome) {
            if (task_->runner().cancelAsked())
                return;
            if (isActiveWindow())
                parentWidget()->activateWindow();
            hide();
            emit checked(outcome.first, outcome.second);
        });
    updateControls();
}

void CheckDialog::appear() {
    updateControls();
    // adjustSize() would stop at two thirds of the screen's height, and squeeze the inputs.
    const int wide = std::max(isVisible() ? width() : 0, minimumSizeHint().width());
    resize(wide, layout()->totalHeightForWidth(wide));
    show();
    raise();
    activateWindow();
}

void CheckDialog::updateControls() {
    const bool idle = !task_->runner().running();
    const CheckInputs now = inputs();
    form_->setEnabled(idle);
    check_->setEnabled(idle && now.complete());
    indexInstead_->setVisible(!now.array.empty() && (now.text.empty() || !problem_->isHidden()));
}

void CheckDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // which it is when the window is minimised
        task_->runner().cancel();
}

} // namespace suffixscope::ui
