#pragma once

#include "core/sorters/sais_pacer.h"

#include <array>

namespace suffixscope::sais {

/// An LMS substring: from one LMS position to the next, both included. It sorts after the words
/// that it is a prefix of. The last one runs to the end of the text, and sorts before them.
struct Word {
    std::size_t position;
    std::size_t length;
};

/// A word's key, then its number. The key is its first symbols, filled up, and its Ending.
struct [[gnu::packed, gnu::may_alias]] WordRecord {
    enum Ending { EndsText, GoesOn, Ends };
    static constexpr int kNumberBits = 32;
    static constexpr int kSymbolsShift = kNumberBits + 2;

    __extension__ using Bits = unsigned __int128;
    Bits bits;

    std::uint32_t number() const { return static_cast<std::uint32_t>(bits); }
    Bits key() const { return bits >> kNumberBits; }
    void setKey(Bits key) { bits = key << kNumberBits | number(); }
    bool goesOn() const { return (key() & 3) == GoesOn; }
};

/// Makes the keys of words that are dealt to partitions by the top bits of their first symbol. The
/// keys leave those bits out.
template <typename Symbol>
class WordKeys {
public:
    using Bits = WordRecord::Bits;

    WordKeys(std::span<const Symbol> text, int symbolBits, int partitionBits)
        : text_(text), restBits_(symbolBits - partitionBits),
          symbols_(std::min<std::size_t>(
              (128 - WordRecord::kSymbolsShift + partitionBits) / symbolBits, kMostSymbols)) {
        for (std::size_t i = 0; i < symbols_; ++i) {
            const std::size_t shift = 128 + partitionBits - (i + 1) * symbolBits;
            weights_[i] = shift < 128 ? Bits{1} << shift : 0;
            const Bits ones = (weights_[i] - 1) >> WordRecord::kSymbolsShift;
            fillings_[i + 1] = (ones << 2 | WordRecord::Ends) << WordRecord::kNumberBits;
        }
        fillings_[symbols_ + 1] = Bits{WordRecord::GoesOn} << WordRecord::kNumberBits;
    }

    std::span<const Symbol> text() const { return text_; }
    /// How many a key holds.
    std::size_t symbols() const { return symbols_; }
    /// Of a first symbol, below those of the partition.
    int restBits() const { return restBits_; }
    std::size_t partitionOf(Word word) const { return text_[word.position] >> restBits_; }
    bool endsText(Word word) const { return word.position + word.length == text_.size(); }

    WordRecord recordOf(Word word, std::size_t number) const {
        const Bits filling = fillings_[std::min(word.length, symbols_ + 1)];
        // Always as many steps, so that they are predicted: the filling hides what follows the
        // word.
        if (word.position + std::max(word.length, symbols_) < text_.size()) [[likely]]
            return {pack(word, symbols_) | filling | number};
        const bool endsInKey = endsText(word) && word.length <= symbols_;
        return {pack(word, std::min(word.length, symbols_)) | (endsInKey ? 0 : filling) | number};
    }

private:
    static constexpr std::size_t kMostSymbols = 12;

    Bits pack(Word word, std::size_t symbols) const {
        const Symbol* const first = text_.data() + word.position;
        Bits packed = 0;
#pragma GCC unroll 12
        for (std::size_t i = 0; i < kMostSymbols; ++i) {
            if (i == symbols)
                break;
            packed += weights_[i] * first[i];
        }
        return packed;
    }

    std::span<const Symbol> text_;
    int restBits_;
    std::size_t symbols_;
    std::array<Bits, kMostSymbols> weights_{};
    std::array<Bits, kMostSymbols + 2> fillings_{}; ///< by length: ones, and the Ending
};

/// Moves most records whose whole word has come before to the end, with the number of that earlier
/// one as their key, and returns the others. `spare` has room for all.
std::span<WordRecord> setCopiesAside(std::span<WordRecord> records, WordRecord* spare);

/// A radix sort by key, which skips the bits in which all agree. `spare` has room for all.
void sortRecords(std::span<WordRecord> records, WordRecord* spare, Pacer& pacer);

} // namespace suffixscope::sais
