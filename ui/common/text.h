#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace suffixscope::ui {

/// UTF-8 from the core, for display.
QString toQString(std::string_view text);
QString sizeText(std::uint64_t bytes);
QString rateText(std::uint64_t bytesPerSecond);
QString countText(std::uint64_t count);
QString durationText(double seconds);
/// In whole seconds at the finest, for estimates and running clocks.
QString roughDurationText(double seconds);
/// A sentence of the core without the command-line options that it names in brackets.
QString withoutOptions(QString sentence);
/// The core's sentences as one paragraph.
QString sentences(const std::vector<std::string>& texts);

/// Any text as a tooltip that shows exactly that text.
QString plainToolTip(const QString& text);
/// Any text as that of a menu item, button or tab, with no mnemonic.
QString withoutMnemonic(QString text);

} // namespace suffixscope::ui
