#pragma once

#include <QObject>

class QMimeData;
class QWidget;

namespace suffixscope::ui {

/// Takes every drop from another program before any widget sees it, since an editor under the
/// cursor would swallow a file as its name. Owned by the window.
class DropCatcher : public QObject {
    Q_OBJECT
public:
    explicit DropCatcher(QWidget* window);

signals:
    void dropped(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
    QWidget* overlay_;
};

} // namespace suffixscope::ui
