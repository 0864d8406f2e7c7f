#include "ui/shell/drop_catcher.h"

#include "ui/start/drop_area.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

namespace suffixscope::ui {

DropCatcher::DropCatcher(QWidget* window)
    : QObject(window), window_(window),
      overlay_(
          new DropArea(DropArea::Look::Overlay, tr("Drop it anywhere"),
                       tr("A file or text is indexed, an index opens, and an array is checked."))) {
    overlay_->setParent(window);
    overlay_->hide();
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool DropCatcher::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == window_) {
        // Drags reach the native window first, and that exists only once the widget is shown.
        if (type == QEvent::Show)
            window_->windowHandle()->installEventFilter(this);
        return false;
    }
    if (type == QEvent::DragLeave || type == QEvent::Drop)
        overlay_->hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;

    auto* drag = static_cast<QDropEvent*>(event);
    if (drag->source())
        return false;
    const bool usable = drag->mimeData()->hasUrls() || drag->mimeData()->hasText();
    // Never a move, after which the source would delete its own.
    drag->setDropAction(Qt::CopyAction);
    drag->setAccepted(usable && drag->dropAction() == Qt::CopyAction);
    if (drag->isAccepted() && type == QEvent::Drop) {
        emit dropped(*drag->mimeData());
    } else if (drag->isAccepted()) {
        overlay_->setGeometry(window_->rect());
        overlay_->raise();
        overlay_->show();
    }
    return true;
}

} // namespace suffixscope::ui
