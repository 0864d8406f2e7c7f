#pragma once

#include "core/sorters/sais_lms_pieces.h"
#include "core/sorters/sais_shared_scan.h"

#include <utility>

namespace suffixscope::sais {

/// Makes the reduced text at the end of the space as the textbook does, which takes no more room:
/// two scans sort the LMS substrings, and neighbours are compared.
template <typename Symbol, typename Index>
class Namer {
public:
    Namer(std::span<const Symbol> text, const LmsPieces<Symbol>& lms,
          const Buckets<Symbol, Index>& buckets, std::span<Index> space, Pacer& pacer)
        : text_(text), lms_(lms), buckets_(buckets), space_(space),
          sorted_(space.first(lms.count())), slots_(space.data() + lms.count()), pacer_(pacer) {}

    /// Returns the alphabet's size. Where the buckets are many, it counts their seeds.
    std::size_t run() const {
        sortSubstrings();
        if constexpr (!Buckets<Symbol, Index>::kFew) {
            const std::span seeds = buckets_.seeds();
            std::ranges::fill(seeds, 0);
            const auto count = [&](const auto& piece, unsigned) {
                lms_.walk(piece, [&](std::size_t at) { ++seeds[text_[at]]; });
            };
            lms_.forEach(count, 1);
        }
        return name();
    }

private:
    /// Leaves the LMS positions at the front, in the order of their substrings.
    void sortSubstrings() const {
        Index* const order = space_.data();
        pacer_.clear(order, order + text_.size());
        Index* const tails = buckets_.tails();
        lms_.forEach([&](const auto& piece, unsigned) { seed(piece, tails); }, 1);
        induce<Goal::LmsSubstrings>(text_, order, buckets_, pacer_);
        std::size_t count = 0;
        const auto compact = [&](std::size_t begin, std::size_t end) {
            Index* kept = order + count;
            for (const Index entry : std::span(order + begin, end - begin)) {
                *kept = entry;
                kept += entry != 0;
            }
            count = kept - order;
        };
        pacer_.inPieces(text_.size(), compact, 0);
    }

    /// A batch at a time, so that the cursors and then the slots are fetched together.
    void seed(const LmsPieces<Symbol>::Piece& piece, Index* tails) const {
        Index* const order = space_.data();
        std::array<Index, 64> batch;
        std::array<Index, batch.size()> rows;
        std::size_t count = 0;
        const auto flush = [&] {
            for (std::size_t i = 0; i < count; ++i)
                __builtin_prefetch(order + (rows[i] = --tails[text_[batch[i]]]), 1);
            for (std::size_t i = 0; i < count; ++i)
                order[rows[i]] = batch[i];
            count = 0;
        };
        lms_.walk(piece, [&](std::size_t at) {
            __builtin_prefetch(tails + text_[at], 1);
            batch[count++] = static_cast<Index>(at);
            if (count == batch.size())
                flush();
        });
        flush();
    }

    std::size_t name() const {
        lms_.forEach([&](const auto& piece, unsigned) {
            lms_.walk(piece, [slots = slots_, next = piece.nextLms](std::size_t at) mutable {
                slots[at / 2] = next == 0 ? 0 : static_cast<Index>(next - at + 1);
                next = at;
            });
        });

        // Each piece of the rows counts names from its own first row, and so needs no other.
        const std::size_t rows = pacer_.sharedPiece();
        std::vector<Index> ofPiece; // the length before it, then its names, then their shift
        for (std::size_t row = 0; row < sorted_.size(); row += rows)
            ofPiece.push_back(row == 0 ? 1 : slots_[sorted_[row - 1] / 2]);
        pacer_.inSharedPieces(sorted_.size(), [&](std::size_t begin, std::size_t end) {
            ofPiece[begin / rows] = nameRows(begin, end, ofPiece[begin / rows]);
        });
        Index names = 0;
        for (std::size_t row = 0; row < sorted_.size(); row += rows)
            names += std::exchange(ofPiece[row / rows], names - static_cast<Index>(2 * row + 1));

        const int pieceShift = std::countr_zero(2 * rows);
        const bool overwritesSlots = 2 * sorted_.size() + text_.size() / 2 >= space_.size();
        const auto gather = [&](const auto& piece, unsigned) {
            Index* reduced = space_.data() + space_.size() - piece.laterCount;
            lms_.walk(piece, [&, slots = slots_, shifts = ofPiece.data()](std::size_t at) {
                *--reduced = slots[at / 2] + shifts[slots[at / 2] >> pieceShift];
            });
        };
        lms_.forEach(gather, overwritesSlots ? 1 : pacer_.team().threads);
        return names;
    }

    /// Leaves in each row's slot 2 × begin, plus the names begun since then. Returns how many were.
    Index nameRows(std::size_t begin, std::size_t end, Index previousLength) const {
        const Index* const sorted = sorted_.data();
        const auto first = static_cast<Index>(2 * begin);
        Index name = first;
        const Symbol* previous = &text_[sorted[begin - (begin > 0)]];
        for (std::size_t row = begin; row < end; ++row) {
            const Index ahead = sorted[std::min(row + kLookAhead, end - 1)];
            __builtin_prefetch(slots_ + ahead / 2);
            __builtin_prefetch(&text_[ahead]);
            const Symbol* const substring = &text_[sorted[row]];
            Index& slot = slots_[sorted[row] / 2];
            name += slot != previousLength || !sameSymbols(substring, previous, slot);
            previous = substring;
            previousLength = std::exchange(slot, name);
        }
        return name - first;
    }

    /// Of at least three symbols; most have no more.
    static bool sameSymbols(const Symbol* a, const Symbol* b, std::size_t length) {
        bool same = (a[1] == b[1]) & (a[length - 2] == b[length - 2]) &
                    (a[length - 1] == b[length - 1]) & (a[0] == b[0]);
        for (std::size_t at = 2; at + 2 < length; ++at)
            same &= a[at] == b[at];
        return same;
    }

    std::span<const Symbol> text_;
    const LmsPieces<Symbol>& lms_;
    const Buckets<Symbol, Index>& buckets_;
    std::span<Index> space_;
    std::span<const Index> sorted_;
    /// No two LMS positions are neighbours, so half of each is a slot of its own. It holds the
    /// substring's length, then its name.
    Index* slots_;
    Pacer& pacer_;
};

} // namespace suffixscope::sais
