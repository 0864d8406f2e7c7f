#pragma once

#include "core/sorters/sais_word_records.h"

#include <compare>
#include <utility>

namespace suffixscope::sais {

/// One thread: sorts the records of a partition as their whole words sort, and replaces each key
/// with its rank. wordOf(number) gives a record's word.
template <typename Symbol, typename WordOf>
class RecordRanker {
public:
    /// `spare` has room for the records.
    RecordRanker(const WordKeys<Symbol>& keys, const WordOf& wordOf, WordRecord* spare,
                 Pacer& pacer)
        : keys_(keys), wordOf_(wordOf), spare_(spare), pacer_(pacer) {}

    /// Returns how many ranks there are.
    std::size_t run(std::span<WordRecord> records) { return rank(records, 0, 0); }

private:
    static constexpr std::size_t kBatch = 256;
    static constexpr std::size_t kFewTies = 32;
    /// Few words can be longer, so comparing those costs little.
    static constexpr std::size_t kDeepestKey = 128;

    /// The keys begin after `depth` symbols. Like those below, it returns the next rank.
    std::size_t rank(std::span<WordRecord> records, std::size_t depth, std::size_t next) {
        sortRecords(records, spare_, pacer_);
        for (std::size_t at = 0, fetched = 0; at < records.size();) {
            if (at >= fetched) {
                fetched = std::min(records.size(), at + kBatch);
                fetchRests(records.subspan(at, fetched - at), depth + keys_.symbols());
            }
            const auto isTie = [&, key = records[at].key()](std::size_t other) {
                return other < records.size() && records[other].key() == key;
            };
            std::size_t end = at + 1;
            if (records[at].goesOn()) [[unlikely]] {
                while (isTie(end))
                    ++end;
                next = rankTies(records.subspan(at, end - at), depth + keys_.symbols(), next);
            } else {
                records[at].setKey(next);
                next += !isTie(end);
            }
            at = end;
        }
        return next;
    }

    /// All at once, since each is two misses in the cache.
    void fetchRests(std::span<const WordRecord> records, std::size_t depth) {
        std::array<std::uint32_t, kBatch> numbers;
        std::size_t count = 0;
        for (const WordRecord& record : records) {
            numbers[count] = record.number();
            count += record.goesOn();
        }
        for (const std::uint32_t number : std::span(numbers.data(), count))
            __builtin_prefetch(&keys_.text()[wordOf_(number).position + depth]);
        noteWork(records.size());
    }

    /// Of words that go on after the same `depth` symbols.
    std::size_t rankTies(std::span<WordRecord> ties, std::size_t depth, std::size_t next) {
        const auto compare = [&](WordRecord a, WordRecord b) {
            return compareWords(restOf(a, depth), restOf(b, depth));
        };
        const bool differ = std::ranges::any_of(
            ties.subspan(1), [&](WordRecord tie) { return std::is_neq(compare(ties[0], tie)); });
        if (differ && ties.size() > kFewTies && depth < kDeepestKey) {
            // A key holds only part of its first symbol, so it begins with one that all share.
            for (WordRecord& tie : ties) {
                tie = keys_.recordOf(restOf(tie, depth - 1), tie.number());
                noteWork(1);
            }
            return rank(ties, depth - 1, next);
        }
        if (differ)
            std::ranges::sort(
                ties, [&](WordRecord a, WordRecord b) { return std::is_lt(compare(a, b)); });
        for (std::size_t i = 0; i < ties.size(); ++i) {
            ties[i].setKey(next);
            next += i + 1 == ties.size() || (differ && std::is_neq(compare(ties[i], ties[i + 1])));
        }
        return next;
    }

    Word restOf(WordRecord record, std::size_t depth) const {
        const Word word = wordOf_(record.number());
        return {word.position + depth, word.length - depth};
    }

    std::strong_ordering compareWords(Word a, Word b) {
        const std::span first = keys_.text().subspan(a.position, std::min(a.length, b.length));
        const auto [inA, inB] = std::ranges::mismatch(first, keys_.text().subspan(b.position));
        noteWork(1 + (inA - first.begin()) / 16);
        if (inA != first.end())
            return *inA <=> *inB;
        if (keys_.endsText(a) || keys_.endsText(b))
            return keys_.endsText(b) <=> keys_.endsText(a);
        return b.length <=> a.length;
    }

    /// One partition may hold most words, and the sort must still be quick to stop.
    void noteWork(std::size_t steps) {
        if ((unreported_ += steps) >= Pacer::kPiece) [[unlikely]]
            pacer_.step(std::exchange(unreported_, 0));
    }

    const WordKeys<Symbol>& keys_;
    const WordOf& wordOf_;
    WordRecord* spare_;
    Pacer& pacer_;
    std::size_t unreported_ = 0;
};

} // namespace suffixscope::sais
