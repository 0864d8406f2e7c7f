#include "ui/common/text.h"

#include "core/base/sizes.h"

namespace suffixscope::ui {

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString sizeText(std::uint64_t bytes) {
    return toQString(formatSize(bytes));
}

QString countText(std::uint64_t count) {
    return toQString(formatCount(count));
}

QString durationText(double seconds) {
    return toQString(formatDuration(seconds));
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    // Escaped text alone is not recognised as rich, and would show its entities.
    constexpr int kLongLine = 80;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > kLongLine ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace suffixscope::ui
