#include "core/diagnose/join.h"

#include "core/job/segments.h"

namespace suffixscope {
namespace {

/// Joins the rows that differ from the right array with it, by position, to learn each entry's
/// rank: the row where it belongs. Order is then a comparison of ranks, whatever the text.
class RankJoin {
public:
    RankJoin(const ArraysCompared& arrays, const std::filesystem::path& scratch, Job& job)
        : arrays_(arrays), n_(arrays.truth->size()), foundRows_(arrays.found->size()),
          rows_(std::max(n_, foundRows_)), job_(job), segments_(n_, scratch, job.memory()) {}

    FindingCounts run(File& list) {
        job_.begin(Stage::Diagnose, 5 * rows_);
        dealRows();
        if (answerRanks())
            chooseKeepers();
        return writeFindings(list);
    }

private:
    // The answer about a position is its rank × 4 plus one of these.
    enum Copies : std::uint64_t {
        None,
        One,
        Several, ///< and none in its own row: the neighbours decide which stays
        InPlace, ///< its own row holds it, so any other copy is a duplicate
    };
    static constexpr unsigned kRowBits = 63 - Segments::kOffsetBits;
    static constexpr std::uint64_t kRowMask = (1ULL << kRowBits) - 1;
    static constexpr std::uint64_t kAbsent = UINT64_MAX;

    struct Truth {
        std::uint64_t offset : Segments::kOffsetBits;
        std::uint64_t rank : kRowBits;
        std::uint64_t inPlace : 1;
    };
    struct Claim {
        std::uint64_t offset;
        std::uint64_t merit; ///< least is best; the row is in the low bits
    };

    template <typename Visit>
    void forEachRow(Visit visit) {
        constexpr std::uint64_t kStep = 65536;
        ArrayCursor found(arrays_.found, kAbsent);
        ArrayCursor truth(arrays_.truth, n_);
        for (Row row = 0; row < rows_; ++row) {
            const std::uint64_t entry = found.next();
            visit(row, entry, truth.next());
            if (row % kStep == kStep - 1)
                job_.advance(kStep);
        }
    }

    void dealRows() {
        // Marks the positions that are asked about; a false mark only costs a record.
        const auto asked = job_.memory().take<Byte>(std::bit_ceil(std::min(n_ + 1, 256 * kKiB)));
        const std::uint64_t mask = asked.size() - 1;
        BucketWriter questions = segments_.dealer();
        forEachRow([&](Row, std::uint64_t entry, Position right) {
            if (entry != right && entry < n_) {
                asked[entry / 8 & mask] |= 1 << entry % 8;
                questions[segments_.of(entry)].put(segments_.offsetOf(entry));
            }
        });
        ranks_ = questions.finish();
        BucketWriter truths = segments_.dealer();
        forEachRow([&](Row row, std::uint64_t entry, Position right) {
            if (right < n_ && (entry != right || (asked[right / 8 & mask] >> right % 8 & 1) != 0))
                truths[segments_.of(right)].put(
                    Truth{segments_.offsetOf(right), row, entry == right});
        });
        truths_ = truths.finish();
    }

    /// Returns whether any position has Several copies.
    bool answerRanks() {
        constexpr auto kKeep = SpoolReader::Blocks::Keep;
        const auto table = segments_.table();
        bool contested = false;
        missing_.resize(segments_.count());
        for (std::size_t segment = 0; segment < segments_.count(); ++segment) {
            segments_.forEach<Truth>(truths_[segment], kKeep, [&](Truth truth) {
                table[truth.offset] = std::uint64_t{truth.rank} * 4 + truth.inPlace * InPlace;
            });
            segments_.forEach<std::uint32_t>(ranks_[segment], kKeep, [&](auto offset) {
                contested |= table[offset] % 4 == One;
                table[offset] += table[offset] % 4 < Several;
            });
            ranks_[segment] = segments_.answer<std::uint32_t>(
                ranks_[segment], [&](auto offset) { return table[offset]; });
            missing_[segment] = segments_.answerSome<Truth>(
                truths_[segment], [](Truth truth) { return truth.inPlace == 0; },
                [&](Truth truth) { return table[truth.offset] % 4 == None; });
            job_.advance(segments_.lengthOf(segment));
        }
        return contested;
    }

