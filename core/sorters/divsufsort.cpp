#include "core/sorters/divsufsort.h"

#include "core/base/error.h"

#include <divsufsort.h>
#include <divsufsort64.h>

#include <limits>

namespace suffixscope {
namespace {

template <typename Signed, typename Index>
void callDivsufsort(saint_t (*sort)(const sauchar_t*, Signed*, Signed), Bytes text,
                    std::span<Index> order) {
    if (text.size() > static_cast<Index>(std::numeric_limits<Signed>::max()))
        throw Error(ErrorKind::Refused, "The text is too long for 32-bit entries. Use 64 bits.");
    // An empty span may hold a null pointer, which the library takes for a mistake.
    if (!text.empty() && sort(text.data(), reinterpret_cast<Signed*>(order.data()),
                              static_cast<Signed>(text.size())) != 0)
        throw Error(ErrorKind::Resource, "libdivsufsort ran out of memory.");
}

} // namespace

void sortWithDivsufsort(Bytes text, std::span<std::uint32_t> order) {
    callDivsufsort(divsufsort, text, order);
}

void sortWithDivsufsort(Bytes text, std::span<std::uint64_t> order) {
    callDivsufsort(divsufsort64, text, order);
}

} // namespace suffixscope
