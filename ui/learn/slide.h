#pragma once

#include "ui/learn/scene.h"

namespace suffixscope::ui {

struct SlideOptions {
    bool code = true;    ///< the pseudocode and the counts
    bool whole = false;  ///< long tables in full, to be scrolled, rather than folded
    bool asking = false; ///< the next step's question, in the place of this step's sentence
    QString verdict{};   ///< on a prediction; it stands before the sentence
    QString hint{};      ///< at the foot
};

/// One step as a page: heading, sentence, tables, pseudocode, counts and legend.
struct Slide {
    QSizeF size;
    Scene frame;
    Scene board;
    QRectF boardArea;
    qreal overflow = 0;  ///< how far the board can scroll
    QString description; ///< for screen readers
};

Slide composeSlide(const trace::Replay& replay, QSizeF size, const SlideOptions& options = {});

void paintSlide(QPainter& painter, const Slide& slide, qreal scroll = 0);

/// "A:  Above": a choice, with the key that picks it.
QString choiceText(const trace::Question& question, std::size_t choice);

} // namespace suffixscope::ui
