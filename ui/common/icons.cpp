#include "ui/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace suffixscope::ui {
namespace {

class TintedIcon : public QIconEngine {
public:
    /// No colour keeps the drawing's own.
    TintedIcon(QString name, QColor Colors::* color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        const QRect square(area.x() + (area.width() - side) / 2,
                           area.y() + (area.height() - side) / 2, side, side);
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor ink = !color_                   ? QColor()
                           : mode == QIcon::Disabled ? colors().faint
                           : state == QIcon::On      ? colors().accentInk
                                                     : colors().*color_;
        const QString key =
            QString("%1 %2 %3 %4").arg(name_, ink.name()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        // An area wider than it is high leaves a gap before a button's text.
        const int side = std::min(size.width(), size.height());
        QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter, QRect(0, 0, side, side));
        if (ink.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), ink);
        }
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString name_;
    QColor Colors::* color_;
};

} // namespace

QIcon icon(const QString& name, QColor Colors::* color) {
    return QIcon(new TintedIcon(name, color));
}

QIcon toneIcon(Tone tone) {
    switch (tone) {
    case Tone::Accent: return icon("info", &Colors::accentInk);
    case Tone::Good: return icon("good", &Colors::good);
    case Tone::Warning: return icon("warning", &Colors::warning);
    case Tone::Bad: return icon("bad", &Colors::bad);
    default: return icon("info");
    }
}

QIcon applicationIcon() {
    return icon("suffixscope", nullptr);
}

IconView::IconView(QIcon shown, int side) : icon_(std::move(shown)) {
    setFixedSize(side, side);
}

void IconView::setIcon(QIcon shown) {
    icon_ = std::move(shown);
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

} // namespace suffixscope::ui
