#pragma once

#include <QWidget>

#include <cstdint>
#include <vector>

namespace suffixscope::ui {

/// A bar for each round of refining: how many suffixes were tied.
class RoundsChart : public QWidget {
    Q_OBJECT
public:
    RoundsChart();

    /// `otherwise` shows while there is no round.
    void setRounds(const std::vector<std::uint64_t>& tied, const QString& otherwise);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    double slotWidth() const;
    QString describe(std::size_t round) const;

    std::vector<std::uint64_t> tied_;
    QString otherwise_;
};

} // namespace suffixscope::ui
