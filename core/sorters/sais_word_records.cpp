#include "core/sorters/sais_word_records.h"

#include "core/base/claims.h"
#include "core/base/entries.h"

#include <bit>
#include <utility>

namespace suffixscope::sais {
namespace {

constexpr std::size_t kFewRecords = 24;
constexpr int kMostDigitBits = 10;

std::uint64_t highHalf(WordRecord::Bits bits) {
    return static_cast<std::uint64_t>(bits >> 64);
}

void sortByInsertion(std::span<WordRecord> records) {
    for (std::size_t i = 1; i < records.size(); ++i) {
        const WordRecord record = records[i];
        std::size_t at = i;
        for (; at > 0 && records[at - 1].bits > record.bits; --at)
            records[at] = records[at - 1];
        records[at] = record;
    }
}

/// How many of their lowest bits hold all in which the records differ.
int differingBits(std::span<const WordRecord> records) {
    WordRecord::Bits differing = 0;
    for (const WordRecord& record : records)
        differing |= record.bits ^ records[0].bits;
    return highHalf(differing) != 0 ? 64 + std::bit_width(highHalf(differing))
                                    : std::bit_width(static_cast<std::uint64_t>(differing));
}

} // namespace

std::span<WordRecord> setCopiesAside(std::span<WordRecord> records, WordRecord* spare) {
    // A small table that forgets: the sort takes care of the copies that it misses.
    constexpr int kMostSlotBits = 12;
    const int slotBits = std::clamp<int>(std::bit_width(records.size()), 1, kMostSlotBits);
    std::array<WordRecord, 1 << kMostSlotBits> met;
    std::fill_n(met.data(), 1 << slotBits, WordRecord{UINT64_MAX});
    std::size_t kept = 0;
    std::size_t copies = 0;
    for (const WordRecord record : records) {
        const std::uint64_t high = highHalf(record.bits);
        const auto low = static_cast<std::uint64_t>(record.bits);
        WordRecord& slot = met[(high ^ high >> 29 ^ low >> 32) * kGoldenRatio >> (64 - slotBits)];
        const std::uint64_t change = static_cast<std::uint64_t>(slot.bits) ^ low;
        const bool isCopy = ((highHalf(slot.bits) ^ high) | change >> 32 | record.goesOn()) == 0;
        const std::uint64_t original = low ^ (change & (std::uint64_t{0} - isCopy));
        slot.bits = WordRecord::Bits{high} << 64 | original;
        records[kept] = record;
        spare[copies].bits = original << WordRecord::kNumberBits | record.number();
        kept += !isCopy;
        copies += isCopy;
    }
    std::copy_n(spare, copies, records.data() + kept);
    return records.first(kept);
}

void sortRecords(std::span<WordRecord> records, WordRecord* spare, Pacer& pacer) {
    if (records.size() <= kFewRecords)
        return sortByInsertion(records);
    const int width = differingBits(records);
    if (width <= WordRecord::kNumberBits)
        return;
    if (records.size() >= Pacer::kPiece)
        pacer.step(0);

    // Loading the eight bytes around the digit costs less than shifting all sixteen.
    const int digitBits = std::min<int>(std::bit_width(records.size()) - 1, kMostDigitBits);
    const int offset = std::min((width - digitBits) / 8, 8);
    const int shift = width - digitBits - 8 * offset;
    const std::uint32_t mask = (1U << digitBits) - 1;
    const auto digitOf = [&](const WordRecord& record) {
        const Byte* const bytes = reinterpret_cast<const Byte*>(&record) + offset;
        return loadUnaligned<std::uint64_t>(bytes) >> shift & mask;
    };
    std::array<std::uint32_t, 1 << kMostDigitBits> ends;
    std::fill_n(ends.data(), mask + 1, 0);
    for (const WordRecord& record : records)
        ++ends[digitOf(record)];
    std::array<std::uint16_t, ends.size()> shared;
    std::size_t sharedCount = 0;
    for (std::uint32_t digit = 0, total = 0; digit <= mask; ++digit) {
        shared[sharedCount] = static_cast<std::uint16_t>(digit);
        sharedCount += ends[digit] > 1;
        total += std::exchange(ends[digit], total);
    }
    claimThenUse(
        records.size(), [&](std::size_t i) { return ends[digitOf(records[i])]++; },
        [&](std::size_t i, std::uint32_t slot) { spare[slot] = records[i]; });
    std::copy_n(spare, records.size(), records.data());
    for (const std::size_t digit : std::span(shared.data(), sharedCount)) {
        const std::size_t begin = digit > 0 ? ends[digit - 1] : 0;
        sortRecords(records.subspan(begin, ends[digit] - begin), spare, pacer);
    }
}

} // namespace suffixscope::sais
