#include "core/verify/check.h"

#include "core/job/parallel.h"
#include "core/verify/lcp_check.h"
#include "core/verify/multiset_hash.h"

#include <utility>

namespace suffixscope {
namespace verify {
namespace {

constexpr std::uint64_t kCheckMemory = BwtWalk::kSmallestMemory + BucketCursors::kSmallestMemory;
/// Stacks and tables, which the budget's owner does not see.
constexpr std::uint64_t kUnseenMemory = 512 * kKiB;

/// The work of a row, against that of a byte of the text.
constexpr std::uint64_t kRowCost = 5;

std::uint64_t pairOf(Position position, std::uint64_t firstByte) {
    return position << 8 | firstByte;
}

/// What one thread found in its stretch.
struct Walked {
    MultisetHash pairs;
    BucketRows cursors{};
    BwtSymbol firstSymbol = 0;
    BwtSymbol lastSymbol = 0;
    std::uint64_t symbolChanges = 0;
};

class Check {
public:
    Check(const File& text, const ArraySource& suffixArray, const ArraySource* lcp, Job& job)
        : text_(text), suffixArray_(suffixArray), lcp_(lcp), job_(job), n_(suffixArray.size()),
          lcpRight_(lcp == nullptr || lcp->size() == n_) {}

    CheckResult run() {
        const auto threads = static_cast<unsigned>(std::clamp<std::uint64_t>(
            job_.memory().available() / (kCheckMemory + kUnseenMemory), 1, job_.threads()));
        const MultisetHash empty = MultisetHash::atRandomPoints();
        std::vector inText(threads, empty);
        bounds_ = countBuckets(
            text_, n_, threads, job_, [&](Position first, Bytes bytes, unsigned worker) {
                inText[worker].add(bytes.size(),
                                   [=](std::size_t i) { return pairOf(first + i, bytes[i]); });
            });

        const std::vector<Stretch> stretches =
            cutIntoStretches(text_, suffixArray_, bounds_, threads, job_);
        std::vector<Walked> walks(stretches.size(), {empty});
        std::vector<LcpSeams> seams(stretches.size());
        memory_ = std::max(job_.memory().available() / threads, kCheckMemory + kUnseenMemory) -
                  kUnseenMemory;
        parallelFor(threads, stretches.size(), [&](std::size_t part, unsigned) {
            seams[part] = n_ >> 31 == 0 ? walk<std::int32_t>(stretches[part], walks[part])
                                        : walk<std::int64_t>(stretches[part], walks[part]);
        });

        MultisetHash expected = empty;
        for (const MultisetHash& part : inText)
            expected.merge(part);
        MultisetHash found = empty;
        std::uint64_t runs = 0;
        for (std::size_t part = 0; part < walks.size(); ++part) {
            const Row* const next =
                part + 1 < walks.size() ? stretches[part + 1].cursors.data() : &bounds_[1];
            if (!std::equal(walks[part].cursors.begin(), walks[part].cursors.end(), next))
                return {};
            found.merge(walks[part].pairs);
            runs += walks[part].symbolChanges +
                    (part == 0 || walks[part - 1].lastSymbol != walks[part].firstSymbol);
        }
        if (broken_ || found != expected)
            return {};
        return {true, lcpRight_ && seamsHold(seams), runs};
    }

private:
    void addPairs(MultisetHash& pairs, Row row, std::span<const std::uint64_t> positions) const {
        while (!positions.empty()) {
            const auto* const end = std::ranges::upper_bound(bounds_, row);
            const std::uint64_t firstByte = end - bounds_.begin() - 1;
            const std::size_t count = std::min(positions.size(), *end - row);
            pairs.add(count, [=](std::size_t i) { return pairOf(positions[i], firstByte); });
            positions = positions.subspan(count);
            row += count;
        }
    }

    template <typename Value>
    LcpSeams walk(const Stretch& stretch, Walked& walked) {
        const std::uint64_t forLcp =
            lcp_ && lcpRight_
                ? (memory_ - BwtWalk::kSmallestMemory + BucketCursors::kSmallestMemory) / 2
                : 0;
        BwtWalk bwt(suffixArray_, bounds_, stretch.cursors, job_.memory(), memory_ - forLcp);
        std::optional<LcpCheck<Value>> lcp;
        if (forLcp > 0)
            lcp.emplace(*lcp_, bounds_, stretch.cursors, job_.memory(), forLcp);

        constexpr std::size_t kRows = 4096;
        std::array<std::uint64_t, kRows> positions{n_};
        std::array<std::uint64_t, kRows> values{0};
        std::array<BwtSymbol, kRows> symbols{};
        bool started = false;
        const auto take = [&](std::size_t count) {
            if (!bwt.walk({positions.data(), count}, symbols.data())) {
                broken_ = true;
                return;
            }
            if (lcp && lcpRight_ && !lcp->check({values.data(), count}, symbols.data()))
                lcpRight_ = false;
            if (!std::exchange(started, true))
                walked.firstSymbol = walked.lastSymbol = symbols[0];
            std::uint32_t changes =
                std::exchange(walked.lastSymbol, symbols[count - 1]) != symbols[0];
            for (std::size_t i = 1; i < count; ++i)
                changes += symbols[i] != symbols[i - 1];
            walked.symbolChanges += changes;
        };
        if (stretch.begin == 0)
            take(1); // the sentinel's row
        for (Row row = stretch.begin; row < stretch.end && !broken_; row += kRows) {
            const std::size_t count = std::min(kRows, stretch.end - row);
            suffixArray_.read(row, {positions.data(), count});
            if (lcp && lcpRight_)
                lcp_->read(row, {values.data(), count});
            addPairs(walked.pairs, row, {positions.data(), count});
            take(count);
            job_.advance(count * kRowCost);
        }
        walked.cursors = bwt.cursors();
        return lcp ? lcp->seams() : LcpSeams{};
    }

    SteadyFile text_;
    const ArraySource& suffixArray_;
    const ArraySource* lcp_;
    Job& job_;
    std::uint64_t n_;
    BucketBounds bounds_{};
    std::uint64_t memory_ = 0; ///< for each thread
    std::atomic<bool> lcpRight_;
    std::atomic<bool> broken_ = false;
};

} // namespace
} // namespace verify

CheckResult checkArrays(const File& text, const ArraySource& suffixArray, const ArraySource* lcp,
                        Job& job) {
    const std::uint64_t n = text.size();
    job.begin(Stage::Verify, n * (1 + verify::kRowCost));
    if (suffixArray.size() != n)
        return {};
    if (n == 0)
        return {true, lcp == nullptr || lcp->size() == 0, 1};
    return verify::Check(text, suffixArray, lcp, job).run();
}

double estimateCheckSeconds(std::uint64_t n, bool withLcp, unsigned threads) {
    return (withLcp ? 16e-9 : 10e-9) * static_cast<double>(n) / threads;
}

} // namespace suffixscope
