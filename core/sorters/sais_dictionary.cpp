#include "core/sorters/sais_dictionary.h"

#include "core/sorters/suffix_types.h"

#include <numeric>

namespace suffixscope::sais {
namespace {

constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

/// An LMS substring: from one LMS position to the next, both included.
struct Word {
    std::uint64_t prefix; ///< big-endian, and filled with 0xFF: a word sorts after its extensions
    std::uint32_t position;
    std::uint32_t length;
};

/// The different words of a text, numbered as they are met. Word 0 is the one that ends the text.
class Dictionary {
public:
    /// Text bytes to each word that the tables have room for.
    static constexpr std::size_t kBytesPerWord = 24;

    /// `memory` has two bytes for each byte of the text.
    Dictionary(Bytes text, void* memory)
        : text_(text), mostWords_(text.size() / kBytesPerWord), words_(static_cast<Word*>(memory)),
          slots_(reinterpret_cast<Slot*>(words_ + mostWords_)),
          mostSlots_(mostWords_ * (2 * kBytesPerWord - sizeof(Word)) / sizeof(Slot)) {
        rebuild(std::min<std::size_t>(mostSlots_, 1 << 15));
    }

    std::size_t size() const { return size_; }

    void setLastWord(std::size_t position) {
        std::array<Byte, 8> bytes{};
        std::copy_n(&text_[position], std::min(bytes.size(), text_.size() - position),
                    bytes.data());
        words_[0] = {__builtin_bswap64(loadUnaligned<std::uint64_t>(bytes.data())),
                     static_cast<std::uint32_t>(position), 0};
    }

    bool makeRoomFor(std::size_t words) {
        if (3 * (size_ + words) > slotCount_ && slotCount_ < mostSlots_)
            rebuild(std::min(mostSlots_, 4 * slotCount_));
        return size_ + words <= mostWords_;
    }

    /// A short word is its own key. That of a long one is a hash, set apart by a first byte of
    /// 0xFF, which no LMS position holds.
    std::uint64_t keyOf(std::uint32_t position, std::uint32_t length) const {
        std::uint64_t key = prefixOf(position, length);
        if (length > 8) [[unlikely]] {
            for (std::uint32_t done = 8; done < length; done += 8) {
                key *= kGoldenRatio;
                key ^= key >> 29 ^
                       loadUnaligned<std::uint64_t>(&text_[position + std::min(done, length - 8)]);
            }
            key = (key + length) * kGoldenRatio >> 8 | std::uint64_t{0xFF} << 56;
        }
        __builtin_prefetch(slots_ + home(key));
        return key;
    }

    std::uint32_t numberOf(std::uint64_t key, std::uint32_t position, std::uint32_t length) {
        for (std::size_t at = home(key);; at = at + 1 == slotCount_ ? 0 : at + 1) {
            Slot& slot = slots_[at];
            if (slot.key == key && (length <= 8 || matches(words_[slot.word], position, length)))
                return slot.word;
            if (slot.word == 0) {
                words_[size_] = {prefixOf(position, length), position, length};
                slot = {key, static_cast<std::uint32_t>(size_)};
                return static_cast<std::uint32_t>(size_++);
            }
        }
    }

    /// Each word's rank, by its number. Spends the dictionary.
    const std::uint32_t* ranks() {
        auto* const entries = reinterpret_cast<Entry*>(slots_);
        for (std::uint32_t word = 0; word < size_; ++word)
            entries[word] = {words_[word].prefix, word};
        sortEntries({entries, size_}, entries + size_, 56);
        auto* const result = reinterpret_cast<std::uint32_t*>(words_);
        for (std::uint32_t rank = 0; rank < size_; ++rank)
            result[entries[rank].word] = rank;
        return result;
    }

private:
    struct [[gnu::packed]] Slot {
        std::uint64_t key;
        std::uint32_t word; ///< 0 while empty, when the key is 0 too, as no word's is
    };
    using Entry = Slot;

    std::uint64_t prefixOf(std::uint32_t position, std::uint32_t length) const {
        std::uint64_t bytes = 0;
        if (position + 8 <= text_.size()) [[likely]]
            bytes = loadUnaligned<std::uint64_t>(&text_[position]);
        else
            std::memcpy(&bytes, &text_[position], length);
        return __builtin_bswap64(bytes) | ~std::uint64_t{0} >> 8 >> 8 * (std::min(length, 8U) - 1);
    }

    std::size_t home(std::uint64_t key) const {
        return ((key ^ key >> 32) * kGoldenRatio >> 32) * slotCount_ >> 32;
    }

    bool matches(const Word& word, std::uint32_t position, std::uint32_t length) const {
        return word.length == length &&
               std::memcmp(&text_[word.position], &text_[position], length) == 0;
    }

