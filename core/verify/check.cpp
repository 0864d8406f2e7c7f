#include "core/verify/check.h"

namespace suffixscope {

CheckResult checkArrays(const File& text, const ArraySource& suffixArray, const ArraySource* lcp,
                        Job& job) {
    job.begin(Stage::Verify, 1);
    const std::uint64_t n = text.size();
    if (suffixArray.size() != n)
        return {};
    std::string bytes(n, 0);
    std::vector<std::uint64_t> order(n), shared(n), rank(n + 1);
    text.read(0, bytes.data(), n);
    suffixArray.read(0, order);
    for (Row row = 0; row < n; ++row) {
        if (order[row] >= n || rank[order[row]] != 0)
            return {};
        rank[order[row]] = row + 1;
    }
    const auto key = [&](Position at) { return std::pair(Byte(bytes[at]), rank[at + 1]); };
    const auto before = [&](Position at) { return at == 0 ? -1 : Byte(bytes[at - 1]); };
    CheckResult result{true, !lcp || lcp->size() == n, 1};
    for (Row row = 0; row < n; ++row) {
        if (row > 0 && key(order[row - 1]) > key(order[row]))
            return {};
        result.bwtRuns += before(order[row]) != before(row > 0 ? order[row - 1] : n);
    }
    if (lcp && result.lcpRight) {
        lcp->read(0, shared);
        for (Position i = 0, length = 0; i<n; ++i, length -= length> 0) {
            const Position j = rank[i] > 1 ? order[rank[i] - 2] : n;
            while (std::max(i, j) + length < n && bytes[i + length] == bytes[j + length])
                ++length;
            result.lcpRight &= shared[rank[i] - 1] == length;
        }
    }
    return result;
}

double estimateCheckSeconds(std::uint64_t n, bool, unsigned) {
    return 10e-9 * n;
}

} // namespace suffixscope
