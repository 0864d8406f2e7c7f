#include "ui/common/settings.h"

#include "core/job/memory_budget.h"

namespace suffixscope::ui {
namespace {

constexpr std::size_t kRecentKept = 50;

// Paths are stored as bytes, since a name need not be UTF-8.
void storeRecent(const Paths& folders) {
    QVariantList stored;
    for (const auto& folder : folders)
        stored.append(QByteArray(folder.c_str()));
    settingsFile().setValue("recent", stored);
}

} // namespace

QSettings settingsFile() {
    return QSettings("suffixscope", "suffixscope");
}

std::uint64_t Settings::budget() const {
    return chosenBudget ? *chosenBudget : defaultBudget();
}

Settings Settings::load() {
    const QSettings file = settingsFile();
    Settings loaded;
    if (const std::uint64_t bytes = file.value("budget").toULongLong(); bytes >= kSmallestBudget)
        loaded.chosenBudget = bytes;
    loaded.threads = file.value("threads").toUInt();
    loaded.scratch = file.value("scratch").toByteArray().toStdString();
    loaded.theme = static_cast<ThemeMode>(std::clamp(file.value("theme").toInt(), 0, 2));
    return loaded;
}

void Settings::save() const {
    QSettings file = settingsFile();
    file.setValue("budget", static_cast<qulonglong>(chosenBudget.value_or(0)));
    file.setValue("threads", threads);
    file.setValue("scratch", QByteArray(scratch.c_str()));
    file.setValue("theme", static_cast<int>(theme));
}

Paths recentIndexes() {
    Paths folders;
    for (const QVariant& stored : settingsFile().value("recent").toList())
        folders.emplace_back(stored.toByteArray().toStdString());
    return folders;
}

void rememberIndex(const std::filesystem::path& folder) {
    Paths folders = recentIndexes();
    std::erase(folders, folder);
    folders.insert(folders.begin(), folder);
    folders.resize(std::min(folders.size(), kRecentKept));
    storeRecent(folders);
}

void forgetIndex(const std::filesystem::path& folder) {
    Paths folders = recentIndexes();
    std::erase(folders, folder);
    storeRecent(folders);
}

} // namespace suffixscope::ui
