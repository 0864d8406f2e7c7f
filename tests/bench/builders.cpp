#include "core/sorters/builders.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/bench/sections.h"

#include <fmt/core.h>

namespace suffixscope::bench {

void measureBuilders() {
    constexpr std::size_t kSymbols = 10'000'000;
    for (const std::string_view kind : {"acgt", "fibonacci"}) {
        fmt::print("\nTen million symbols in memory: {}\n", kind);
        const std::string text = makeText(kind, kSymbols);
        SuffixArray first;
        for (const std::string_view name : {"divsufsort32", "sais32", "plain_sais", "doubling"}) {
            SuffixArray order;
            const double seconds =
                secondsOf([&] { order = builderNamed(name).sortBytes(asBytes(text)); });
            fmt::print("  {:<20}{:9.3f} s\n", name, seconds);
            if (first.empty())
                first = order;
            require(order == first, "The builders disagree.");
        }
    }
}

} // namespace suffixscope::bench