    void rebuild(std::size_t slotCount) {
        slotCount_ = slotCount;
        std::fill_n(slots_, slotCount_, Slot{});
        for (std::uint32_t word = 1; word < size_; ++word) {
            const std::uint64_t key = keyOf(words_[word].position, words_[word].length);
            std::size_t at = home(key);
            while (slots_[at].word != 0)
                at = at + 1 == slotCount_ ? 0 : at + 1;
            slots_[at] = {key, word};
        }
    }

    bool precedes(const Entry& left, const Entry& right) const {
        if (left.key != right.key)
            return left.key < right.key;
        const auto bytesOf = [&](std::uint32_t word) {
            return text_.subspan(words_[word].position,
                                 word == 0 ? std::dynamic_extent : words_[word].length);
        };
        const Bytes a = bytesOf(left.word);
        const Bytes b = bytesOf(right.word);
        if (const int order = std::memcmp(a.data(), b.data(), std::min(a.size(), b.size())))
            return order < 0;
        // Where one only continues the other, the end of the text sorts first.
        return right.word != 0 && (left.word == 0 || a.size() > b.size());
    }

    /// A radix sort from the key's byte at `shift` down, while the groups are large.
    void sortEntries(std::span<Entry> entries, Entry* spare, int shift) const {
        if (entries.size() < 48 || shift < 0) {
            std::ranges::sort(entries,
                              [&](const auto& a, const auto& b) { return precedes(a, b); });
            return;
        }
        std::array<std::uint32_t, kByteValues + 1> starts{};
        for (const Entry& entry : entries)
            ++starts[(entry.key >> shift & 0xFF) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Entry& entry : entries)
            spare[starts[entry.key >> shift & 0xFF]++] = entry;
        std::copy_n(spare, entries.size(), entries.data());
        for (std::size_t byte = 0, begin = 0; byte < kByteValues; begin = starts[byte++])
            if (starts[byte] - begin > 1)
                sortEntries(entries.subspan(begin, starts[byte] - begin), spare, shift - 8);
    }

    Bytes text_;
    std::size_t mostWords_;
    Word* words_;
    Slot* slots_;
    std::size_t mostSlots_;
    std::size_t slotCount_ = 0;
    std::size_t size_ = 1;
};

} // namespace

template <typename Index>
std::optional<Reduction> reduceByDictionary(Bytes text, std::span<Index> space, Pacer& pacer) {
    constexpr std::size_t kBatch = 128;
    if (text.size() < 2 * kBatch * Dictionary::kBytesPerWord || text.size() >> 31 != 0)
        return std::nullopt;
    // The reduced text takes at most the second half of the space.
    const std::size_t misaligned = reinterpret_cast<std::uintptr_t>(space.data()) % alignof(Word);
    if (misaligned != 0)
        return std::nullopt;
    Dictionary dictionary(text, space.data());
    Index* const end = space.data() + space.size();
    Index* reduced = end;

    // Words are looked up in batches, so that their slots are fetched together.
    std::array<std::uint32_t, kBatch + 33> bounds{}; // descending; word i ends at bounds[i]
    std::size_t known = 0;
    bool full = false;
    const auto lookUp = [&] {
        if (known > 0 && reduced == end) {
            dictionary.setLastWord(bounds[0]);
            *--reduced = 0;
        }
        full = full || !dictionary.makeRoomFor(known);
        if (!full && known > 1) {
            std::array<std::uint64_t, bounds.size()> keys;
            for (std::size_t i = 1; i < known; ++i)
                keys[i] = dictionary.keyOf(bounds[i], bounds[i - 1] - bounds[i] + 1);
            for (std::size_t i = 1; i < known; ++i)
                *--reduced = dictionary.numberOf(keys[i], bounds[i], bounds[i - 1] - bounds[i] + 1);
            bounds[0] = bounds[known - 1];
        }
        known = 1;
    };
    forEachTypeWord(text, false, [&](const TypeWord& types) {
        for (std::uint64_t bits = full ? 0 : types.isLms; bits != 0; bits &= bits - 1)
            bounds[known++] = static_cast<std::uint32_t>(types.first + 63 - std::countr_zero(bits));
        if (known >= kBatch)
            lookUp();
        if (types.first % Pacer::kPiece == 0)
            pacer.step(Pacer::kPiece);
    });
    lookUp();
    if (full)
        return std::nullopt;
    if (reduced == end)
        return Reduction{};

    const std::uint32_t* const ranks = dictionary.ranks();
    std::transform(reduced, end, reduced, [ranks](Index word) { return ranks[word]; });
    return Reduction{static_cast<std::size_t>(end - reduced), dictionary.size()};
}

template std::optional<Reduction> reduceByDictionary(Bytes, std::span<std::uint32_t>, Pacer&);
template std::optional<Reduction> reduceByDictionary(Bytes, std::span<std::uint64_t>, Pacer&);

} // namespace suffixscope::sais
