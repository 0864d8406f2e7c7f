#include "core/lcp/lcp.h"

#include "core/base/error.h"
#include "core/lcp/out_of_core.h"
#include "core/lcp/phi.h"
#include "core/lcp/work.h"

#include <fmt/core.h>

namespace suffixscope {
namespace lcp {
namespace {

/// Past this length its random accesses make the Φ method the slower one, whatever the memory.
constexpr std::uint64_t kLongestPhiText = 16 * kMiB;

bool suitsPhi(std::uint64_t n, std::uint64_t memory) {
    return n <= kLongestPhiText && n * kPhiBytesPerByte <= memory;
}

Layout requireLayout(std::uint64_t n, std::uint64_t memory, std::uint64_t budget,
                     unsigned threads) {
    if (const std::optional<Layout> layout = chooseLayout(n, memory, threads))
        return *layout;
    std::uint64_t enough = memory + kMiB;
    while (!chooseLayout(n, enough, 1))
        enough += enough / 16;
    throw Error(ErrorKind::Refused,
                fmt::format("A memory budget of {} is too small for the LCP array of a text of {}. "
                            "Give at least {}.",
                            formatSize(budget), formatSize(n),
                            formatBudget(budget + enough - memory)),
                Remedy::RaiseBudget);
}

template <typename Index>
LcpResult runPasses(Work& work, File& output) {
    const Lengths lengths = comparePairs<Index>(work, dealPairs<Index>(work));
    std::vector<DealtRows> rows = dealRows(work);
    gatherValues<Index>(work, lengths, rows);
    work.job.measure();
    output.resize(work.n * lengths.width);
    interleaveValues(work, rows, lengths.width, output);
    work.job.measure();
    return {lengths.width, closeLater(work.valueSpool.takeFile())};
}

} // namespace

LcpResult buildOutOfCore(const File& text, const ArraySource& suffixArray, File& output,
                         const std::filesystem::path& scratch, const Layout& layout, Job& job) {
    const std::uint64_t n = suffixArray.size();
    job.begin(Stage::Lcp, n * Cost::kTotal);
    Work work{SteadyFile(text),
              n,
              suffixArray,
              layout,
              job,
              Spool(output.scratchAt(0, scratch), layout.blockBytes),
              Spool(scratch, layout.blockBytes)};
    return layout.indexBytes == sizeof(std::uint32_t) ? runPasses<std::uint32_t>(work, output)
                                                      : runPasses<std::uint64_t>(work, output);
}

} // namespace lcp

LcpPlan planLcp(std::uint64_t n, std::uint64_t budget, unsigned threads) {
    using namespace lcp;
    const std::uint64_t memory = std::max(budget, kSmallestBudget) - kProcessReserve;
    const auto length = static_cast<double>(n);
    if (suitsPhi(n, memory))
        return {0, 25e-9 * length / threads};
    const Layout layout = requireLayout(n, memory, budget, threads);
    const double rereads = length / static_cast<double>(layout.segmentSize()) / 2;
    // At worst every row has a pair. The pairs start out in the output's place.
    return {n * (4 + layout.indexBytes), (40 + 0.2 * rereads) * 1e-9 * length / layout.threads};
}

LcpResult buildLcp(const File& text, const ArraySource& suffixArray, File& output,
                   const std::filesystem::path& scratch, Job& job) {
    using namespace lcp;
    const std::uint64_t n = suffixArray.size();
    const MemoryBudget& memory = job.memory();
    if (!suitsPhi(n, memory.available()))
        return buildOutOfCore(text, suffixArray, output, scratch,
                              requireLayout(n, memory.available(), memory.total(), job.threads()),
                              job);
    buildByPhi(text, suffixArray, output, job);
    return {};
}

} // namespace suffixscope
