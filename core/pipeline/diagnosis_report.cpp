#include "core/pipeline/diagnosis_report.h"

#include "core/base/escape.h"
#include "core/diagnose/diagnose.h"
#include "core/query/reading.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

/// Both suffixes around the deciding byte, one above the other, and a mark below it.
std::string alignSuffixes(const Index& index, Position first, Position second,
                          std::uint64_t offset) {
    constexpr std::uint64_t kContext = 28;
    const std::uint64_t skipped = offset - std::min(offset, kContext);
    const std::string shared =
        (skipped > 0 ? "..." : "") +
        escapeBytes(asBytes(readText(index, first + skipped, offset - skipped)));
    std::string lines;
    for (const Position position : {first, second})
        lines += fmt::format("{:>16}  {}{}{}\n", formatCount(position), shared,
                             escapeBytes(asBytes(readText(index, position + offset, kContext))),
                             position + offset + kContext < index.size() ? "..." : "");
    return lines + std::string(18 + printedWidth(shared), ' ') + "^\n";
}

} // namespace

std::optional<FindingList> findingsOf(const Index& index) {
    const File* file = index.file(kFindingsFile);
    if (file == nullptr)
        return {};
    return FindingList(*file, index.suffixArray(), index.lcp());
}

void forEachFinding(const Index& index, std::uint64_t first, std::uint64_t limit, Job& job,
                    const FindingVisitor& visit) {
    constexpr std::uint64_t kPage = 1024;
    const std::optional<FindingList> list = findingsOf(index);
    if (!list || first >= list->size())
        return;
    const std::uint64_t end = first + std::min(limit, list->size() - first);
    std::uint64_t compared = 0;
    for (; first < end; first += kPage) {
        for (const Finding& finding : list->page(first, std::min(kPage, end - first))) {
            std::optional<Parting> parting;
            const auto pair = suffixesCompared(finding);
            if (pair && compared < 8 * index.size() + kGiB) {
                parting = partingOf(index.text(), pair->first, pair->second, UINT64_MAX, &job);
                compared += parting->offset;
            }
            visit(finding, parting);
        }
        job.checkIn();
    }
}

void writeReport(const VerifyResult& result, std::uint64_t first, std::uint64_t limit, Job& job,
                 const ByteSink& sink) {
    const auto fact = [&](std::string_view label, std::string_view value) {
        if (!value.empty())
            sink(factLine(label, value));
    };
    const Verdict& verdict = result.verdict;
    fact(verdict.ok ? "Verified" : "FAILED", verdict.message);
    fact("Cause", verdict.cause);
    if (!result.index)
        return;
    const Index& index = *result.index;
    fact("To mend it", mendFor(verdict.cause));
    if (!index.manifest().importedFrom.empty() || !verdict.ok)
        fact("Text", fmt::format("{}, {} bytes", index.manifest().inputs[0].path.native(),
                                 formatCount(index.size())));
    fact("Array", index.manifest().importedFrom);
    const std::optional<FindingList> list = findingsOf(index);
    if (!list || list->size() == 0)
        return;
    fact("Findings", list->counts().describe());

    std::uint64_t listed = 0;
    forEachFinding(index, first, limit, job, [&](const Finding& finding, const auto& parting) {
        sink(fmt::format("\nRow {}: {}. {}\n", formatCount(finding.row), findingTitle(finding.kind),
                         describeFinding(finding, index.size(), parting)));
        if (const auto pair = suffixesCompared(finding); pair && parting)
            sink(alignSuffixes(index, pair->first, pair->second, parting->offset));
        else if (finding.kind <= FindingKind::Duplicate && finding.expected)
            sink(fmt::format("    Expected {}, found {}.\n", formatEntry(*finding.expected),
                             formatEntry(finding.found.value_or(0))));
        ++listed;
    });
    if (listed < list->size())
        sink(fmt::format("\n{} of {} findings are listed.\n", formatCount(listed),
                         formatCount(list->size())));
}

} // namespace suffixscope
