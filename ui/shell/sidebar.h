#pragma once

#include <QFrame>

class QButtonGroup;
class QLabel;
class QProgressBar;

namespace suffixscope::ui {

enum class Page { Start, Build, Inspect, Learn };

/// The four pages, and how a running build is doing while another page is open.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar();

    static QString title(Page page);
    void setCurrent(Page page);
    /// No text hides it.
    void showActivity(const QString& text, double fraction);

signals:
    void chosen(suffixscope::ui::Page page);
    void settingsWanted();

private:
    QButtonGroup* pages_;
    QLabel* activityText_;
    QProgressBar* activityBar_;
    QWidget* activity_;
};

} // namespace suffixscope::ui
