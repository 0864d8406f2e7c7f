#pragma once

#include "ui/common/paths.h"
#include "ui/common/widgets.h"

#include <functional>

class QDialog;

// None of these blocks: each is modal to the window, calls back, and deletes itself.
namespace suffixscope::ui {

struct Choice {
    QString text;
    std::function<void()> action{};
};

/// A title above content, and a row of buttons. The last is the default; Escape chooses none.
QDialog* showDialog(QWidget* parent, const QString& title, QLayout* content,
                    const std::vector<Choice>& choices);
void ask(QWidget* parent, const QString& title, const QString& detail,
         const std::vector<Choice>& choices);

enum class Pick { File, Files, Folder };
/// A file dialog that starts where the last one ended. `chosen` gets at least one path.
void pick(QWidget* parent, Pick what, const QString& title,
          std::function<void(const Paths&)> chosen);
/// The same for a file to write. It asks before it lets one be replaced. With a `suffix`
/// such as "pdf", it lists only such files, and adds that to a name that has none.
void pickOutput(QWidget* parent, const QString& title, const QString& suggestedName,
                std::function<void(const std::filesystem::path&)> chosen,
                const QString& suffix = {});

} // namespace suffixscope::ui
