#pragma once

#include <QApplication>
#include <QWheelEvent>

namespace suffixscope::ui {

/// Turns a wheel's or a touchpad's movement into whole lines, and keeps the remainder.
class WheelSteps {
public:
    /// Positive towards the end.
    int lines(int angle) {
        rest_ -= angle * QApplication::wheelScrollLines();
        const int whole = rest_ / QWheelEvent::DefaultDeltasPerStep;
        rest_ %= QWheelEvent::DefaultDeltasPerStep;
        return whole;
    }

private:
    int rest_ = 0;
};

} // namespace suffixscope::ui
