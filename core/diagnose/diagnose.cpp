#include "core/diagnose/diagnose.h"

#include "core/diagnose/evidence.h"
#include "core/diagnose/join.h"
#include "core/lcp/lcp.h"
#include "core/verify/check.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

enum class CauseScope {
    Whole, ///< explains every entry of the suffix array
    Part,
    Lcp, ///< beside a suffix array that is right
};

struct Cause {
    std::string_view name;
    CauseScope scope;
    Explanation (*test)(Evidence&);
    std::string_view mend;
};

/// The first that holds is named.
constexpr auto kCauses = std::to_array<Cause>({
    {"one_based", CauseScope::Whole, testOneBased,
     "Subtract 1 from each entry before writing it: the first byte is position 0."},
    {"inverse", CauseScope::Whole, testInverse,
     "Invert it before writing: sa[rank[i]] = i for every position i."},
    {"big_endian", CauseScope::Whole, testBigEndian,
     "Write the entries little-endian; Java's DataOutputStream and network byte order do not."},
    {"signed_bytes", CauseScope::Whole, testSignedBytes,
     "Compare the text as unsigned char or uint8_t; in Java, use b & 0xFF."},
    {"literal_sentinel", CauseScope::Whole, testLiteralSentinel,
     "Add 1 to every byte and append 0, so that the sentinel is unique and the smallest."},
    {"rotations", CauseScope::Whole, testRotations,
     "Stop at the end of the text instead of wrapping, or append a unique sentinel below every "
     "byte."},
    {"end_sorts_last", CauseScope::Whole, testEndSortsLast,
     "Rank \"past the end\" below every byte, as -1, so that the shorter suffix comes first."},
    {"code_points", CauseScope::Whole, testCodePoints,
     "Read the file as bytes, without decoding it; in Python, open it with \"rb\"."},
    {"overflow", CauseScope::Whole, testOverflow,
     "Keep positions in an integer wide enough for the text's length, from sorting to writing."},
    {"chunk_order", CauseScope::Whole, testChunkOrder,
     "Join the parts in numeric order (ls -v), or check the folder that holds them."},
    {"other_text", CauseScope::Part, testOtherText,
     "Build the array from exactly these bytes: read the file in binary mode and strip nothing."},
    {"truncated", CauseScope::Part, testTruncated,
     "Flush and close the file, check that each write succeeds, and see that the disk has room."},
    {"limited_depth", CauseScope::Part, testLimitedDepth,
     "Keep sorting until no two suffixes tie: double until all ranks differ, and put no cap on "
     "comparisons."},
    {"lcp_next_row", CauseScope::Lcp, testLcpNextRow,
     "Move the values down one row, and put 0 in row 0."},
    {"lcp_text_order", CauseScope::Lcp, testLcpTextOrder,
     "Put it in row order: lcp[r] = plcp[sa[r]] for every row r."},
    {"truncated", CauseScope::Lcp, testLcpTruncated, {}},
});

/// On a short text several mistakes can give one array, and all are cheap to test.
constexpr std::uint64_t kShortText = 64 * kKiB;
constexpr std::uint64_t kSampledFindings = 32;

void announceDiagnosis(std::uint64_t n, bool sorts, bool withLcp, Job& job) {
    constexpr double kJoinSecondsPerRow = 15e-9;
    std::vector<StageEstimate> stages;
    if (sorts)
        stages = planTruth(n, job).stages;
    if (withLcp)
        stages.push_back({Stage::Lcp, planLcp(n, job.memory().total(), job.threads()).seconds});
    stages.push_back({Stage::Diagnose, kJoinSecondsPerRow * n});
    job.expect(stages, n);
}

void sampleFindings(Evidence& evidence, const FindingList& findings) {
    const std::uint64_t count = std::min(kSampledFindings, findings.size());
    for (std::uint64_t taken = 0; taken < count; ++taken) {
        const Finding finding = findings.page(taken * findings.size() / count, 1).at(0);
        evidence.sample.push_back(finding);
        if (finding.kind == FindingKind::OutOfOrder && finding.position && finding.otherPosition)
            evidence.descents.push_back(partingOf(evidence.text, *finding.otherPosition,
                                                  *finding.position, UINT64_MAX, &evidence.job));
    }
}

Diagnosis findCause(Evidence& evidence, bool suffixArrayRight) {
    Diagnosis diagnosis{.counts = evidence.counts};
    std::string others;
    for (const Cause& cause : kCauses) {
        const bool named = !diagnosis.cause.empty();
        if ((cause.scope == CauseScope::Lcp) != suffixArrayRight ||
            (named && (cause.scope != CauseScope::Whole || evidence.n > kShortText)))
            continue;
        const Explanation explanation = cause.test(evidence);
        if (!explanation)
            continue;
        if (named) {
            others += fmt::format("{}{}", others.empty() ? "" : " or ", cause.name);
        } else {
            diagnosis.cause = cause.name;
            diagnosis.message = *explanation;
        }
    }
    if (!others.empty())
        diagnosis.message += fmt::format(" On this text, {} would give the same array.", others);
    return diagnosis;
}

std::string describeFindings(const Evidence& evidence, bool suffixArrayRight) {
    const ArraySource& array = suffixArrayRight ? *evidence.arrays.lcp : *evidence.arrays.rows;
    std::string message = suffixArrayRight ? "The suffix array is right, but the LCP array is wrong"
                          : evidence.counts[FindingKind::WrongLcp] > 0
                              ? "Both arrays are wrong"
                              : "The suffix array is wrong";
    message += evidence.counts.total() > 0 ? ": " + evidence.counts.describe() + "." : ".";
    if (array.size() != evidence.n)
        message +=
            fmt::format(" It has {} entries, and the text has {} bytes.", array.size(), evidence.n);
    return message;
}

} // namespace

Diagnosis diagnose(const File& text, const ArrayPair& arrays, const CheckResult& check, File& list,
                   const std::filesystem::path& scratch, Job& job) {
    Evidence evidence{text, arrays, scratch, job};
    const std::uint64_t n = evidence.n;
    announceDiagnosis(n, !check.suffixArrayRight, arrays.lcp != nullptr, job);
    evidence.truth = check.suffixArrayRight ? arrays.rows : trueSuffixArray(text, scratch, job);
    evidence.wanted =
        evidence.stored->size() == n + 1 ? prependEntry(n, evidence.truth) : evidence.truth;
    if (arrays.lcp)
        evidence.trueLcp = trueLcpArray(text, *evidence.truth, scratch, job);
    evidence.counts = listFindings({arrays.rows, evidence.truth, arrays.lcp, evidence.trueLcp},
                                   list, scratch, job);
    if (!check.suffixArrayRight && arrays.sentinelRow &&
        evidence.same(evidence.stored, evidence.wanted))
        return {"",
                "The suffix array is right but for its sentinel row, which a strict check does not "
                "allow.",
                evidence.counts};

    sampleFindings(evidence, FindingList(list, *arrays.rows, arrays.lcp.get()));
    if (!check.suffixArrayRight)
        evidence.census = takeCensus(text, job);
    Diagnosis diagnosis = findCause(evidence, check.suffixArrayRight);
    if (diagnosis.cause.empty())
        diagnosis.message = describeFindings(evidence, check.suffixArrayRight);
    return diagnosis;
}

std::string_view mendFor(std::string_view cause) {
    const auto* known = std::ranges::find(kCauses, cause, &Cause::name);
    return known == kCauses.end() ? "" : known->mend;
}

} // namespace suffixscope
