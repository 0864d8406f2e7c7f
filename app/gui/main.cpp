#include "ui/shell/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("SuffixScope");
    suffixscope::ui::MainWindow window;
    window.show();
    window.open({argv + 1, argv + argc});
    return QApplication::exec();
}
