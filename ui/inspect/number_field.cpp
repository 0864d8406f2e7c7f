#include "ui/inspect/number_field.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QRegularExpression>
#include <QToolTip>

namespace suffixscope::ui {

std::optional<std::uint64_t> parseNumber(QString text) {
    text = text.trimmed();
    // Only whole groups of three, so that "1,5" is not taken for 15.
    if (QRegularExpression(R"(^\d{1,3}([,_' \x{A0}\x{202F}]\d{3})+$)").match(text).hasMatch())
        text.remove(QRegularExpression(R"(\D)"));
    bool valid = false;
    const std::uint64_t number =
        text.toULongLong(&valid, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
    return valid ? std::optional(number) : std::nullopt;
}

NumberField::NumberField(const QString& name) {
    setAccessibleName(name);
    setFixedWidth(fontMetrics().horizontalAdvance("0,000,000,000") + space::kXl);
    connect(this, &QLineEdit::textChanged, this, [this] {
        if (property("invalid").toBool())
            setStyleProperty(this, "invalid", false);
    });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (const auto number = parseNumber(text());
            number && *number >= least_ && *number <= most_) {
            emit entered(*number);
            return;
        }
        setStyleProperty(this, "invalid", true);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    });
}

void NumberField::setRange(std::uint64_t least, std::uint64_t most) {
    least_ = least;
    most_ = most;
    setAccessibleDescription(
        tr("Type a number from %1 to %2, and press Enter.").arg(countText(least), countText(most)));
    setToolTip(plainToolTip(accessibleDescription()));
}

void NumberField::setNumber(std::uint64_t number) {
    setText(countText(number));
}

} // namespace suffixscope::ui
