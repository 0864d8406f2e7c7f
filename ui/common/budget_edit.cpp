#include "ui/common/budget_edit.h"

#include "core/base/error.h"
#include "core/job/memory_budget.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace suffixscope::ui {

BudgetEdit::BudgetEdit() {
    setAccessibleName(tr("Memory budget"));
    setPlaceholderText(tr("Automatic"));
    connect(this, &QLineEdit::textChanged, this, &BudgetEdit::read);
    connect(this, &QLineEdit::textEdited, this, [this] {
        read();
        emit edited();
    });
}

void BudgetEdit::setBudget(std::optional<std::uint64_t> budget) {
    if (budget != budget_ || !problem_.isEmpty())
        setText(budget ? toQString(formatBudget(*budget)) : QString());
}

void BudgetEdit::read() {
    try {
        const std::string typed = text().trimmed().toStdString();
        // MemoryBudget refuses one that is too small, in the words that the command line uses.
        budget_ =
            typed.empty() ? std::nullopt : std::optional(MemoryBudget(parseSize(typed)).total());
        problem_.clear();
    } catch (const Error& error) {
        problem_ = error.what();
    }
    setStyleProperty(this, "invalid", !problem_.isEmpty());
}

QSpinBox* threadsBox() {
    constexpr int kMostThreads = 256;
    auto* box = new QSpinBox;
    box->setRange(0, kMostThreads);
    box->setSpecialValueText(BudgetEdit::tr("Automatic"));
    box->setAccessibleName(BudgetEdit::tr("Threads"));
    return box;
}

} // namespace suffixscope::ui
