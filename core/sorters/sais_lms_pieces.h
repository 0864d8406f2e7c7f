#pragma once

#include "core/sorters/sais_pacer.h"
#include "core/sorters/suffix_types.h"

#include <bit>
#include <vector>

namespace suffixscope::sais {

/// A text's LMS positions in pieces, each of which a thread can walk alone.
template <typename Symbol>
class LmsPieces {
public:
    struct Piece {
        std::size_t number = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
        bool lastIsS = false;
        std::size_t count = 0;      ///< of its LMS positions
        std::size_t laterCount = 0; ///< of those after it
        std::size_t nextLms = 0;    ///< the first of those, or 0
    };

    LmsPieces(std::span<const Symbol> text, Pacer& pacer) : text_(text), pacer_(pacer) {
        for (std::size_t begin = 0; begin < text.size(); begin += pacer.sharedPiece())
            pieces_.push_back(
                {pieces_.size(), begin, std::min(text.size(), begin + pacer.sharedPiece())});
        findEndTypes();
        link();
    }

    std::size_t size() const { return pieces_.size(); }
    std::size_t count() const { return pieces_[0].count + pieces_[0].laterCount; }
    /// The last LMS position, or 0.
    std::size_t findLast() const {
        const auto holdsLast = [](const Piece& piece) { return piece.laterCount == 0; };
        std::size_t last = 0;
        walk(*std::ranges::find_if(pieces_, holdsLast),
             [&](std::size_t at) { last = std::max(last, at); });
        return last;
    }

    /// Calls visit(piece, worker) for each, last to first, on at most this many threads.
    template <typename Visit>
    void forEach(Visit visit, unsigned threads = UINT32_MAX) const {
        parallelFor(std::min(threads, pacer_.threadsFor(text_.size())), pieces_.size(),
                    [&](auto task, unsigned worker) {
                        visit(pieces_[pieces_.size() - 1 - task], worker);
                        pacer_.step(0);
                    });
    }

    /// Calls visit(TypeWord) over the piece, last to first.
    template <typename Visit>
    void forEachWord(const Piece& piece, Visit visit) const {
        forEachTypeWord(text_.first(piece.end), piece.lastIsS, visit, piece.begin);
    }

    /// Calls visit(position) for each LMS position of the piece, last to first.
    template <typename Visit>
    void walk(const Piece& piece, Visit visit) const {
        forEachWord(piece, [&](const TypeWord& word) { word.forEachLms(visit); });
    }

    /// Writes entryOf(position) for each LMS position, in order.
    template <typename Index, typename EntryOf = std::identity>
    void list(Index* entries, EntryOf entryOf = {}) const {
        forEach([&](const Piece& piece, unsigned) {
            Index* next = entries + count() - piece.laterCount;
            walk(piece,
                 [&next, entryOf](std::size_t at) { *--next = static_cast<Index>(entryOf(at)); });
        });
    }

private:
    void findEndTypes() {
        for (std::size_t later = pieces_.size() - 1; later > 0; --later) {
            const auto rest = text_.subspan(pieces_[later].begin - 1,
                                            pieces_[later].end - pieces_[later].begin + 1);
            const auto change = std::ranges::adjacent_find(rest, std::not_equal_to());
            pieces_[later - 1].lastIsS =
                change == rest.end() ? pieces_[later].lastIsS : change[0] < change[1];
            pacer_.step(0);
        }
    }

    void link() {
        std::vector<std::size_t> firsts(pieces_.size());
        forEach([&](const Piece& piece, unsigned) {
            std::size_t count = 0;
            std::size_t first = 0;
            forEachWord(piece, [&](const TypeWord& word) {
                count += std::popcount(word.isLms);
                first = word.isLms != 0 ? word.first + std::countl_zero(word.isLms) : first;
            });
            pieces_[piece.number].count = count;
            firsts[piece.number] = first;
        });
        for (std::size_t later = pieces_.size() - 1; later > 0; --later) {
            const Piece& piece = pieces_[later];
            pieces_[later - 1].laterCount = piece.laterCount + piece.count;
            pieces_[later - 1].nextLms = piece.count > 0 ? firsts[later] : piece.nextLms;
        }
    }

    std::span<const Symbol> text_;
    Pacer& pacer_;
    std::vector<Piece> pieces_;
};

} // namespace suffixscope::sais
