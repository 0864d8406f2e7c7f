#include "core/lcp/lcp.h"

#include "core/base/entries.h"

namespace suffixscope {

LcpPlan planLcp(std::uint64_t n, std::uint64_t, unsigned) {
    return {0, 30e-9 * n};
}

LcpResult buildLcp(const File& text, const ArraySource& suffixArray, File& output,
                   const std::filesystem::path&, Job& job) {
    job.begin(Stage::Lcp, 1);
    const std::uint64_t n = text.size();
    std::vector<Byte> bytes(n);
    std::vector<std::uint64_t> order(n), shared(n);
    text.read(0, std::span(bytes));
    suffixArray.read(0, order);
    for (Row row = 0; row < n; ++row)
        shared[order[row]] = row > 0 ? order[row - 1] : n;
    for (Position i = 0, length = 0; i<n; ++i, length -= length> 0) {
        while (std::max(i, shared[i]) + length < n &&
               bytes[i + length] == bytes[shared[i] + length])
            ++length;
        shared[i] = length;
    }
    for (auto& entry : order)
        entry = shared[entry];
    packEntries(order, 4, reinterpret_cast<Byte*>(order.data()));
    output.write(0, order.data(), n * 4);
    return {};
}

} // namespace suffixscope
