#include "tests/support/suite.h"

#include <fmt/core.h>

#include <map>

namespace suffixscope::test {
namespace {

std::map<std::string, SuiteRunner>& suites() {
    static std::map<std::string, SuiteRunner> registered;
    return registered;
}

} // namespace

bool registerSuite(const std::filesystem::path& sourceFile, SuiteRunner runner) {
    return suites().emplace(sourceFile.stem(), std::move(runner)).second;
}

} // namespace suffixscope::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a throw fails the test
    const auto& suites = suffixscope::test::suites();
    if (const auto found = suites.find(argc > 1 ? argv[1] : ""); found != suites.end()) {
        argv[1] = argv[0];
        return found->second(argc - 1, argv + 1);
    }
    fmt::print(stderr, "Name a suite, then any Qt Test options:\n");
    for (const auto& suite : suites)
        fmt::print(stderr, "  {}\n", suite.first);
    return 2;
}
