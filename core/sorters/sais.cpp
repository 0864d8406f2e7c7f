#include "core/sorters/sais.h"

#include "core/base/error.h"
#include "core/sorters/sais_dictionary.h"
#include "core/sorters/sais_doubling.h"
#include "core/sorters/suffix_types.h"

#include <utility>
#include <vector>

namespace suffixscope {
namespace sais {
namespace {

/// One level of the recursion. The suffix array grows at the front of the space, and the reduced
/// text stands at its end.
template <typename Symbol, typename Index>
class Level {
public:
    static constexpr std::size_t tableSize(std::size_t alphabet) { return 2 * alphabet + 1; }

    Level(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space, Index* table,
          Pacer& pacer)
        : text_(text), alphabet_(alphabet), space_(space), order_(space.data()), starts_(table),
          cursors_(table + alphabet + 1), pacer_(pacer) {}

    void sort() {
        countBuckets();
        const Reduction reduction = reduce();
        sortReduced(reduction);
        seedSortedLms(reduction.length);
        induce<Goal::Suffixes>();
    }

private:
    void countBuckets() {
        std::fill_n(starts_, tableSize(alphabet_), 0);
        // Two tables in turn, since a run would otherwise wait on one counter.
        pacer_.inPieces(text_.size() / 2, [&](std::size_t begin, std::size_t end) {
            Index* const second = sizeof(Symbol) < sizeof(Index) ? cursors_ : starts_ + 1;
            for (std::size_t pair = begin; pair < end; ++pair) {
                ++starts_[text_[2 * pair] + 1];
                ++second[text_[2 * pair + 1]];
            }
        });
        starts_[text_.back() + 1] += text_.size() % 2;
        for (std::size_t symbol = 0; symbol < alphabet_; ++symbol)
            starts_[symbol + 1] += starts_[symbol] + cursors_[symbol];
    }

    Index* heads() { return std::copy_n(starts_, alphabet_, cursors_) - alphabet_; }
    Index* tails() { return std::copy_n(starts_ + 1, alphabet_, cursors_) - alphabet_; }

    template <Goal goal>
    void induce() {
        Scan<true, goal, Symbol, Index>(text_, order_, heads()).run(pacer_);
        Scan<false, goal, Symbol, Index>(text_, order_, tails()).run(pacer_);
    }

    Reduction reduce() {
        if constexpr (std::is_same_v<Symbol, Byte>)
            if (const auto reduction = reduceByDictionary(text_, space_, pacer_))
                return *reduction;
        return nameLmsSubstrings(sortLmsSubstrings());
    }

    /// Leaves the LMS positions at the front, in the order of their substrings.
    std::size_t sortLmsSubstrings() {
        std::fill_n(order_, text_.size(), 0);
        Index* const ends = tails();
        forEachLms(text_,
                   [&](std::size_t at) { order_[--ends[text_[at]]] = static_cast<Index>(at); });
        induce<Goal::LmsSubstrings>();
        std::size_t count = 0;
        for (std::size_t row = 0; row < text_.size(); ++row) {
            const Index entry = order_[row];
            order_[count] = entry;
            count += entry != 0;
        }
        return count;
    }

    Reduction nameLmsSubstrings(std::size_t count) {
        // No two LMS positions are neighbours, so half of each is a slot of its own. It holds the
        // substring's length, then its name plus one.
        Index* const slots = order_ + count;
        const std::size_t slotCount = (text_.size() + 1) / 2;
        std::fill_n(slots, slotCount, 0);
        std::size_t next = 0;
        forEachLms(text_, [&](std::size_t at) {
            slots[at / 2] = next == 0 ? 0 : static_cast<Index>(next - at + 1);
            next = at;
        });

        Index names = 0;
        const Symbol* previous = nullptr;
        Index previousLength = 1;
        pacer_.inPieces(count, [&](std::size_t begin, std::size_t end) {
            for (std::size_t row = begin; row < end; ++row) {
                const Index ahead = order_[std::min(row + kLookAhead, count - 1)];
                __builtin_prefetch(slots + ahead / 2);
                __builtin_prefetch(&text_[ahead]);
                const Symbol* const substring = &text_[order_[row]];
                Index& slot = slots[order_[row] / 2];
                names += slot != previousLength || !sameSymbols(substring, previous, slot);
                previous = substring;
                previousLength = slot;
                slot = names;
            }
        });

        Index* reduced = order_ + space_.size();
        for (std::size_t slot = slotCount, left = count; left > 0;) {
            const Index name = slots[--slot];
            reduced[-1] = name - 1;
            reduced -= name != 0;
            left -= name != 0;
        }
        return {count, names};
    }

