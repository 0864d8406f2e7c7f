#include "ui/common/text.h"

#include "core/base/sizes.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace suffixscope::ui {

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString sizeText(std::uint64_t bytes) {
    return toQString(formatSize(bytes));
}

QString rateText(std::uint64_t bytesPerSecond) {
    return QCoreApplication::translate("Text", "%1/s").arg(sizeText(bytesPerSecond));
}

QString countText(std::uint64_t count) {
    return toQString(formatCount(count));
}

QString durationText(double seconds) {
    return toQString(formatDuration(seconds));
}

QString roughDurationText(double seconds) {
    if (seconds >= 59.5)
        return durationText(std::round(seconds));
    return seconds < 0.5 ? QString("< 1 s") : QString("%1 s").arg(qRound(seconds));
}

QString withoutOptions(QString sentence) {
    static const QRegularExpression options(R"( \(--?[a-z][a-z ,-]*\)(?=[.,]| or))");
    return sentence.remove(options);
}

QString sentences(const std::vector<std::string>& texts) {
    QStringList all;
    for (const std::string& text : texts)
        all << toQString(text);
    return withoutOptions(all.join(' '));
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
