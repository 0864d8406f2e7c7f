#include "core/diagnose/truth.h"

#include "core/base/entries.h"
#include "core/external/engine.h"
#include "core/lcp/lcp.h"

namespace suffixscope {

EnginePlan planTruth(std::uint64_t n, Job& job) {
    return planEngine(
        n, {.budget = kProcessReserve + job.memory().available(), .threads = job.threads()});
}

SharedArray trueSuffixArray(const File& text, const std::filesystem::path& scratch, Job& job) {
    EnginePlan plan = planTruth(text.size(), job);
    plan.syncsEarly = false;
    const auto file = std::make_shared<File>(scratch, File::Mode::Unnamed);
    buildSuffixArray(text, *file, plan, scratch, job);
    return packedArray(file, plan.width, plan.n);
}

SharedArray trueLcpArray(const File& text, const ArraySource& suffixArray,
                         const std::filesystem::path& scratch, Job& job) {
    const auto file = std::make_shared<File>(scratch, File::Mode::Unnamed);
    return packedArray(file, buildLcp(text, suffixArray, *file, scratch, job).width, text.size());
}

SharedArray entriesBelow(const SharedArray& array, std::uint64_t limit,
                         const std::filesystem::path& scratch, Job& job) {
    const auto file = std::make_shared<File>(scratch, File::Mode::Unnamed);
    const unsigned width = entryWidthFor(limit);
    ArrayWriter kept(*file, width);
    forEachBlock(*array, 0, array->size(), [&](Row, Entries block) {
        for (const std::uint64_t entry : block)
            if (entry < limit)
                kept.push(entry);
        job.checkIn();
    });
    kept.flush();
    return packedArray(file, width, file->size() / width);
}

Row firstDifference(const SharedArray& left, const SharedArray& right, Job& job) {
    const std::uint64_t rows = std::min(left->size(), right->size());
    ArrayCursor inLeft(left);
    ArrayCursor inRight(right);
    Row row = 0;
    for (; row < rows && inLeft.next() == inRight.next(); ++row)
        if (row % 65536 == 0)
            job.checkIn();
    return row;
}

bool sameEntries(const SharedArray& left, const SharedArray& right, Job& job) {
    return left->size() == right->size() && firstDifference(left, right, job) == left->size();
}

} // namespace suffixscope
