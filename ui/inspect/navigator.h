#pragma once

#include "ui/inspect/query_request.h"

#include <QWidget>

#include <deque>

class QComboBox;

namespace suffixscope::ui {

class NumberField;
class RowView;

/// Every jump of the rows goes through here: go to a row or a position, back and forward.
class Navigator : public QWidget {
    Q_OBJECT
public:
    /// Jumps of one kind in a row, as from typing or dragging, are one step in the history.
    enum class Series { None, Search, Overview, Text };

    explicit Navigator(RowView* rows);

    void setIndex(SharedIndex index);
    void goToRow(Row row, Series series = Series::None);
    void goToPosition(Position position, Series series = Series::None);
    void endSeries() { series_ = Series::None; }

signals:
    void failed(const suffixscope::ui::Failure& failure);

private:
    void travel(std::deque<Row>& from, std::deque<Row>& to);
    void updateControls();

    RowView* rows_;
    SharedIndex index_;
    std::deque<Row> past_;
    std::deque<Row> future_;
    Series series_ = Series::None;
    QAction* back_;
    QAction* forward_;
    QComboBox* kind_;
    NumberField* target_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
