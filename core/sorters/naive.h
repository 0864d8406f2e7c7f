#pragma once

#include "core/sorters/alphabet.h"

#include <numeric>

namespace suffixscope {

/// What sortNaively() reports. An observer derives from it and hides the calls that it wants;
/// the empty ones compile to nothing. The other reference algorithms follow this pattern.
struct NaiveObserver {
    void compared(Position /*inserted*/, Position /*other*/, std::size_t /*shared*/) {}
    void inserted(Position, Row, const SuffixArray&) {}
};

/// The definition as a program: binary insertion of whole suffixes. Quadratic, so for short texts.
template <typename Observer = NaiveObserver>
SuffixArray sortNaively(Symbols text, Observer&& observer = {}) {
    const auto sortsBefore = [&](Position first, Position second) {
        const std::size_t shared = sharedLength(text, first, second);
        observer.compared(first, second, shared);
        if (std::max(first, second) + shared == text.size())
            return first > second;
        return text[first + shared] < text[second + shared];
    };
    SuffixArray order(text.size());
    std::ranges::iota(order, 0);
    for (Position position = 0; position < text.size(); ++position) {
        const auto unsorted = order.begin() + position;
        const auto place = std::upper_bound(order.begin(), unsorted, position, sortsBefore);
        std::rotate(place, unsorted, unsorted + 1);
        observer.inserted(position, place - order.begin(), order);
    }
    return order;
}

} // namespace suffixscope
