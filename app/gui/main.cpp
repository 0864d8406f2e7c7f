#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

#include <span>

namespace {

/// Qt's own strings, and ours from share/suffixscope/translations/suffixscope_LANGUAGE.qm.
void installTranslations() {
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(QLocale(), name, "_", folder))
            QApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("suffixscope",
            QApplication::applicationDirPath() + "/../share/suffixscope/translations");
}

/// Ends the program where it is asked for help or its version, which needs no display.
QStringList parseArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Builds, checks and explains suffix arrays.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", "Treated as if dropped on the window.", "[PATH...]");
    parser.process(application);
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv) {
    QApplication::setApplicationName("SuffixScope");
    QApplication::setApplicationVersion(SUFFIXSCOPE_VERSION);
    const QStringList names = parseArguments(argc, argv);
    // The raw arguments, since a name that is not UTF-8 does not survive as a QString.
    suffixscope::ui::Paths paths;
    for (const char* argument : std::span(argv, argc).subspan(1))
        if (names.contains(QFile::decodeName(argument)))
            paths.emplace_back(argument);

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("suffixscope");
    installTranslations();
    suffixscope::ui::MainWindow window;
    window.show();
    window.open(paths);
    return QApplication::exec();
}
