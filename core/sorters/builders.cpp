#include "core/sorters/builders.h"

#include "core/base/error.h"
#include "core/sorters/divsufsort.h"
#include "core/sorters/doubling.h"
#include "core/sorters/naive.h"
#include "core/sorters/plain_sais.h"
#include "core/sorters/sais.h"

#include <fmt/format.h>

#include <array>

namespace suffixscope {
namespace {

template <auto sort>
constexpr Builder builderOfSymbols(std::string_view name) {
    return {name,
            [](Bytes text) { return sort(std::vector<Symbol>(text.begin(), text.end()), {}); },
            [](Symbols text) { return sort(text, {}); }};
}

template <typename Index, void (*sort)(Bytes, std::span<Index>)>
constexpr Builder builderOfBytes(std::string_view name) {
    return {name,
            [](Bytes text) {
                std::vector<Index> order(text.size());
                sort(text, order);
                return SuffixArray(order.begin(), order.end());
            },
            nullptr};
}

constexpr std::array kBuilders{
    builderOfSymbols<sortNaively<NaiveObserver>>("naive"),
    builderOfSymbols<sortByDoubling<DoublingObserver>>("doubling"),
    builderOfSymbols<sortByPlainSais<SaisObserver>>("plain_sais"),
    builderOfBytes<std::uint32_t, sortBytesWithSais>("sais32"),
    builderOfBytes<std::uint64_t, sortBytesWithSais>("sais64"),
    builderOfBytes<std::uint32_t, sortWithDivsufsort>("divsufsort32"),
    builderOfBytes<std::uint64_t, sortWithDivsufsort>("divsufsort64"),
};

} // namespace

std::span<const Builder> builders() {
    return kBuilders;
}

const Builder& builderNamed(std::string_view name) {
    std::string names;
    for (const Builder& builder : kBuilders) {
        if (builder.name == name)
            return builder;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", builder.name);
    }
    throw Error(ErrorKind::Refused,
                fmt::format("There is no builder named \"{}\". Use one of {}.", name, names));
}

} // namespace suffixscope
