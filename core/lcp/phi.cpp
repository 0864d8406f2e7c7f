#include "core/lcp/phi.h"

#include "core/base/compare.h"
#include "core/job/parallel.h"

#include <utility>

namespace suffixscope::lcp {

void buildByPhi(const File& text, const ArraySource& suffixArray, File& output, Job& job) {
    const std::uint64_t n = suffixArray.size();
    job.begin(Stage::Lcp, 3 * n);
    const Buffer<Byte> bytes = job.memory().take<Byte>(n);
    const Buffer<std::uint32_t> phi = job.memory().take<std::uint32_t>(n);
    text.read(0, bytes.span());
    const auto threads =
        static_cast<unsigned>(std::min<std::uint64_t>(job.threads(), 1 + n / (128 * kKiB)));
    const auto inParts = [&](auto pass) {
        parallelFor(threads, threads, [&](std::uint64_t part, unsigned) {
            pass(n * part / threads, n * (part + 1) / threads);
        });
    };

    // First the position in the row above each position's row.
    inParts([&](Row begin, Row end) {
        std::uint64_t above = begin == 0 ? n : std::min(suffixArray.at(begin - 1), n);
        forEachBlock(suffixArray, begin, end, [&](Row, std::span<std::uint64_t> positions) {
            for (const Position position : positions)
                phi[std::min(position, n)] =
                    static_cast<std::uint32_t>(std::exchange(above, std::min(position, n)));
            job.advance(positions.size());
        });
    });
    // Then the match with it, which is at most one shorter than that of the position before.
    inParts([&](Position begin, Position end) {
        std::uint64_t length = 0;
        for (Position position = begin; position < end; ++position) {
            __builtin_prefetch(bytes.data() + phi[std::min(position + 16, end - 1)] + length);
            const std::uint64_t limit = n - std::max<Position>(position, phi[position]);
            length = std::min(length - (length > 0), limit);
            length += matchingBytes(&bytes[position + length], &bytes[phi[position] + length],
                                    limit - length);
            phi[position] = static_cast<std::uint32_t>(length);
            if ((position + 1) % (64 * kKiB) == 0)
                job.advance(64 * kKiB);
        }
    });
    inParts([&](Row begin, Row end) {
        forEachBlock(suffixArray, begin, end, [&](Row row, std::span<std::uint64_t> values) {
            for (std::uint64_t& value : values)
                value = phi[std::min(value, n)];
            packEntries(values, sizeof(std::uint32_t), reinterpret_cast<Byte*>(values.data()));
            output.write(row * sizeof(std::uint32_t), values.data(),
                         values.size() * sizeof(std::uint32_t));
            job.advance(values.size());
        });
    });
}

} // namespace suffixscope::lcp
