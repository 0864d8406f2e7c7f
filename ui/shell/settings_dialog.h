#pragma once

class QWidget;

namespace suffixscope::ui {

/// Saves and applies the settings when the person accepts them. Does not block.
void showSettingsDialog(QWidget* parent);

} // namespace suffixscope::ui
