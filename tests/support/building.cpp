#include "tests/support/building.h"

#include "core/index/index.h"
#include "tests/support/temp_folder.h"

namespace suffixscope::test {

BuildResult planAndRun(const BuildRequest& request) {
    const BuildPlan plan = planBuild(request);
    Job job(plan.budget, plan.threads);
    return runBuild(plan, job);
}

bool holdsArraysOf(const std::filesystem::path& index, std::string_view text) {
    const Index opened = Index::open(index);
    const Manifest& manifest = opened.manifest();
    const Array expected = naiveSuffixArray(text);
    return readFile(opened.folder() / kSuffixArrayFile) == packArray(expected, manifest.width) &&
           (manifest.lcpWidth == 0 || readFile(opened.folder() / kLcpFile) ==
                                          packArray(naiveLcp(text, expected), manifest.lcpWidth));
}

Refusal refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return {error.what(), error.remedy()};
    }
    return {};
}

} // namespace suffixscope::test
