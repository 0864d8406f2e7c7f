#pragma once

#include "core/query/summary.h"

#include <QWidget>

class QVBoxLayout;

namespace suffixscope::ui {

/// The figures and charts of an index, all from its stored summary.
class StatisticsPanel : public QWidget {
    Q_OBJECT
public:
    StatisticsPanel();

    void present(const Index& index, const std::optional<Summary>& summary);

signals:
    void rowChosen(suffixscope::Row row);
    void lcpRequested();
    void checkRequested();

private:
    void addFigures(const Index& index, const Summary& summary);
    void addHistogram(const Summary& summary, const LcpSummary& lcp);
    void addAlphabet(const Summary& summary);

    QVBoxLayout* content_;
};

} // namespace suffixscope::ui
