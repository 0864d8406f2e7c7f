#include "core/sorters/sais.h"

#include "core/base/error.h"
#include "core/sorters/sais_carried.h"
#include "core/sorters/sais_dictionary.h"
#include "core/sorters/sais_doubling.h"
#include "core/sorters/sais_naming.h"
#include "core/sorters/sais_tagged.h"
#include "core/sorters/sais_word_ranker.h"

#include <vector>

namespace suffixscope {
namespace sais {
namespace {

/// One level of the recursion. The suffix array grows at the front of the space, and the reduced
/// text stands at its end.
template <typename Symbol, typename Index>
class Level {
public:
    Level(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space, Index* table,
          Pacer& pacer)
        : text_(text), space_(space), order_(space.data()), pacer_(pacer),
          buckets_(text, alphabet, table, pacer), lms_(text, pacer), scans_(chooseScans()) {}

    bool tags() const { return scans_ == Scans::Tagged; }

    void sort(const SortTeam::Finished& finished = {}) {
        if (lms_.count() > 0)
            sortReduced(reduce());
        seedSortedLms();
        if (scans_ == Scans::Plain)
            return induce<Goal::Suffixes>(text_, order_, buckets_, pacer_, finished);
        if constexpr (kBytesIn32Bits) {
            if (tags())
                TaggedScans(text_, order_, buckets_.seeds(), buckets_.starts(), pacer_).run();
            else
                runCarriedScans(text_, order_, buckets_, pacer_, finished);
        }
    }

private:
    static constexpr bool kBytesIn32Bits = sizeof(Symbol) == 1 && sizeof(Index) == 4;

    enum class Scans { Plain, Tagged, Carried };

    Scans chooseScans() const {
        const std::size_t n = text_.size();
        if (!kBytesIn32Bits)
            return Scans::Plain;
        if (n <= std::min(kLongestTaggedText, 512 * pacer_.team().blockRows))
            return Scans::Tagged;
        const bool fits = space_.size() - n >= spareForCarriedScans(n, lms_.count(), pacer_.team());
        return fits && buckets_.size() == kByteValues ? Scans::Carried : Scans::Plain;
    }

    /// Leaves the reduced text at the end, in the fastest way that there is room for, and returns
    /// its alphabet's size. Where the buckets are many, it counts their seeds.
    std::size_t reduce() {
        if constexpr (std::is_same_v<Symbol, Byte>) {
            // New pages cost time, and a text that suits the dictionary needs little room.
            const std::size_t enough = std::max(usualSpaceFor(text_.size()), 3 * lms_.count());
            const std::span little = space_.first(std::min(space_.size(), enough));
            if (const auto names = reduceByDictionary(text_, lms_, little, pacer_)) {
                space_ = little;
                return *names;
            }
        }
        if (const auto names = reduceByRadixSort(text_, lms_, buckets_, space_, pacer_))
            return *names;
        return Namer(text_, lms_, buckets_, space_, pacer_).run();
    }

    /// Leaves the reduced text's suffix array at the front.
    void sortReduced(std::size_t alphabet) {
        const std::size_t length = lms_.count();
        const std::span<Index> reduced = space_.last(length);
        const std::size_t free = space_.size() - length;
        const std::size_t tableSize = Buckets<Index, Index>::tableSize(alphabet);
        if (alphabet == length) {
            pacer_.inSharedPieces(length, [&](std::size_t begin, std::size_t end) {
                for (std::size_t position = begin; position < end; ++position)
                    order_[reduced[position]] = static_cast<Index>(position);
            });
        } else if (alphabet > length - length / 5 || free < length + tableSize) {
            sortByDoublingInPlace(reduced, alphabet, order_, pacer_);
        } else {
            const std::size_t table = free - tableSize;
            Level<Index, Index>(reduced, alphabet, space_.first(table), order_ + table, pacer_)
                .sort();
        }
    }

    /// From the reduced text's suffix array to the LMS suffixes, in order at their buckets' tails.
    void seedSortedLms() {
        const std::size_t count = lms_.count();
        const Index tagUnit = tags() ? Index{1} << kTagShift : 0;
        Index* const positions = space_.last(count).data();
        lms_.list(positions, [tagUnit, text = text_](std::size_t at) {
            return at + (kBytesIn32Bits ? text[at - 1] * tagUnit : 0);
        });
        pacer_.inSharedPieces(count, [positions, order = order_](std::size_t row, std::size_t end) {
            for (; row < end; ++row) {
                __builtin_prefetch(positions + order[std::min(row + 2 * kLookAhead, end - 1)], 0,
                                   2);
                order[row] = positions[order[row]];
            }
        });
        if (Buckets<Symbol, Index>::kFew || count == 0) // or else reduce() has counted them
            buckets_.findSeeds({order_, count}, tagUnit - 1);
        buckets_.spreadSeeds(order_, count, scans_ == Scans::Plain);
    }

    std::span<const Symbol> text_;
    std::span<Index> space_;
    Index* order_;
    Pacer& pacer_;
    Buckets<Symbol, Index> buckets_;
    LmsPieces<Symbol> lms_;
    Scans scans_;
};

/// Returns whether the entries are left with tags.
template <typename Symbol, typename Index>
bool sortTopLevel(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space,
                  const SortProgress& progress, const SortTeam& team) {
    if (text.size() >= kAfterS<Index>)
        throw Error(ErrorKind::Refused, "The text is too long for 32-bit entries. Use 64 bits.");
    if (text.empty())
        return false;
    constexpr double kStepsPerSymbol = 6;
    Pacer pacer(progress, team, kStepsPerSymbol * static_cast<double>(text.size()));
    std::vector<Index> table(Buckets<Symbol, Index>::tableSize(alphabet));
    Level<Symbol, Index> top(text, alphabet, space, table.data(), pacer);
    top.sort(team.finished);
    return top.tags();
}

} // namespace
} // namespace sais

template <typename Symbol, typename Index>
void sortWithSais(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space,
                  const SortProgress& progress, const SortTeam& team) {
    if (sais::sortTopLevel(text, alphabet, space, progress, team))
        for (Index& entry : space.first(text.size()))
            entry &= kBelowTag;
}

void sortTaggedWithSais(Bytes text, std::span<std::uint32_t> space, const SortProgress& progress) {
    sais::sortTopLevel(text, kByteValues, space, progress, {});
}

template void sortWithSais(Bytes, std::size_t, std::span<std::uint32_t>, const SortProgress&,
                           const SortTeam&);
template void sortWithSais(Bytes, std::size_t, std::span<std::uint64_t>, const SortProgress&,
                           const SortTeam&);
template void sortWithSais(std::span<const std::uint16_t>, std::size_t, std::span<std::uint32_t>,
                           const SortProgress&, const SortTeam&);

} // namespace suffixscope
