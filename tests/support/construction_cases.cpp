#include "tests/support/construction_cases.h"

namespace suffixscope::test {

std::vector<ConstructionCase> constructionCases() {
    using namespace std::string_literals;
    std::vector<ConstructionCase> cases{
        {"past the end, period 2", "bababa", {5, 3, 1, 4, 2, 0}},
        {"past the end, one symbol", "AAAA", {3, 2, 1, 0}},
        {"a byte below the dollar sign", "a b a", {3, 1, 4, 0, 2}},
        {"zero bytes", "\0\0\0"s, {2, 1, 0}},
        {"signed bytes", "\x61\x80\x61\x7f", {2, 0, 3, 1}},
        {"reserved bytes", "\xff\x00\xff\x00"s, {3, 1, 2, 0}},
        {"empty", "", {}},
        {"one byte", "a", {0}},
        {"two rising bytes", "ab", {0, 1}},
        {"two falling bytes", "ba", {1, 0}},
        {"two equal bytes", "aa", {1, 0}},
        {"a run, then a larger byte", "aaab", {0, 1, 2, 3}},
        {"falling", "dcba", {3, 2, 1, 0}},
        {"mississippi", "mississippi", {10, 7, 4, 1, 0, 9, 8, 6, 3, 5, 2}},
    };
    const auto add = [&](const std::string& name, const std::string& text) {
        cases.push_back({name, text, naiveSuffixArray(text)});
    };
    const std::string values = allByteValues();
    const std::string falling(values.rbegin(), values.rend());
    std::mt19937_64 random(1);
    const std::string noise = randomText(random, 150, "acgt");
    add("all 256 values", values);
    add("all 256 values, repeated", values + falling + values + values);
    add("a text followed by itself", noise + noise);
    add("a long run", noise + std::string(300, 'N') + noise);
    add("a Fibonacci word", fibonacciWord(377));
    // Every length up to 2C + 1 for chunk sizes C up to 7.
    for (std::size_t length = 3; length <= 15; ++length)
        add("length " + std::to_string(length), fibonacciWord(length));
    return cases;
}

} // namespace suffixscope::test