    /// The copy that stays is in order with more of its two neighbours; then nearer to its own row.
    Segments::Streams dealClaims() {
        Segments::Answers ranks(segments_, ranks_, SpoolReader::Blocks::Keep);
        BucketWriter claims = segments_.dealer();
        struct {
            Row row = 0;
            Position position = 0;
            Row rank = 0;
            bool contested = false;
            bool misfitAbove = false;
        } last;
        const auto claimLast = [&](Row rankBelow) {
            if (!last.contested)
                return;
            const std::uint64_t misfits = last.misfitAbove + (last.rank > rankBelow);
            const std::uint64_t distance =
                std::min(std::max(last.row, last.rank) - std::min(last.row, last.rank),
                         UINT64_MAX >> (kRowBits + 2));
            claims[segments_.of(last.position)].put(
                Claim{segments_.offsetOf(last.position),
                      misfits << 62 | distance << kRowBits | last.row});
        };
        forEachRow([&](Row row, std::uint64_t entry, Position right) {
            if (entry >= n_)
                return;
            const auto answer = entry == right ? row * 4 : ranks.next<std::uint64_t>(entry);
            claimLast(answer / 4);
            last = {row, entry, answer / 4, answer % 4 == Several, last.rank > answer / 4};
        });
        claimLast(n_);
        return claims.finish();
    }

    void chooseKeepers() {
        keepers_ = dealClaims();
        const auto best = segments_.table();
        for (SpoolStream& claims : keepers_) {
            if (claims.blocks == 0)
                continue;
            std::ranges::fill(best, UINT64_MAX);
            segments_.forEach<Claim>(claims, SpoolReader::Blocks::Keep, [&](Claim claim) {
                best[claim.offset] = std::min(best[claim.offset], claim.merit);
            });
            claims = segments_.answer<Claim>(
                claims, [&](Claim claim) { return best[claim.offset] & kRowMask; });
            job_.checkIn();
        }
    }

    FindingCounts writeFindings(File& list) {
        Segments::Answers ranks(segments_, ranks_);
        Segments::Answers missing(segments_, missing_);
        Segments::Answers keepers(segments_, keepers_);
        const std::uint64_t lcpRows = arrays_.foundLcp ? std::min(n_, arrays_.foundLcp->size()) : 0;
        ArrayCursor foundLcp(arrays_.foundLcp);
        ArrayCursor trueLcp(arrays_.trueLcp);
        FindingWriter findings(list, n_, rows_);
        Row lastValidRow = 0;
        Row lastRank = 0;
        bool soundAbove = true;
        forEachRow([&](Row row, std::uint64_t entry, Position right) {
            const bool sound = entry == right && row < n_;
            if (entry < n_) {
                const auto answer = sound ? row * 4 : ranks.next<std::uint64_t>(entry);
                const Row rank = answer / 4;
                const Row keeper = answer % 4 == InPlace   ? rank
                                   : answer % 4 == Several ? keepers.next<Row>(entry)
                                                           : row;
                if (keeper != row) {
                    findings.add(FindingKind::Duplicate, row, right, keeper);
                } else {
                    if (lastRank > rank)
                        findings.add(FindingKind::OutOfOrder, row, right, lastValidRow);
                    lastValidRow = row;
                    lastRank = rank;
                }
            } else if (row < foundRows_) {
                findings.add(FindingKind::OutOfRange, row, right);
            }
            if (!sound && row < n_ && missing.next<bool>(right))
                findings.add(FindingKind::Missing, row, right);
            if (row < lcpRows) {
                const std::uint64_t shared = trueLcp.next();
                if (foundLcp.next() != shared && sound && soundAbove)
                    findings.add(FindingKind::WrongLcp, row, shared, row - (row > 0));
            }
            soundAbove = sound;
        });
        return findings.finish();
    }

    const ArraysCompared& arrays_;
    std::uint64_t n_;
    std::uint64_t foundRows_;
    std::uint64_t rows_;
    Job& job_;
    Segments segments_;
    Segments::Streams ranks_;
    Segments::Streams truths_;
    Segments::Streams missing_;
    Segments::Streams keepers_;
};

} // namespace

FindingCounts listFindings(const ArraysCompared& arrays, File& list,
                           const std::filesystem::path& scratch, Job& job) {
    return RankJoin(arrays, scratch, job).run(list);
}

} // namespace suffixscope
