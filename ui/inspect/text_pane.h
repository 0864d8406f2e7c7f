#pragma once

#include "core/query/rows.h"
#include "ui/inspect/text_view.h"

class QLabel;

namespace suffixscope::ui {

/// The current row's suffix in its context, under a line that says where that is.
class TextPane : public QWidget {
    Q_OBJECT
public:
    TextPane();

    TextView& view() const { return *view_; }
    void setIndex(const SharedIndex& index);
    /// `hitLength` is 0 where the row is no hit.
    void showRow(const SuffixRow& row, std::uint64_t hitLength);

private:
    QLabel* place_;
    TextView* view_;
    SharedIndex index_;
    std::shared_ptr<LineCounter> lines_; ///< used on the worker's thread alone
    RequestWorker worker_;
};

} // namespace suffixscope::ui
