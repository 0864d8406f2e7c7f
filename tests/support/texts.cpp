#include "tests/support/texts.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace suffixscope::test {

std::string randomText(std::mt19937_64& random, std::size_t length, std::string_view alphabet) {
    std::string text(length, '\0');
    for (char& symbol : text)
        symbol = alphabet[random() % alphabet.size()];
    return text;
}

std::string trickyText(std::mt19937_64& random) {
    using namespace std::string_view_literals;
    constexpr std::array alphabets{"ab"sv, "abc"sv, "acgt"sv, "\x00\xff"sv, "\x00\x01\xfe\xff"sv};
    const std::string_view alphabet = alphabets[random() % alphabets.size()];
    std::string unit;
    const std::uint64_t longestRun = random() % 4 == 0 ? 12 : 1;
    for (const char symbol : randomText(random, random() % (longestRun > 1 ? 8 : 41), alphabet))
        unit.append(1 + random() % longestRun, symbol);
    std::string text;
    for (std::uint64_t copies = 1 + random() % 5; copies > 0; --copies)
        text += unit + randomText(random, random() % 8 == 0, alphabet);
    return text + randomText(random, random() % 3, alphabet);
}

std::string patchworkText(std::size_t length, std::string_view alphabet, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    std::string text = randomText(random, 100, alphabet);
    while (text.size() < length) {
        text += text.substr(random() % text.size(), random() % (1 << random() % 14));
        text.append(random() % (1 << random() % 10), alphabet[random() % alphabet.size()]);
        text += randomText(random, random() % 600, alphabet);
    }
    return text;
}

std::string allByteValues() {
    std::string text(256, '\0');
    for (std::size_t value = 0; value < text.size(); ++value)
        text[value] = static_cast<char>(value);
    return text;
}

std::string fibonacciWord(std::size_t length) {
    std::string word = "ab";
    for (std::size_t previous = 1; word.size() < length;) {
        const std::size_t current = word.size();
        word += word.substr(0, previous);
        previous = current;
    }
    word.resize(length);
    return word;
}

Array naiveSuffixArray(std::string_view text) {
    Array order(text.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [text](Position position) { return text.substr(position); });
    return order;
}

Array naiveLcp(std::string_view text, const Array& suffixArray) {
    Array lcp(suffixArray.size());
    for (std::size_t row = 1; row < lcp.size(); ++row) {
        const std::string_view above = text.substr(suffixArray[row - 1]);
        lcp[row] = std::ranges::mismatch(above, text.substr(suffixArray[row])).in1 - above.begin();
    }
    return lcp;
}

Array inverseOf(const Array& permutation) {
    Array inverse(permutation.size());
    for (Row row = 0; row < permutation.size(); ++row)
        inverse[permutation[row]] = row;
    return inverse;
}

} // namespace suffixscope::test
