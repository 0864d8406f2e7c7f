#pragma once

#include "core/query/compare.h"
#include "core/query/passage.h"
#include "ui/inspect/query_request.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace suffixscope::ui {

class AlignedSuffixes;
class NumberField;

/// Two rows aligned: the current one, under the row above it or under one that was pinned.
class ComparePane : public QWidget {
    Q_OBJECT
public:
    ComparePane();

    void setIndex(SharedIndex index);
    void setHex(bool hex);
    void setCurrentRow(Row row);
    /// Compares with this row from now on; with none, with the row above again.
    void pin(std::optional<Row> row);

signals:
    void rowChosen(suffixscope::Row row);
    void failed(const suffixscope::ui::Failure& failure);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Row otherRow() const;
    void compare();
    /// Shows the bytes around this offset into both suffixes.
    void showOffset(std::uint64_t offset);

    SharedIndex index_;
    Row current_ = 0;
    std::optional<Row> pinned_;
    std::optional<std::array<Position, 2>> positions_;
    std::uint64_t shared_ = 0;
    NumberField* first_;
    NumberField* second_;
    QPushButton* pin_;
    QLabel* outcome_;
    AlignedSuffixes* aligned_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
