#include "ui/common/widgets.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QAction>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QToolTip>

namespace suffixscope::ui {
namespace {

constexpr QSize kIconAndGap(space::kL + space::kXs, space::kL);

class ElidedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                                shown());
    }
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip || shown() == text())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()));
        return true;
    }

private:
    QString shown() const { return fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1); }
};

QLabel* styled(QLabel* made, const QString& text, TextStyle style) {
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    switch (style) {
    case TextStyle::Caption: made->setFont(uiFont(0.9)); [[fallthrough]];
    case TextStyle::Muted: made->setProperty("role", "muted"); break;
    case TextStyle::Strong: made->setFont(uiFont(1, QFont::DemiBold)); break;
    case TextStyle::Heading: made->setFont(uiFont(1.15, QFont::DemiBold)); break;
    case TextStyle::Title: made->setFont(uiFont(1.6, QFont::DemiBold)); break;
    case TextStyle::Mono: made->setFont(monoFont()); break;
    case TextStyle::Body: break;
    }
    return made;
}

template <typename Box>
Box* filled(std::initializer_list<LayoutPart> parts, int spacing, int margin) {
    auto* box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins(margin, margin, margin, margin);
    const auto add = [box](const auto& part, int share) {
        if (const auto* widget = std::get_if<QWidget*>(&part))
            box->addWidget(*widget, share);
        else
            box->addLayout(std::get<QLayout*>(part), share);
    };
    for (const LayoutPart& part : parts) {
        if (std::holds_alternative<Stretch>(part))
            box->addStretch(1);
        else if (const auto* gap = std::get_if<int>(&part))
            box->addSpacing(*gap);
        else if (const auto* grow = std::get_if<Grow>(&part))
            add(grow->part, grow->share);
        else
            add(part, 0);
    }
    return box;
}

} // namespace

QLabel* label(const QString& text, TextStyle style) {
    return styled(new QLabel, text, style);
}

QLabel* paragraph(const QString& text, TextStyle style) {
    QLabel* made = label(text, style);
    made->setWordWrap(true);
    return made;
}

QLabel* elidedLabel(const QString& text, TextStyle style) {
    return styled(new ElidedLabel, text, style);
}

QPushButton* button(const QString& text, ButtonStyle style, const QString& iconName) {
    auto* made = new QPushButton(text);
    made->setFocusPolicy(Qt::TabFocus);
    QColor Colors::* ink = &Colors::muted;
    if (style == ButtonStyle::Primary) {
        made->setProperty("role", "primary");
        ink = &Colors::onAccent;
    } else if (style == ButtonStyle::Quiet) {
        made->setProperty("role", "quiet");
        ink = &Colors::accentInk;
    }
    if (!iconName.isEmpty()) {
        made->setIcon(icon(iconName, ink));
        made->setIconSize(kIconAndGap);
    }
    return made;
}

QPushButton* addButtonTo(QBoxLayout* layout, const QString& text, std::function<void()> action,
                         ButtonStyle style) {
    QPushButton* added = button(text, style);
    QObject::connect(added, &QPushButton::clicked, layout, std::move(action));
    layout->addWidget(added);
    added->show();
    return added;
}

QPushButton* actionButton(QAction* action) {
    QPushButton* made = button({});
    made->setIconSize(kIconAndGap);
    const auto follow = [made, action] {
        made->setText(action->iconText());
        made->setIcon(action->icon());
        made->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, made, follow);
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    return made;
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* made = new QToolButton;
    made->setAutoRaise(true);
    made->setIcon(icon(iconName));
    made->setIconSize({18, 18});
    made->setToolTip(plainToolTip(name));
    made->setAccessibleName(name);
    return made;
}

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing, int margin) {
    return filled<QHBoxLayout>(parts, spacing, margin);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing, int margin) {
    return filled<QVBoxLayout>(parts, spacing, margin);
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QWidget* panel(QLayout* content) {
    auto* made = new QWidget;
    made->setLayout(content);
    return made;
}

QFrame* card(QLayout* content, const QString& heading, int margin) {
    auto* made = new QFrame;
    made->setProperty("role", "card");
    QVBoxLayout* box = column({Grow{content}}, space::kS, margin);
    if (!heading.isEmpty()) {
        box->insertWidget(0, label(heading, TextStyle::Strong));
        made->setAccessibleName(heading);
    }
    made->setLayout(box);
    return made;
}

QScrollArea* scrolling(QLayout* content) {
    auto* area = new QScrollArea;
    QWidget* page = panel(content);
    page->setProperty("role", "page");
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

} // namespace suffixscope::ui
