#include "ui/common/paths.h"

#include "core/base/error.h"
#include "ui/common/text.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QMimeData>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUrl>

namespace suffixscope::ui {

QString displayPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.native());
}

QString displayName(const std::filesystem::path& path) {
    return displayPath(path.has_filename() ? path.filename() : path.parent_path().filename());
}

QString displayNames(const std::filesystem::path& first, std::size_t count) {
    if (count <= 1)
        return displayName(first);
    return QCoreApplication::translate("Paths", "%1 and %2 more")
        .arg(displayName(first), countText(count - 1));
}

QString displayPlace(const std::filesystem::path& path) {
    const QString whole = displayPath(path);
    const QString home = QDir::homePath();
    return (whole + '/').startsWith(home + '/') ? '~' + whole.sliced(home.size()) : whole;
}

QString displayIndexName(const std::filesystem::path& folder) {
    return displayName(folder.extension() == ".suffixes" ? folder.stem() : folder);
}

std::filesystem::path toPath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

Paths localPaths(const QMimeData& data) {
    Paths paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.emplace_back(
                QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1())
                    .toStdString());
    return paths;
}

std::filesystem::path dataFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
           "suffixscope";
}

std::filesystem::path placeInDataFolder(const char* group, std::string_view key) {
    const QByteArray digest = QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex();
    std::filesystem::path place = dataFolder() / group / digest.left(12).toStdString();
    QDir().mkpath(displayPath(place));
    // Dropped text can be anything that the person was reading.
    QFile::setPermissions(dataFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return place;
}

std::filesystem::path indexInDataFolder(const std::filesystem::path& beside) {
    return placeInDataFolder("indexes", beside.native()) / beside.filename();
}

std::filesystem::path keepInDataFolder(const std::filesystem::path& name,
                                       std::string_view content) {
    const QByteArray bytes = QByteArrayView(content).toByteArray();
    std::filesystem::path path = placeInDataFolder("texts", content) / name;
    if (QFile kept(path); kept.open(QIODevice::ReadOnly) && kept.readAll() == bytes)
        return path;

    QSaveFile file(displayPath(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error(ErrorKind::Resource, QCoreApplication::translate("Paths", "Cannot save %1: %2.")
                                             .arg(displayPath(path), file.errorString())
                                             .toStdString());
    return path;
}

} // namespace suffixscope::ui
