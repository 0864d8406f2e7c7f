#pragma once

#include "core/base/types.h"

#include <array>
#include <random>

namespace suffixscope::verify {

/// A multiset of numbers below 2⁶¹ − 1, as the product of (z − number) modulo that prime, at two
/// random z. Two different multisets of n numbers agree with a chance of at most (n / 2⁶¹)².
class MultisetHash {
public:
    /// Of the empty set, at fresh points. Only copies of one such can be compared or merged.
    static MultisetHash atRandomPoints() {
        std::random_device device;
        std::uniform_int_distribution<std::uint64_t> point(0, kPrime - 1);
        MultisetHash empty;
        for (std::uint64_t& z : empty.points_)
            z = kPrime + point(device);
        return empty;
    }

    /// Adds numberAt(i) for each i below `count`.
    template <typename NumberAt>
    void add(std::size_t count, NumberAt numberAt) {
        // Two products a point, since each multiplication waits for the one before.
        auto even = products_;
        Pair odd{1, 1};
        const auto include = [points = points_](Pair& products, std::uint64_t number) {
            for (std::size_t at = 0; at < products.size(); ++at)
                products[at] = multiply(products[at], points[at] - (number & kPrime));
        };
        for (std::size_t i = 0; i + 1 < count; i += 2) {
            include(even, numberAt(i));
            include(odd, numberAt(i + 1));
        }
        if (count % 2 == 1)
            include(even, numberAt(count - 1));
        products_ = {multiply(even[0], odd[0]), multiply(even[1], odd[1])};
    }

    void merge(const MultisetHash& other) {
        products_ = {multiply(products_[0], other.products_[0]),
                     multiply(products_[1], other.products_[1])};
    }

    bool operator==(const MultisetHash& other) const {
        return products_[0] % kPrime == other.products_[0] % kPrime &&
               products_[1] % kPrime == other.products_[1] % kPrime;
    }

private:
    using Pair = std::array<std::uint64_t, 2>;
    static constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61) - 1;

    /// Takes factors below 2⁶², and gives a result only a little above the prime.
    static std::uint64_t multiply(std::uint64_t a, std::uint64_t b) {
        __extension__ const unsigned __int128 wide = static_cast<unsigned __int128>(a) * b;
        const std::uint64_t folded =
            (static_cast<std::uint64_t>(wide) & kPrime) + static_cast<std::uint64_t>(wide >> 61);
        return (folded & kPrime) + (folded >> 61);
    }

    Pair points_{};
    Pair products_{1, 1};
};

} // namespace suffixscope::verify
