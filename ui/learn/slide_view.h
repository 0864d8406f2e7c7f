#pragma once

#include "ui/learn/slide.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace suffixscope::ui {

/// Shows a slide, and animates from one to the next.
class SlideView : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// `compose` gives the current slide for a size.
    explicit SlideView(std::function<Slide(QSizeF)> compose);

    const Slide& slide() const { return slide_; }
    bool isAnimating() const { return animation_.state() == QAbstractAnimation::Running; }
    /// Composes the slide again, and takes that many milliseconds to move there.
    void refresh(int milliseconds = 0);
    /// Lets the type grow with the view, as for a projector.
    void setEnlarged(bool enlarged);

signals:
    void suffixClicked(suffixscope::Position suffix);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    qreal zoom() const;
    void scrollToMarks();

    std::function<Slide(QSizeF)> compose_;
    Slide slide_;
    Scene before_;
    QVariantAnimation animation_;
    bool enlarged_ = false;
};

} // namespace suffixscope::ui
