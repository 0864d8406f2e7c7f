#include "ui/learn/slide.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/learn/board_scene.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

#include <utility>

namespace suffixscope::ui {
namespace {

using trace::Access;
using trace::Ink;

/// A step before it happens: what it reads, and nothing that gives its answer away.
trace::Step foreshadow(const trace::Step& last, trace::Step next) {
    for (trace::Mark& mark : next.marks)
        mark = {mark.cell, mark.access == Access::Read ? Access::Read : Access::None};
    next.moves.clear();
    next.line.reset();
    next.counts = last.counts;
    return next;
}

class SlideComposer {
public:
    SlideComposer(const trace::Replay& replay, QSizeF size, const SlideOptions& options)
        : replay_(replay), trace_(replay.trace()), options_(options),
          step_(options.asking ? foreshadow(replay.step(), trace_.steps[replay.index() + 1])
                               : replay.step()),
          large_(size.width() >= 1050 && size.height() >= 540),
          free_(QRectF({}, size).adjusted(space::kL, space::kM, -space::kL, -space::kS)) {
        slide_.size = size;
    }

    Slide compose() {
        addHeading();
        addSentence();
        const QRectF foot(free_.left(), free_.bottom() - 22, free_.width(), 22);
        free_.setBottom(foot.top() - space::kXs);
        if (options_.code && !trace_.code.empty())
            addCodeAndCounts();
        const QRectF room = free_.adjusted(2, 2, -2, -2);
        const BoardPlan plan = planBoard(trace_, step_.tables, room.size(), options_.whole);
        const QSizeF spare = (room.size() - plan.size).expandedTo({0, 0});
        slide_.board = drawBoard(trace_, replay_.board(), step_, plan,
                                 room.topLeft() + QPointF(spare.width() / 2, spare.height() / 3));
        slide_.boardArea = free_;
        slide_.overflow = std::max(0.0, plan.size.height() - room.height());
        addLegend(foot);
        return std::move(slide_);
    }

private:
    void addText(const QRectF& rect, const QString& text, Type type, Ink ink = Ink::None,
                 int alignment = kLeftAligned) {
        slide_.frame.push_back({rect, text, type, Outline::None, ink, alignment});
    }

    QRectF takeTop(qreal height, qreal gap) {
        const QRectF taken(free_.topLeft(), QSizeF(free_.width(), height));
        free_.setTop(taken.bottom() + gap);
        return taken;
    }

    void addHeading() {
        const QRectF line = takeTop(large_ ? 28 : 22, space::kS);
        const QString place = QObject::tr("%1 · step %2 of %3")
                                  .arg(toQString(trace_.title), countText(replay_.index() + 1),
                                       countText(trace_.steps.size()));
        const Type small{large_ ? 14 : 12};
        const qreal split = line.width() - small.width(place);
        slide_.description = toQString(trace_.phases[step_.phase].title);
        addText(line.adjusted(0, 0, split - line.width(), 0), slide_.description,
                {large_ ? 21 : 17, false, true});
        addText(line.adjusted(split, 0, 0, 0), place, small, Ink::Faint, kRightAligned);
        slide_.description += ". " + place + ". ";
    }

    void addSentence() {
        QString sentence = options_.verdict + toQString(step_.sentence);
        if (options_.asking && step_.question) {
            sentence = QObject::tr("Predict: %1\n").arg(toQString(step_.question->prompt));
            for (std::size_t choice = 0; choice < step_.question->choices.size(); ++choice)
                sentence += choiceText(*step_.question, choice) + "        ";
        }
        slide_.description += sentence;
        static const QRegularExpression beforeNumber(" (?=[0-9]+[,.;]|[▶◀])");
        sentence.replace(beforeNumber, QChar(QChar::Nbsp)); // "row" stays with its number
        const QRectF card = takeTop(large_ ? 68 : 56, space::kS);
        const QRectF room = card.adjusted(space::kM, 2, -space::kM, -2);
        const int flags = kLeftAligned | Qt::TextWordWrap;
        Type type{large_ ? 20 : 16};
        while (type.pixels > 9 &&
               QFontMetricsF(type.font()).boundingRect(room, flags, sentence).height() >
                   room.height())
            --type.pixels;
        slide_.frame.push_back(
            {.rect = card, .outline = options_.asking ? Outline::Lit : Outline::Swatch});
        addText(room, sentence, type, Ink::None, flags);
    }

