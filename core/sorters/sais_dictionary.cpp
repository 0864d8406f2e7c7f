#include "core/sorters/sais_dictionary.h"

#include "core/sorters/sais_word_ranker.h"

#include <atomic>

namespace suffixscope::sais {
namespace {

/// Words are looked up in batches, so that their slots are fetched together.
constexpr std::size_t kBatch = 128;
constexpr std::size_t kLargestBatch = kBatch + 32;
/// Its place and three slots; later two of the ranker's records.
constexpr std::size_t kBytesPerWord = 48;

struct [[gnu::may_alias]] Place {
    std::uint32_t position;
    std::uint32_t length;
};

struct [[gnu::packed, gnu::may_alias]] Slot {
    std::uint64_t key; ///< 0 while empty, as no word's is
    std::uint32_t word;
};

/// The different words that one thread meets, numbered in that order.
class alignas(64) Dictionary {
public:
    Dictionary(Bytes text, std::span<Place> places, std::span<Slot> slots)
        : text_(text), places_(places), slots_(slots) {
        rebuild(std::min<std::size_t>(slots_.size(), 1 << 15));
    }

    std::span<const Place> words() const { return places_.first(size_); }

    /// False where there is none, or so few words repeat that there soon will be none.
    bool makeRoomFor(std::size_t words) {
        if ((met_ += words) > places_.size() / 4 && size_ > met_ - met_ / 4)
            return false;
        if (3 * (size_ + words) > homes_.count && homes_.count < slots_.size())
            rebuild(std::min(slots_.size(), 4 * homes_.count));
        return size_ + words <= places_.size();
    }

    /// Word i runs from bounds[i + 1] to bounds[i]. Writes their numbers backwards from `end`.
    template <typename Index>
    void number(std::span<const std::uint32_t> bounds, Index* end) {
        const std::size_t count = bounds.size() - 1;
        const auto wordAt = [bounds](std::size_t i) {
            return Place{bounds[i + 1], bounds[i] - bounds[i + 1] + 1};
        };
        // Most words are short and in their home slot. No branch depends on that.
        const Byte* const text = text_.data();
        const Slot* const slots = slots_.data();
        const Homes homes = homes_;
        std::array<std::uint64_t, kLargestBatch> keys;
        std::array<std::uint32_t, kLargestBatch> probed;
        std::array<std::uint16_t, kLargestBatch> others;
        std::size_t otherCount = 0;
        const bool nearEnd = bounds[0] + 8 > text_.size();
        for (std::size_t i = 0; i < count && !nearEnd; ++i) {
            keys[i] = filled(loadUnaligned<std::uint64_t>(text + wordAt(i).position), wordAt(i));
            __builtin_prefetch(slots + (probed[i] = homes.of(keys[i])));
        }
        for (std::size_t i = 0; i < count; ++i) {
            const Slot slot = nearEnd ? Slot{} : slots[probed[i]];
            *(end - 1 - i) = slot.word;
            others[otherCount] = static_cast<std::uint16_t>(i);
            const bool isLong = wordAt(i).length > 8;
            otherCount += nearEnd || ((slot.key != keys[i]) | isLong);
        }
        for (const std::size_t i : std::span(others.data(), otherCount))
            keys[i] = keyOf(wordAt(i));
        for (const std::size_t i : std::span(others.data(), otherCount))
            *(end - 1 - i) = numberOf(keys[i], wordAt(i));
    }

private:
    struct Homes {
        std::size_t count;
        std::uint32_t of(std::uint64_t key) const {
            return (key * kGoldenRatio >> 32) * count >> 32;
        }
    };

    /// A short word is its own key, filled with 0xFF, in which no word ends.
    static std::uint64_t filled(std::uint64_t bytes, Place word) {
        static constexpr auto kFillings = [] {
            std::array<std::uint64_t, 9> fillings{};
            for (std::size_t length = 0; length < 8; ++length)
                fillings[length] = ~std::uint64_t{0} << 8 * length;
            return fillings;
        }();
        return bytes | kFillings[std::min(word.length, 8U)];
    }

    /// That of a long word is a hash, set apart by a first byte of 0xFF, with which none begins.
    std::uint64_t keyOf(Place word) const {
        const auto [position, length] = word;
        std::uint64_t key = 0;
        if (position + 8 <= text_.size()) [[likely]]
            key = loadUnaligned<std::uint64_t>(&text_[position]);
        else
            std::memcpy(&key, &text_[position], length);
        key = filled(key, word);
        if (length > 8) {
            for (std::uint32_t done = 8; done < length; done += 8) {
                key *= kGoldenRatio;
                key ^= key >> 29 ^
                       loadUnaligned<std::uint64_t>(&text_[position + std::min(done, length - 8)]);
            }
            key = (key + length) * kGoldenRatio | 0xFF;
        }
        __builtin_prefetch(slots_.data() + homes_.of(key));
        return key;
    }

    std::uint32_t numberOf(std::uint64_t key, Place word) {
        for (std::size_t at = homes_.of(key);; at = at + 1 == homes_.count ? 0 : at + 1) {
            Slot& slot = slots_[at];
            if (slot.key == key && (word.length <= 8 || matches(places_[slot.word], word)))
                return slot.word;
            if (slot.key == 0) {
                places_[size_] = word;
                slot = {key, static_cast<std::uint32_t>(size_++)};
                return slot.word;
            }
        }
    }

    bool matches(Place a, Place b) const {
        return a.length == b.length &&
               std::memcmp(&text_[a.position], &text_[b.position], a.length) == 0;
    }

