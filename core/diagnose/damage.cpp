#include "core/diagnose/damage.h"

#include "core/base/error.h"

#include <random>

namespace suffixscope {
namespace {

SharedArray withEntry(const SharedArray& array, Row row, std::uint64_t value) {
    return joinArrays({sliceArray(array, 0, row), prependEntry(value, sliceArray(array, row + 1))});
}

/// Plants the fault in rows `first` to `last`, of which there are at least two.
void plant(DamagedArrays& arrays, Damage damage, Row first, Row last, std::mt19937_64& random) {
    SharedArray& order = arrays.suffixArray;
    const Row row = first + random() % (last - first);
    const Row later = row + 1 + random() % (last - row);
    const auto moveUp = [&](Row from) {
        order = joinArrays({sliceArray(order, 0, row), sliceArray(order, from, 1),
                            sliceArray(order, row, from - row), sliceArray(order, from + 1)});
    };
    switch (damage) {
    case Damage::Swap: moveUp(row + 1); break;
    case Damage::Move: moveUp(later); break;
    case Damage::Overwrite: order = withEntry(order, row, order->at(later)); break;
    case Damage::OutOfRange: order = withEntry(order, row, order->size() + 1 + later); break;
    case Damage::WrongLcp:
        arrays.lcp = withEntry(arrays.lcp, later, arrays.lcp->at(later) + 3);
        break;
    case Damage::OneBased: order = mapArray(order, [](auto entry) { return entry + 1; }); break;
    case Damage::CutShort: order = sliceArray(order, 0, last - last / 5); break;
    case Damage::Mixed: break;
    }
}

} // namespace

DamagedArrays damageArrays(DamagedArrays arrays, Damage damage, std::uint64_t seed) {
    const std::uint64_t n = arrays.suffixArray->size();
    if (n < 3 || (damage == Damage::WrongLcp && !arrays.lcp))
        throw Error(ErrorKind::Refused, n < 3 ? "An array needs three rows or more to be damaged."
                                              : "This index has no LCP array to damage.");
    std::vector<Damage> faults{damage};
    if (damage == Damage::Mixed) {
        faults = {Damage::Swap, Damage::Overwrite, Damage::OutOfRange, Damage::WrongLcp};
        faults.resize(std::min<std::uint64_t>(n / 3, arrays.lcp ? 4 : 3));
    }
    // Each fault has a stretch of its own, so that none hides another.
    std::mt19937_64 random(seed);
    const std::uint64_t stretch = n / faults.size();
    for (std::size_t fault = 0; fault < faults.size(); ++fault)
        plant(arrays, faults[fault], fault * stretch, (fault + 1) * stretch - 1, random);
    return arrays;
}

} // namespace suffixscope
