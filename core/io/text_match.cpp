#include "core/io/text_match.h"

#include "core/base/compare.h"

#include <array>

namespace suffixscope {

TextMatch matchInFile(const SteadyFile& text, std::uint64_t n, Position first, Position second,
                      const std::function<void(std::size_t)>& afterRead) {
    constexpr std::size_t kLargestRead = 32768;
    std::array<Byte, kLargestRead + 32> a;
    std::array<Byte, kLargestRead + 32> b;
    const std::uint64_t limit = n - std::max(first, second);
    for (std::uint64_t done = 0; done < limit;) {
        const std::size_t count = std::min({kLargestRead, 2048 + done, limit - done});
        text.read(first + done, a.data(), count);
        text.read(second + done, b.data(), count);
        afterRead(count);
        if (std::memcmp(a.data(), b.data(), count) != 0) {
            const std::size_t same = matchingBytes(a.data(), b.data(), count);
            return {done + same, a[same] > b[same]};
        }
        done += count;
    }
    return {limit, first < second};
}

} // namespace suffixscope
