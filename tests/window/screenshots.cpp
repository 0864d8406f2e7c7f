#include "tests/window/screenshots.h"

#include "tests/support/window.h"
#include "tests/window/watched_build.h"
#include "ui/charts/chunk_map.h"
#include "ui/charts/rounds_chart.h"
#include "ui/learn/learn_page.h"

#include <QDir>
#include <QLineEdit>
#include <QSlider>

namespace suffixscope::test {
namespace {

/// The picture in 256 colours, which makes a third of the file: the commonest that differ visibly.
QImage withFewColors(const QImage& picture) {
    const QImage full = picture.convertToFormat(QImage::Format_RGB32);
    QHash<QRgb, int> counts;
    for (int y = 0; y < full.height(); ++y)
        for (int x = 0; x < full.width(); ++x)
            ++counts[full.pixel(x, y)];
    QList<QRgb> all = counts.keys();
    std::ranges::sort(all, {}, [&](QRgb color) { return std::pair(-counts[color], color); });
    QList<QRgb> table;
    for (const QRgb color : all) {
        const int leastDistance = counts[color] > 1000 ? 1 : 24;
        const auto near = [&](QRgb other) {
            return std::abs(qRed(color) - qRed(other)) + std::abs(qGreen(color) - qGreen(other)) +
                       std::abs(qBlue(color) - qBlue(other)) <
                   leastDistance;
        };
        if (table.size() < 256 && std::ranges::none_of(table, near))
            table << color;
    }
    return full.convertToFormat(QImage::Format_Indexed8, table);
}

void require(bool happened, const char* step) {
    if (!happened)
        throw std::runtime_error(std::string("The window did not get to this step: ") + step);
}

} // namespace

void takeScreenshots(ui::MainWindow& window, const std::filesystem::path& text,
                     const QString& folder) {
    QDir().mkpath(folder);
    const auto save = [&](const QString& name, const QImage& picture) {
        require(withFewColors(picture).save(folder + '/' + name + ".png", nullptr, 0), "saving");
    };
    const auto shoot = [&](const QString& name) {
        QTest::qWait(1500); // for the pages' workers
        save(name, window.grab().toImage());
    };

    // The run is at its most telling a few rounds into refining.
    QImage running;
    QString round;
    int roundsSeen = 0;
    const auto* rounds = window.findChild<ui::RoundsChart*>();
    const auto* chunks = window.findChild<ui::ChunkMap*>();
    const auto onProgress = [&] {
        const QString now = rounds->accessibleDescription();
        const bool begun =
            chunks->accessibleDescription().contains("Tied") && std::exchange(round, now) != now;
        if (running.isNull() || (begun && ++roundsSeen <= 3))
            running = window.grab().toImage();
    };
    watchBuild(window, text, {{}, [&] { shoot("plan"); }, onProgress});
    require(!running.isNull(), "a build in progress");
    save("build", running);
    window.showPage(ui::Page::Build);
    shoot("verified");

    require(click(window, "Open in Inspect"), "Inspect");
    QLineEdit* search = nullptr;
    require(QTest::qWaitFor([&] { return search = findShown<QLineEdit>(window, "Search"); }),
            "search");
    QTest::keyClicks(search, "suffix");
    shoot("inspect");

    window.showPage(ui::Page::Start);
    require(click(window, "A damaged array"), "the damaged sample");
    require(QTest::qWaitFor([&] { return window.page() == ui::Page::Inspect; }, 20'000),
            "findings");
    shoot("findings");

    window.showPage(ui::Page::Learn);
    auto* learn = window.findChild<ui::LearnPage*>();
    learn->showLesson(trace::Lesson::Sais);
    require(QTest::qWaitFor([&] { return !learn->busy(); }, 20'000), "a lesson");
    auto* steps = learn->findChild<QSlider*>();
    steps->setValue(steps->maximum() * 4 / 5);
    shoot("learn");
    window.showPage(ui::Page::Start);
    shoot("start");
}

} // namespace suffixscope::test
