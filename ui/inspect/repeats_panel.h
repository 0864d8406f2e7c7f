#pragma once

#include "core/query/repeats.h"
#include "ui/inspect/query_request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedLayout;

namespace suffixscope::ui {

class HitList;
class NumberField;
class SnippetList;
class TaskBar;

/// The longest or the most frequent repeats, and the places of the chosen one. It looks for them
/// only while it is shown.
class RepeatsPanel : public QWidget {
    Q_OBJECT
public:
    RepeatsPanel();

    void setIndex(SharedIndex index);
    void setHex(bool hex);
    HitList& places() const { return *places_; }

signals:
    void repeatChosen(const suffixscope::Matches& places);
    void lcpRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildFilters();
    void find();
    void say(const QString& sentence);

    SharedIndex index_;
    bool stale_ = true;
    std::uint64_t minLength_ = 1;
    std::vector<Matches> found_;
    QStackedLayout* faces_;
    QComboBox* order_;
    NumberField* minLengthField_;
    QCheckBox* skipRuns_;
    QCheckBox* shared_;
    std::array<QLineEdit*, 2> between_{};
    QLabel* message_;
    SnippetList* list_;
    HitList* places_;
    TaskBar* task_;
};

} // namespace suffixscope::ui
