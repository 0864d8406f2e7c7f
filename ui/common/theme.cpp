#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>

namespace suffixscope::ui {
namespace {

const Colors kLightColors{.window = 0xf6f7f9,
                          .surface = 0xffffff,
                          .sunken = 0xeef0f4,
                          .border = 0xe0e3ea,
                          .text = 0x1a1f2b,
                          .muted = 0x5c6577,
                          .faint = 0x9199a8,
                          .accent = 0x3561e0,
                          .accentInk = 0x2c55cc,
                          .onAccent = 0xffffff,
                          .selection = 0xd9e3fc,
                          .good = 0x0b7a55,
                          .warning = 0xa05e00,
                          .bad = 0xc4341f,
                          .data = {0x2f6fdb, 0xe69f00, 0x009e73, 0xc06aa0, 0x56b4e9, 0xd55e00}};

const Colors kDarkColors{.window = 0x16181e,
                         .surface = 0x1f222a,
                         .sunken = 0x111318,
                         .border = 0x30343f,
                         .text = 0xe7e9ef,
                         .muted = 0x9ea6b6,
                         .faint = 0x687082,
                         .accent = 0x416ce8,
                         .accentInk = 0x8aa9ff,
                         .onAccent = 0xffffff,
                         .selection = 0x27355c,
                         .good = 0x45c99a,
                         .warning = 0xf0b240,
                         .bad = 0xff8572,
                         .data = {0x5c93f5, 0xf0b030, 0x2fbf94, 0xd98cbb, 0x7fcdf7, 0xf07f36}};

bool darkInUse = false;

bool systemIsDark() {
    QApplication::setPalette(QPalette()); // sets no role, which brings the system's back
    const QPalette system = QApplication::palette();
    return system.color(QPalette::Window).lightness() <
           system.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Colors& c) {
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    for (const auto& [role, color] : std::initializer_list<std::pair<QPalette::ColorRole, QColor>>{
             {QPalette::Window, c.window},
             {QPalette::Base, c.surface},
             {QPalette::Button, c.surface},
             {QPalette::ToolTipBase, c.surface},
             {QPalette::AlternateBase, mix(c.surface, c.window, 0.6)},
             {QPalette::Highlight, c.selection},
             {QPalette::PlaceholderText, c.faint},
             {QPalette::Link, c.accentInk},
             {QPalette::LinkVisited, c.accentInk},
             {QPalette::Mid, c.border}})
        palette.setColor(role, color);
    return palette;
}

QString styleSheetOf(const Colors& c) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = file.readAll();
    // A name stands before any other that it begins with.
    for (const auto& [name, color] : std::initializer_list<std::pair<const char*, QColor>>{
             {"$surface", c.surface},
             {"$sunken", c.sunken},
             {"$border", c.border},
             {"$outline", mix(c.border, c.faint, 0.3)},
             {"$hover", tint(c.text, 0.06)},
             {"$text", c.text},
             {"$muted", c.muted},
             {"$faint", c.faint},
             {"$accentHover", mix(c.accent, c.text, 0.14)},
             {"$accentInk", c.accentInk},
             {"$accent", c.accent},
             {"$onAccent", c.onAccent},
             {"$selection", c.selection},
             {"$bad", c.bad}})
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

void applyTheme(ThemeMode mode) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    darkInUse = mode == ThemeMode::System ? systemIsDark() : mode == ThemeMode::Dark;
    QApplication::setPalette(paletteOf(colors()));
    qApp->setStyleSheet(styleSheetOf(colors()));
}

const Colors& colors() {
    return darkInUse ? kDarkColors : kLightColors;
}

bool isDark() {
    return darkInUse;
}

QColor toneColor(Tone tone) {
    const Colors& c = colors();
    return std::array{c.muted, c.accentInk, c.good, c.warning, c.bad}.at(
        static_cast<std::size_t>(tone));
}

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto between = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor tint(const QColor& color, double amount) {
    return mix(colors().surface, color, amount);
}

QFont uiFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont monoFont(double scale, QFont::Weight weight) {
    QFont font = uiFont(scale * 0.95, weight);
    font.setFamilies({"DejaVu Sans Mono", "monospace"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

void paintFocusRing(QPainter& painter, const QRect& area) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().accentInk, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(area).adjusted(1, 1, -1, -1), space::kXs, space::kXs);
    painter.restore();
}

} // namespace suffixscope::ui
