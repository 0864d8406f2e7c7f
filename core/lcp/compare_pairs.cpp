#include "core/base/compare.h"
#include "core/io/text_match.h"
#include "core/job/buckets.h"
#include "core/job/parallel.h"
#include "core/lcp/work.h"

namespace suffixscope::lcp {
namespace {

/// A piece of the text in memory, with the overhang after it.
class Resident {
public:
    Resident(const Work& work, std::uint64_t size)
        : work_(work),
          buffer_(work.job.memory().take<Byte>(std::min(size + work.layout.overhang(), work.n))) {}

    void load(Position begin, unsigned threads) {
        begin_ = begin;
        size_ = std::min(buffer_.size(), work_.n - begin);
        parallelFor(threads, divideRoundingUp(size_, 2 * kMiB), [&](std::uint64_t piece, unsigned) {
            const std::size_t offset = piece * 2 * kMiB;
            work_.text.read(begin + offset, buffer_.data() + offset,
                            std::min(2 * kMiB, size_ - offset));
            work_.job.checkIn();
        });
    }

    Position begin() const { return begin_; }
    Bytes text() const { return {buffer_.data(), size_}; }

private:
    const Work& work_;
    Buffer<Byte> buffer_;
    Position begin_ = 0;
    std::size_t size_ = 0;
};

/// One thread: compares a window's pairs against the resident segment.
template <typename Index>
class Comparer {
public:
    explicit Comparer(Work& work)
        : work_(work), window_(work, work.layout.windowSize()),
          block_(work.job.memory().take<Byte>(work.layout.blockBytes)),
          lengths_(work.pairSpool, work.chunks(), work.job.memory()), reach_(work.chunks()) {}

    void compare(const Resident& segment, std::uint64_t window, const std::vector<Streams>& dealt) {
        if (std::ranges::all_of(dealt, [&](const Streams& own) { return own[window].blocks == 0; }))
            return;
        window_.load(window << work_.layout.windowBits, 1);
        for (const Streams& own : dealt)
            for (SpoolReader reader(work_.pairSpool, block_.data(), own[window]); !reader.atEnd();)
                compare(segment, reader.take<Pair<std::uint32_t>>());
    }

    void addTo(Lengths& all) {
        all.byThread.push_back(lengths_.finish());
        all.longest = std::max(all.longest, longest_);
        for (std::size_t chunk = 0; chunk + 1 < reach_.size(); ++chunk)
            all.reach[chunk + 1] = std::max(all.reach[chunk + 1], reach_[chunk]);
    }

private:
    void compare(const Resident& segment, std::span<const Pair<std::uint32_t>> pairs) {
        constexpr std::size_t kAhead = 16;
        const Bytes near = segment.text();
        const Bytes far = window_.text();
        const Layout layout = work_.layout;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto ahead = pairs[std::min(i + kAhead, pairs.size() - 1)];
            for (const Byte* const text :
                 {near.data() + ahead.earlier / 2, far.data() + ahead.later}) {
                __builtin_prefetch(text);
                __builtin_prefetch(text + 31);
            }
            const std::size_t a = pairs[i].earlier / 2;
            const std::size_t b = pairs[i].later;
            const std::size_t limit = std::min(near.size() - a, far.size() - b);
            std::uint64_t length = matchingBytes(near.data() + a, far.data() + b, limit);
            const std::array positions{window_.begin() + b, segment.begin() + a};
            if (length == limit) [[unlikely]]
                length +=
                    matchInFile(work_.text, work_.n, positions[0] + length, positions[1] + length,
                                [&](std::size_t) { work_.job.checkIn(); })
                        .length;

            const Position own = positions[pairs[i].earlier % 2];
            const std::uint64_t chunk = own >> layout.chunkBits;
            lengths_[chunk].prefetch();
            lengths_[chunk].put(
                Length<Index>{static_cast<std::uint32_t>(own & (layout.chunkSize() - 1)),
                              static_cast<Index>(length)});
            reach_[chunk] = std::max(reach_[chunk], own + length);
            longest_ = std::max(longest_, length);
        }
        work_.job.checkIn();
    }

    Work& work_;
    Resident window_;
    Buffer<Byte> block_;
    BucketWriter lengths_;
    std::vector<Position> reach_;
    std::uint64_t longest_ = 0;
};

/// Deals one stream of a segment's pairs out again, by the window of the later position.
template <typename Index>
Streams dealByWindow(Work& work, SpoolStream stream) {
    const Layout layout = work.layout;
    const std::uint64_t last = work.windows() - 1;
    BucketWriter windows(work.pairSpool, work.windows(), work.job.memory());
    drain<Pair<Index>>(work.pairSpool, stream, work.job.memory(), [&](auto pairs) {
        for (const Pair<Index> pair : pairs) {
            // The empty suffix, at n, belongs to the last window.
            const std::uint64_t window =
                std::min<std::uint64_t>(pair.later >> layout.windowBits, last);
            windows[window].prefetch();
            windows[window].put(Pair<std::uint32_t>{
                pair.earlier,
                static_cast<std::uint32_t>(pair.later - (window << layout.windowBits))});
        }
        work.job.checkIn();
    });
    return windows.finish();
}

} // namespace

template <typename Index>
Lengths comparePairs(Work& work, const std::vector<DealtRows>& rows) {
    const Layout& layout = work.layout;
    Resident segment(work, layout.segmentSize());
    std::vector<Comparer<Index>> comparers;
    comparers.reserve(layout.threads);
    for (unsigned thread = 0; thread < layout.threads; ++thread)
        comparers.emplace_back(work);

    // An early segment meets more of the text than a late one.
    const double meetings =
        static_cast<double>(work.windows()) * static_cast<double>(work.segments() + 1) / 2;
    const auto unitsPerWindow =
        static_cast<std::uint64_t>(static_cast<double>(work.n * Cost::kCompare) / meetings);
    for (std::uint64_t number = 0; number < work.segments(); ++number) {
        std::vector<Streams> dealt(rows.size());
        parallelFor(layout.threads, rows.size(), [&](std::size_t part, unsigned) {
            dealt[part] = dealByWindow<Index>(work, rows[part].pairs[number]);
        });
        segment.load(number * layout.segmentSize(), layout.threads);
        const std::uint64_t first = number * layout.windowsPerSegment;
        parallelFor(layout.threads, work.windows() - first,
                    [&](std::uint64_t task, unsigned worker) {
                        comparers[worker].compare(segment, first + task, dealt);
                        work.job.advance(unitsPerWindow);
                    });
    }

    Lengths lengths{{}, std::vector<Position>(work.chunks())};
    for (Comparer<Index>& comparer : comparers)
        comparer.addTo(lengths);
    for (std::size_t chunk = 1; chunk < lengths.reach.size(); ++chunk)
        lengths.reach[chunk] = std::max(lengths.reach[chunk], lengths.reach[chunk - 1]);
    return lengths;
}

template Lengths comparePairs<std::uint32_t>(Work&, const std::vector<DealtRows>&);
template Lengths comparePairs<std::uint64_t>(Work&, const std::vector<DealtRows>&);

} // namespace suffixscope::lcp