    /// Of at least three symbols; most have no more.
    static bool sameSymbols(const Symbol* a, const Symbol* b, std::size_t length) {
        bool same = (a[1] == b[1]) & (a[length - 2] == b[length - 2]) &
                    (a[length - 1] == b[length - 1]) & (a[0] == b[0]);
        for (std::size_t at = 2; at + 2 < length; ++at)
            same &= a[at] == b[at];
        return same;
    }

    /// Leaves the reduced text's suffix array at the front.
    void sortReduced(Reduction reduction) {
        const auto [length, alphabet] = reduction;
        const std::span<Index> reduced = space_.last(length);
        const std::size_t free = space_.size() - length;
        if (alphabet == length) {
            for (std::size_t position = 0; position < length; ++position)
                order_[reduced[position]] = static_cast<Index>(position);
        } else if (alphabet > length - length / 5 || free < length + tableSize(alphabet)) {
            sortByDoublingInPlace(reduced, alphabet, order_, pacer_);
        } else {
            const std::size_t table = free - tableSize(alphabet);
            Level<Index, Index>(reduced, alphabet, space_.first(table), order_ + table, pacer_)
                .sort();
        }
    }

    /// From the reduced text's suffix array to the LMS suffixes, in order at their buckets' tails.
    void seedSortedLms(std::size_t count) {
        Index* positions = order_ + space_.size();
        forEachLms(text_, [&](std::size_t at) { *--positions = static_cast<Index>(at); });
        if constexpr (sizeof(Symbol) < sizeof(Index)) {
            std::fill_n(cursors_, alphabet_, 0);
            for (std::size_t sample = 0; sample < count; ++sample)
                ++cursors_[text_[positions[sample]]];
        }
        pacer_.inPieces(count, [&](std::size_t begin, std::size_t end) {
            for (std::size_t row = begin; row < end; ++row) {
                __builtin_prefetch(positions + order_[std::min(row + kLookAhead, count - 1)]);
                order_[row] = positions[order_[row]];
            }
        });

        if constexpr (sizeof(Symbol) < sizeof(Index)) {
            // Few buckets: each one's share moves as a block, with no look at the text.
            for (std::size_t symbol = alphabet_; symbol-- > 0;) {
                count -= cursors_[symbol];
                Index* const seeds = order_ + starts_[symbol + 1] - cursors_[symbol];
                std::memmove(seeds, order_ + count, cursors_[symbol] * sizeof(Index));
                std::fill(order_ + starts_[symbol], seeds, 0);
            }
        } else {
            std::fill(order_ + count, order_ + text_.size(), 0);
            Index* const ends = tails();
            for (std::size_t row = count; row-- > 0;) {
                __builtin_prefetch(&text_[order_[row - std::min(row, kLookAhead)]]);
                const Index position = std::exchange(order_[row], 0);
                order_[--ends[text_[position]]] = position;
            }
        }
    }

    std::span<const Symbol> text_;
    std::size_t alphabet_;
    std::span<Index> space_;
    Index* order_;
    Index* starts_;
    Index* cursors_;
    Pacer& pacer_;
};

} // namespace
} // namespace sais

template <typename Symbol, typename Index>
void sortWithSais(std::span<const Symbol> text, std::size_t alphabet, std::span<Index> space,
                  const SortProgress& progress) {
    if (text.size() >= sais::kAfterS<Index>)
        throw Error(ErrorKind::Refused, "The text is too long for 32-bit entries. Use 64 bits.");
    if (text.empty())
        return;
    constexpr double kStepsPerSymbol = 6;
    sais::Pacer pacer(progress, kStepsPerSymbol * static_cast<double>(text.size()));
    using Top = sais::Level<Symbol, Index>;
    std::vector<Index> table(Top::tableSize(alphabet));
    Top(text, alphabet, space, table.data(), pacer).sort();
}

template void sortWithSais(Bytes, std::size_t, std::span<std::uint32_t>, const SortProgress&);
template void sortWithSais(Bytes, std::size_t, std::span<std::uint64_t>, const SortProgress&);
template void sortWithSais(std::span<const std::uint16_t>, std::size_t, std::span<std::uint32_t>,
                           const SortProgress&);

} // namespace suffixscope
