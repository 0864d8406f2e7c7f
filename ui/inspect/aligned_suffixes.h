#pragma once

#include "core/base/types.h"
#include "ui/inspect/wheel_steps.h"

#include <QWidget>

#include <array>

namespace suffixscope::ui {

/// The same stretch of two suffixes, one above the other.
class AlignedSuffixes : public QWidget {
    Q_OBJECT
public:
    struct Stretch {
        std::array<Row, 2> rows{};
        std::uint64_t shared = 0;
        std::uint64_t focus = 0;  ///< the offset that was asked for
        std::uint64_t offset = 0; ///< of `bytes` into both suffixes
        std::array<std::string, 2> bytes{};
    };

    AlignedSuffixes();

    void setHex(bool hex);
    void setStretch(std::optional<Stretch> stretch);
    /// How many bytes to show before the offset in focus, for it to stand near the middle.
    std::uint64_t lead() const;
    QSize minimumSizeHint() const override { return {200, 68}; }

signals:
    void offsetRequested(std::uint64_t offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void moveBy(std::int64_t bytes);

    bool hex_ = false;
    std::optional<Stretch> stretch_;
    WheelSteps wheel_;
};

} // namespace suffixscope::ui
