#pragma once

#include <QTest>

#include <filesystem>
#include <functional>

namespace suffixscope::test {

using SuiteRunner = std::function<int(int argc, char** argv)>;

/// Makes a suite known to main() under the name of its source file.
bool registerSuite(const std::filesystem::path& sourceFile, SuiteRunner runner);

template <typename Suite, typename Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace suffixscope::test

/// Ends a *_test.cpp file, in the place of QTEST_MAIN. Widgets need QApplication.
#define SUFFIXSCOPE_SUITE(Suite, Application)                                                      \
    const bool registered##Suite = suffixscope::test::registerSuite(                               \
        __FILE__, suffixscope::test::runSuite<Suite, Application>);