    void rebuild(std::size_t slotCount) {
        homes_.count = slotCount;
        std::fill_n(slots_.data(), homes_.count, Slot{});
        for (std::size_t first = 0; first < size_; first += kBatch) {
            const std::size_t count = std::min(kBatch, size_ - first);
            std::array<std::uint64_t, kBatch> keys;
            for (std::size_t i = 0; i < count; ++i)
                keys[i] = keyOf(places_[first + i]);
            for (std::size_t i = 0; i < count; ++i) {
                std::size_t at = homes_.of(keys[i]);
                while (slots_[at].key != 0)
                    at = at + 1 == homes_.count ? 0 : at + 1;
                slots_[at] = {keys[i], static_cast<std::uint32_t>(first + i)};
            }
        }
    }

    Bytes text_;
    std::span<Place> places_;
    std::span<Slot> slots_;
    Homes homes_{};
    std::size_t size_ = 0;
    std::size_t met_ = 0;
};

/// Writes the numbers of a piece's words, but for the text's last. False if there is no room.
template <typename Index>
bool numberWords(const LmsPieces<Byte>& lms, const LmsPieces<Byte>::Piece& piece,
                 Dictionary& dictionary, Index* end) {
    // LMS positions, descending, from the one that the last batch ended in.
    std::array<std::uint32_t, kLargestBatch + 1> bounds{static_cast<std::uint32_t>(piece.nextLms)};
    std::size_t known = piece.nextLms != 0;
    Index* next = end - std::max<std::size_t>(piece.laterCount, 1);
    bool fits = true;
    const auto lookUp = [&] {
        fits = fits && dictionary.makeRoomFor(known);
        if (fits && known > 1) {
            dictionary.number(std::span(bounds).first(known), next);
            next -= known - 1;
            bounds[0] = bounds[known - 1];
        }
        known = 1;
    };
    lms.forEachWord(piece, [&](const TypeWord& types) {
        if (fits)
            types.forEachLms(
                [&](std::size_t at) { bounds[known++] = static_cast<std::uint32_t>(at); });
        if (known >= kBatch)
            lookUp();
    });
    lookUp();
    return fits;
}

} // namespace

template <typename Index>
std::optional<std::size_t> reduceByDictionary(Bytes text, const LmsPieces<Byte>& lms,
                                              std::span<Index> space, Pacer& pacer) {
    // Each thread's dictionary has most of the common words, so a short text has room for few.
    const auto threads = static_cast<unsigned>(
        std::clamp<std::size_t>(text.size() / (32 * pacer.sharedPiece()), 1, pacer.team().threads));
    const std::size_t mostWords =
        (space.size() - lms.count()) * sizeof(std::uint32_t) / kBytesPerWord / threads;
    if (mostWords < 2 * kLargestBatch || text.size() >> 31 != 0)
        return std::nullopt;
    const std::size_t mostSlots = mostWords * (kBytesPerWord - sizeof(Place)) / sizeof(Slot);
    auto* const places = reinterpret_cast<Place*>(space.data());
    auto* const slots = reinterpret_cast<Slot*>(places + threads * mostWords);
    std::vector<Dictionary> dictionaries;
    for (unsigned thread = 0; thread < threads; ++thread)
        dictionaries.emplace_back(text, std::span(places + thread * mostWords, mostWords - 1),
                                  std::span(slots + thread * mostSlots, mostSlots));

    Index* const end = space.data() + space.size();
    std::vector<unsigned> numberedBy(lms.size());
    std::atomic<bool> full = false;
    lms.forEach(
        [&](const auto& piece, unsigned worker) {
            numberedBy[piece.number] = worker;
            if (!full && !numberWords(lms, piece, dictionaries[worker], end))
                full = true;
            pacer.step(full ? 0 : piece.end - piece.begin);
        },
        threads);
    if (full)
        return std::nullopt;

    std::vector<std::size_t> firstWords{0};
    for (const Dictionary& dictionary : dictionaries) {
        std::memmove(places + firstWords.back(), dictionary.words().data(),
                     dictionary.words().size_bytes());
        firstWords.push_back(firstWords.back() + dictionary.words().size());
    }
    const std::size_t lastWord = firstWords.back();
    const std::size_t lastLms = lms.findLast();
    places[lastWord] = {static_cast<std::uint32_t>(lastLms),
                        static_cast<std::uint32_t>(text.size() - lastLms)};
    const auto wordOf = [places](std::size_t word) {
        return Word{places[word].position, places[word].length};
    };
    auto* const ranks = reinterpret_cast<std::uint32_t*>(places);
    const std::span memory(reinterpret_cast<WordRecord*>(slots), 2 * (lastWord + 1));
    const auto alphabet =
        WordRanker(text, kByteValues, lastWord + 1, wordOf, memory, pacer).run(ranks, {});

    lms.forEach([&](const auto& piece, unsigned) {
        Index* const last = end - std::max<std::size_t>(piece.laterCount, 1);
        Index* const first = std::min(last, end - piece.laterCount - piece.count);
        const std::uint32_t* const own = ranks + firstWords[numberedBy[piece.number]];
        std::transform(first, last, first, [own](Index word) { return own[word]; });
    });
    end[-1] = ranks[lastWord];
    return alphabet;
}

template std::optional<std::size_t> reduceByDictionary(Bytes, const LmsPieces<Byte>&,
                                                       std::span<std::uint32_t>, Pacer&);
template std::optional<std::size_t> reduceByDictionary(Bytes, const LmsPieces<Byte>&,
                                                       std::span<std::uint64_t>, Pacer&);

} // namespace suffixscope::sais
