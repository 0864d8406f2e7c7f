#pragma once

#include "core/io/system_call.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/common/settings.h"
#include "ui/shell/main_window.h"

#include <QLineEdit>

#include <atomic>

namespace suffixscope::test {

/// The real window in a home of its own, with a build's writes under the test's control.
class WindowFixture {
public:
    WindowFixture() {
        setFaultHook([this](IoOperation operation, const std::filesystem::path& path) {
            if (operation != IoOperation::Write || path.filename() != "lcp.bin")
                return Fault{};
            reachedLcp = true;
            while (holdLcp)
                QTest::qSleep(2);
            if (beforeLcp)
                beforeLcp(path.parent_path());
            return Fault{lcpError};
        });
        reopen();
    }
    ~WindowFixture() {
        holdLcp = false;
        window.reset();
        setFaultHook(nullptr);
        std::error_code ignored;
        remove_all(files.path(), ignored); // Qt cannot remove a name that is not UTF-8
    }

    void reopen() {
        window.reset();
        window = std::make_unique<ui::MainWindow>();
        window->show();
    }
    bool drop(const ui::Paths& paths) const { return dropFiles(*window, paths); }
    bool click(const QString& name) const { return test::click(*window, name); }
    bool comesToShow(const QString& words) const {
        return QTest::qWaitFor([&] { return shows(*window, words); }, 20'000);
    }
    bool comesTo(ui::Page page) const {
        return QTest::qWaitFor([&] { return window->page() == page; }, 20'000);
    }
    /// Drops a file, and holds its build at the first write of the LCP array.
    bool dropAndHold(const std::filesystem::path& file) {
        holdLcp = true;
        return drop({file}) && QTest::qWaitFor([&] { return reachedLcp.load(); }, 20'000);
    }
    void type(const QString& field, const QString& text) const {
        auto* edit = findShown<QLineEdit>(*window, field);
        QVERIFY(edit);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    PrivateHome home;
    TempFolder files;
    std::atomic<bool> holdLcp = false;
    std::atomic<bool> reachedLcp = false;
    std::atomic<int> lcpError = 0;
    /// Gets the folder of the index in the making. Set it before the drop.
    std::function<void(const std::filesystem::path&)> beforeLcp;
    std::unique_ptr<ui::MainWindow> window;
};

} // namespace suffixscope::test
