#pragma once

#include <QColor>
#include <QFont>

#include <array>

class QPainter;

namespace suffixscope::ui {

/// The one spacing scale. Pages have a margin of kXl, cards of kL; neighbours stand kS or kM apart.
namespace space {
inline constexpr int kXs = 4;
inline constexpr int kS = 8;
inline constexpr int kM = 12;
inline constexpr int kL = 16;
inline constexpr int kXl = 24;
} // namespace space

inline constexpr int kCornerRadius = 10;

enum class ThemeMode { System, Light, Dark };

/// What a message or a mark means. Colour never says it alone: pair it with toneIcon() or a word.
enum class Tone { Neutral, Accent, Good, Warning, Bad };

struct Colors {
    QColor window;  ///< behind the cards
    QColor surface; ///< cards, tables and fields
    QColor sunken;  ///< the sidebar, and wells inside cards
    QColor border;
    QColor text;
    QColor muted;     ///< secondary text
    QColor faint;     ///< disabled text, axes
    QColor accent;    ///< fills
    QColor accentInk; ///< text and thin lines
    QColor onAccent;
    QColor selection; ///< behind `text`
    QColor good;
    QColor warning;
    QColor bad;
    /// Blue, orange, green, purple, sky, vermilion: after Okabe and Ito's palette, whose hues stay
    /// apart under colour blindness.
    std::array<QColor, 6> data;
};

/// Styles the whole application; every widget repaints, and gets QEvent::StyleChange.
void applyTheme(ThemeMode mode);
/// Ask at paint time and keep no copy, so that a change of theme needs no further code.
const Colors& colors();
bool isDark();
QColor toneColor(Tone tone);
/// `amount` of `color` laid over the surface: an opaque background for text.
QColor tint(const QColor& color, double amount = 0.16);
QColor mix(const QColor& from, const QColor& to, double amount);

/// The application's face, at a multiple of its size. Monospace is for data.
QFont uiFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont monoFont(double scale = 1, QFont::Weight weight = QFont::Normal);

/// For painted views that have the keyboard's focus.
void paintFocusRing(QPainter& painter, const QRect& area);

} // namespace suffixscope::ui
