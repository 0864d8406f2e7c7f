#pragma once

#include "core/query/search.h"
#include "ui/inspect/query_request.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace suffixscope::ui {

/// Searches as the person types.
class SearchBar : public QWidget {
    Q_OBJECT
public:
    SearchBar();

    /// For `nucleotides`, it offers the reverse complement.
    void setIndex(SharedIndex index, bool nucleotides);
    void startTyping();
    /// Shows "3 of 1,204"; `ordinal` counts from 0.
    void showOrdinal(std::uint64_t ordinal);

signals:
    /// With a count of 0 too, and for a field that is empty or invalid.
    void found(const suffixscope::Matches& matches);
    void stepRequested(bool forward);
    void failed(const suffixscope::ui::Failure& failure);

private:
    void find();
    void conclude(const Matches& matches, const QString& status, const QString& fault = {});

    SharedIndex index_;
    std::uint64_t count_ = 0;
    QLineEdit* field_;
    QToolButton* matchCase_;
    QToolButton* hex_;
    QToolButton* bothStrands_;
    QLabel* status_;
    std::array<QAction*, 2> steps_{};
    RequestWorker worker_;
};

} // namespace suffixscope::ui
