#pragma once

#include "ui/shell/main_window.h"

namespace suffixscope::test {

/// Walks through the window with `text`, and saves the manual's pictures in `folder`. Throws
/// std::runtime_error where a step does not lead to what it should.
void takeScreenshots(ui::MainWindow& window, const std::filesystem::path& text,
                     const QString& folder);

} // namespace suffixscope::test