    void addCodeAndCounts() {
        const std::size_t lines = trace_.code.size() + trace_.counters.size() + 2;
        const qreal height = std::min((free_.height() - space::kM) / lines, large_ ? 23.0 : 19.0);
        const Type mono{std::clamp(qRound(height - 3), 8, large_ ? 13 : 11), true};
        const Type plain{mono.pixels + 1};
        const qreal numbers = mono.width("000");
        qreal width = 0;
        for (const std::string& line : trace_.code)
            width = std::max(width, numbers + mono.width(toQString(line)) + space::kS);
        QRectF line(free_.right() - width, free_.top() + 2, width, height);
        free_.setRight(line.left() - space::kL);
        const auto next = [&] { return std::exchange(line, line.translated(0, height)); };

        addText(next(), QObject::tr("Pseudocode"), {plain.pixels, false, true});
        for (std::size_t number = 0; number < trace_.code.size(); ++number) {
            const bool lit = step_.line == number;
            const QRectF rect = next();
            if (lit)
                slide_.frame.push_back({.rect = rect, .outline = Outline::Lit});
            addText({rect.topLeft(), QSizeF(numbers - 6, height)}, QString::number(number + 1),
                    mono, Ink::Faint, kRightAligned);
            addText(rect.adjusted(numbers, 0, 0, 0), toQString(trace_.code[number]),
                    {mono.pixels, true, lit});
        }
        line.translate(0, space::kS);
        addText(next(), QObject::tr("So far"), {plain.pixels, false, true});
        for (std::size_t counter = 0; counter < trace_.counters.size(); ++counter) {
            const QRectF rect = next();
            addText(rect.adjusted(0, 0, -3 * numbers, 0), toQString(trace_.counters[counter]),
                    plain, Ink::Faint);
            addText(rect.adjusted(width - 3 * numbers, 0, -space::kXs, 0),
                    countText(step_.counts[counter]), mono, Ink::None, kRightAligned);
        }
    }

    /// Explains what is on the board, and nothing else.
    void addLegend(QRectF foot) {
        const Type type{large_ ? 14 : 12};
        const auto explain = [&](Shape swatch, const QString& meaning, auto isUse) {
            if (std::ranges::none_of(slide_.board, isUse))
                return;
            swatch.rect = {foot.left() + 1, foot.center().y() - 8, 16, 16};
            swatch.type = {11, true};
            slide_.frame.push_back(swatch);
            addText({foot.left() + 23, foot.top(), type.width(meaning), foot.height()}, meaning,
                    type, Ink::Faint);
            foot.setLeft(slide_.frame.back().rect.right() + space::kL);
        };
        for (const auto& entry : trace_.phases[step_.phase].legend)
            explain({.text = entry.first == Ink::Faint ? "0" : "",
                     .outline = Outline::Box,
                     .ink = entry.first},
                    toQString(entry.second), [&](const Shape& shape) {
                        return shape.ink == entry.first && shape.outline != Outline::None;
                    });
        for (const Access access : {Access::Read, Access::Written})
            explain({.access = access},
                    access == Access::Read ? QObject::tr("looked at") : QObject::tr("written"),
                    [&](const Shape& shape) { return shape.access == access; });
        explain({.decides = true}, QObject::tr("decides"), &Shape::decides);
        if (type.width(options_.hint) < foot.width())
            addText(foot, options_.hint, type, Ink::Faint, kRightAligned);
    }

    const trace::Replay& replay_;
    const trace::Trace& trace_;
    const SlideOptions& options_;
    trace::Step step_;
    bool large_;
    QRectF free_; ///< what is not laid out yet
    Slide slide_;
};

} // namespace

Slide composeSlide(const trace::Replay& replay, QSizeF size, const SlideOptions& options) {
    return SlideComposer(replay, size, options).compose();
}

void paintSlide(QPainter& painter, const Slide& slide, qreal scroll) {
    painter.fillRect(QRectF({}, slide.size), colors().surface);
    paintScene(painter, slide.frame);
    painter.save();
    if (slide.overflow > 0)
        painter.setClipRect(slide.boardArea);
    painter.translate(0, -scroll);
    paintScene(painter, slide.board);
    painter.restore();
}

QString choiceText(const trace::Question& question, std::size_t choice) {
    return QString("%1:  %2").arg(QChar(u'A' + int(choice)), toQString(question.choices[choice]));
}

} // namespace suffixscope::ui
