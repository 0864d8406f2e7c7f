#pragma once

#include "core/diagnose/findings.h"
#include "ui/inspect/query_request.h"

#include <QWidget>

class QLabel;

namespace suffixscope::ui {

class FindingDetail;
class SnippetList;

/// The findings of a failed check, a page at a time, whatever their number.
class FindingsPanel : public QWidget {
    Q_OBJECT
public:
    FindingsPanel();

    /// Chooses the first finding. The index may be null, or have none.
    void setIndex(SharedIndex index);
    /// Selects a finding of this row, if it has one, without announcing it.
    void follow(Row row);
    /// Null while none is selected.
    const Finding* current() const;

    QAction* nextAction() const { return next_; }
    QAction* previousAction() const { return previous_; }

signals:
    void chosen(const suffixscope::Finding& finding);
    void failed(const suffixscope::ui::Failure& failure);

private:
    using Locator = std::function<std::optional<std::uint64_t>(const FindingList&)>;
    void load(Locator locate, bool announce);
    void select(std::uint64_t number, bool announce);
    void step(bool forward);

    SharedIndex index_;
    std::uint64_t count_ = 0;
    std::uint64_t wanted_ = 0; ///< runs ahead of `current_` while a page loads
    std::uint64_t current_ = 0;
    std::uint64_t pageStart_ = 0;
    std::vector<Finding> page_;
    QLabel* ordinal_;
    QLabel* counts_;
    QAction* next_;
    QAction* previous_;
    FindingDetail* detail_;
    SnippetList* list_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
