// Drives the real window: to measure a build in it, or to take the manual's screenshots.

#include "core/base/sizes.h"
#include "tests/window/screenshots.h"
#include "tests/window/watched_build.h"
#include "ui/common/settings.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>

#include <fmt/core.h>

using namespace suffixscope;

namespace {

void printFigures(const test::WatchedFigures& figures) {
    const auto line = [](std::string_view name, std::optional<double> seconds) {
        if (seconds)
            fmt::print("{:<36}{:8.3f} s\n", name, *seconds);
    };
    line("total", figures.seconds);
    line("longest stall of the event loop", figures.longestStall);
    line("longest time without progress", figures.longestStandstill);
    fmt::print("  which was at: {}\n", figures.standstillAt.toStdString());
    line("processor time of the window", figures.windowCpu);
    line("cancel acknowledged after", figures.cancelShown);
    line("cancel done after", figures.cancelDone);
}

void requireResponsive(const test::WatchedFigures& figures) {
    std::string faults;
    const auto limit = [&](std::string_view what, double seconds, double most) {
        if (seconds > most)
            faults += fmt::format(" {} {:.3f} s, over the limit of {} s.", what, seconds, most);
    };
    limit("The event loop stalled for", figures.longestStall, 1);
    limit("Progress stood still for", figures.longestStandstill, 1);
    limit("The cancel took", figures.cancelDone.value_or(0), 2);
    if (!faults.empty())
        throw std::runtime_error("FAILED." + faults);
}

void drive(const QCommandLineParser& options) {
    // The index and the settings go to a home of their own, which pictures show as ~.
    const QTemporaryDir home(options.value("work") + "/demo-XXXXXX");
    if (!home.isValid())
        throw std::runtime_error(home.errorString().toStdString());
    const std::filesystem::path place = canonical(ui::toPath(home.path()));
    qputenv("HOME", place.c_str());
    qunsetenv("XDG_DATA_HOME");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    const std::filesystem::path given = ui::toPath(options.positionalArguments().front());
    const std::filesystem::path text = place / given.filename();
    create_symlink(canonical(given), text);

    ui::Settings settings;
    if (options.isSet("memory"))
        settings.chosenBudget = parseSize(options.value("memory").toStdString());
    settings.theme = options.isSet("dark") ? ui::ThemeMode::Dark : ui::ThemeMode::Light;
    settings.save();

    ui::MainWindow window;
    window.resize(1200, 760);
    window.show();
    if (options.isSet("screenshots"))
        return test::takeScreenshots(window, text, options.value("screenshots"));
    test::Watcher watcher;
    if (options.isSet("cancel-at"))
        watcher.cancelAt = std::stod(options.value("cancel-at").toStdString());
    const test::WatchedFigures figures = test::watchBuild(window, text, watcher);
    printFigures(figures);
    requireResponsive(figures);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only printing could throw
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser options;
    options.setApplicationDescription("Builds TEXT in the real window, and reports how it went.");
    options.addHelpOption();
    options.addPositionalArgument("TEXT", "The file to index. Nothing is written beside it.");
    options.addOptions({{{"m", "memory"}, "The memory budget.", "SIZE"},
                        {"cancel-at", "Cancel after this long.", "SECONDS"},
                        {"screenshots", "Take the manual's pictures instead.", "FOLDER"},
                        {"dark", "Use the dark theme."},
                        {"work", "Where the index is built.", "FOLDER", QDir::tempPath()}});
    options.process(application);
    if (options.positionalArguments().size() != 1)
        options.showHelp(2);
    try {
        drive(options);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
