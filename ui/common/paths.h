#pragma once

#include <QString>

#include <filesystem>

namespace suffixscope::ui {

/// For display only: a name that is not UTF-8 does not survive the way back.
QString displayPath(const std::filesystem::path& path);

} // namespace suffixscope::ui
