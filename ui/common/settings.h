#pragma once

#include "ui/common/paths.h"
#include "ui/common/theme.h"

#include <QSettings>

#include <optional>

namespace suffixscope::ui {

/// The file behind everything that the window remembers.
QSettings settingsFile();

/// What the person chose in the settings dialog.
struct Settings {
    std::optional<std::uint64_t> chosenBudget;
    unsigned threads = 0;          ///< none means one per core
    std::filesystem::path scratch; ///< empty means beside the output
    ThemeMode theme = ThemeMode::System;

    std::uint64_t budget() const;

    static Settings load();
    void save() const;
};

/// Index folders, the latest first, with those whose build was begun and may be unfinished.
Paths recentIndexes();
void rememberIndex(const std::filesystem::path& folder);
void forgetIndex(const std::filesystem::path& folder);

} // namespace suffixscope::ui
