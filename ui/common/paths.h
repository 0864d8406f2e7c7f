#pragma once

#include <QString>

#include <filesystem>
#include <string_view>
#include <vector>

class QMimeData;

namespace suffixscope::ui {

using Paths = std::vector<std::filesystem::path>;

/// For display only: a name that is not UTF-8 does not survive the way back.
QString displayPath(const std::filesystem::path& path);
/// The last part of a path, for display.
QString displayName(const std::filesystem::path& path);
/// "notes.txt", or "notes.txt and 2 more".
QString displayNames(const std::filesystem::path& first, std::size_t count);
/// A place in few words, with ~ for the home folder.
QString displayPlace(const std::filesystem::path& path);
/// "notes.txt" for notes.txt.suffixes.
QString displayIndexName(const std::filesystem::path& folder);
/// What a file dialog returned.
std::filesystem::path toPath(const QString& name);
/// The local files in a drop or on the clipboard, with their names' exact bytes.
Paths localPaths(const QMimeData& data);

/// The user's own folder for samples, dropped text, and indexes that have no other place.
std::filesystem::path dataFolder();
/// A folder below dataFolder() / `group` that belongs to `key` alone. It is made, and private.
std::filesystem::path placeInDataFolder(const char* group, std::string_view key);
/// Where an index goes that cannot be at `beside`, next to its input.
std::filesystem::path indexInDataFolder(const std::filesystem::path& beside);
/// Keeps content as a file of that name below dataFolder(). Equal content gives the same,
/// untouched file, so its index stays current; other content never replaces it. Throws Error.
std::filesystem::path keepInDataFolder(const std::filesystem::path& name, std::string_view content);

} // namespace suffixscope::ui
