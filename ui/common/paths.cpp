#include "ui/common/paths.h"

namespace suffixscope::ui {

QString displayPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.native());
}

} // namespace suffixscope::ui
