#pragma once

// For tests of widgets. All inline, since the support library does not link Qt Widgets.

#include "tests/support/temp_folder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace suffixscope::test {

/// Keeps the window's settings and data folder away from the user's own. Make one before the
/// window.
class PrivateHome {
public:
    PrivateHome() {
        qputenv("XDG_DATA_HOME", (folder_ / "data").c_str());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                           (folder_ / "settings").c_str());
    }

private:
    TempFolder folder_;
};

/// Drops on the middle of a shown window, by the way that the window system's events take.
inline bool drop(QWidget& window, const QMimeData& data) {
    const QPoint place = window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
        QApplication::sendEvent(window.windowHandle(), event);
    QApplication::processEvents();
    return release.isAccepted();
}

/// As a file manager does it: the same files as URLs and as plain text.
inline bool dropFiles(QWidget& window, const std::vector<std::filesystem::path>& paths) {
    QByteArray list;
    for (const auto& path : paths)
        list += "file://" + QByteArray(path.c_str()).toPercentEncoding("/") + "\r\n";
    QMimeData data;
    data.setData("text/uri-list", list);
    data.setText(list);
    return drop(window, data);
}

inline bool dropText(QWidget& window, const QString& text) {
    QMimeData data;
    data.setText(text);
    return drop(window, data);
}

/// The visible widget with that accessible name, or the visible button with that text; else null.
template <typename Widget = QAbstractButton>
Widget* findShown(const QWidget& parent, const QString& name) {
    for (QWidget* child : parent.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(child);
        auto* wanted = dynamic_cast<Widget*>(child);
        if (wanted && child->isVisible() &&
            (child->accessibleName() == name || (button && button->text() == name)))
            return wanted;
    }
    return nullptr;
}

/// Waits for the button to be visible and enabled, and clicks it.
[[nodiscard]] inline bool click(const QWidget& parent, const QString& name) {
    QAbstractButton* button = nullptr;
    if (!QTest::qWaitFor([&] { return (button = findShown(parent, name)) && button->isEnabled(); },
                         20'000))
        return false;
    button->click();
    return true;
}

/// Whether a visible label holds the words.
inline bool shows(const QWidget& parent, const QString& words) {
    return std::ranges::any_of(parent.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

} // namespace suffixscope::test
