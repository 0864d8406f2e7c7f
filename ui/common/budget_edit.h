#pragma once

#include <QLineEdit>
#include <QSpinBox>

#include <optional>

namespace suffixscope::ui {

/// A memory budget as people type it: "512M", "2 GiB". Empty means automatic.
class BudgetEdit : public QLineEdit {
    Q_OBJECT
public:
    BudgetEdit();

    void setBudget(std::optional<std::uint64_t> budget);
    /// The last one that could be read.
    std::optional<std::uint64_t> budget() const { return budget_; }
    /// Why the text is no budget; empty where it is one.
    QString problem() const { return problem_; }

signals:
    /// By the person; budget() and problem() are up to date.
    void edited();

private:
    void read();

    std::optional<std::uint64_t> budget_;
    QString problem_;
};

/// A number of threads, where 0 reads "Automatic".
QSpinBox* threadsBox();

} // namespace suffixscope::ui
