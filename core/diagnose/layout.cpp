#include "core/diagnose/layout.h"

#include "core/base/error.h"
#include "core/diagnose/readings.h"
#include "core/diagnose/texts.h"

#include <fmt/core.h>

#include <set>

namespace suffixscope {
namespace {

constexpr std::uint64_t kSampledPairs = 128;
constexpr std::uint64_t kSampledDepth = 1024;
/// The share of a sample that must agree before contents outweigh a file's size.
constexpr double kConvincing = 0.9;

/// What a sample of a reading says, as shares from 0 to 1.
struct Plausibility {
    double possible = 0; ///< values that could be entries at all
    double agreeing = 0; ///< values that the text bears out

    double sum() const { return possible + agreeing; }
};
using Judge = std::function<Plausibility(const ArraySource&)>;

/// Calls visit(row, entry above, entry) for pairs that do not overlap, except in a short array.
template <typename Visit>
std::uint64_t samplePairs(const ArraySource& array, std::uint64_t rows, Visit visit) {
    const std::uint64_t pairs = rows - (rows > 0);
    const std::uint64_t count = pairs < 2 * kSampledPairs ? pairs : kSampledPairs;
    for (std::uint64_t sample = 0; sample < count; ++sample) {
        const Row row = 1 + sample * pairs / count;
        std::array<std::uint64_t, 2> pair{};
        array.read(row - 1, pair);
        visit(row, pair[0], pair[1]);
    }
    return count;
}

Plausibility judgeSuffixArray(const File& text, const ArraySource& array) {
    const std::uint64_t n = text.size();
    const std::uint64_t largest = std::max(n, array.size());
    if (array.size() < 2) {
        const bool fits = array.size() == 0 || (n <= 1 && array.at(0) == 0);
        return {1.0 * fits, 1.0 * fits};
    }
    std::set<std::uint64_t> distinct;
    double sorted = 0;
    const auto count = samplePairs(array, array.size(), [&](Row, auto above, auto entry) {
        for (const std::uint64_t value : {above, entry})
            if (value <= largest)
                distinct.insert(value);
        if (std::max(above, entry) <= n && above != entry) {
            const Parting parting = partingOf(text, above, entry, kSampledDepth);
            sorted += parting.offset == kSampledDepth || parting.first < parting.second;
        }
    });
    return {1.0 * distinct.size() / std::min(2 * kSampledPairs, array.size()), sorted / count};
}

Plausibility judgeLcp(const File& text, const ArraySource& rows, const ArraySource& lcp) {
    const std::uint64_t n = text.size();
    double possible = 0;
    double right = 0;
    const std::uint64_t held = std::min(rows.size(), lcp.size());
    const auto count = samplePairs(rows, held, [&](Row row, auto above, auto entry) {
        const std::uint64_t value = lcp.at(row + (lcp.size() == n + 1));
        possible += value < n;
        right +=
            std::max(above, entry) < n &&
            partingOf(text, above, entry, kSampledDepth).offset == std::min(value, kSampledDepth);
    });
    if (count == 0)
        return {1.0 * (n <= 1 && (lcp.size() == 0 || lcp.at(lcp.size() - 1) == 0))};
    return {possible / count, right / count};
}

/// Chooses the layout of one file.
struct LayoutChoice {
    std::filesystem::path path;
    std::optional<unsigned> width;
    std::string_view widthOption;
    std::uint64_t n;
    Judge judge;
    /// Row counts other than n that a known mistake would give. May scan the text.
    std::function<std::set<std::uint64_t>()> otherSizes;

    struct Candidate {
        Reading reading;
        Plausibility plausibility{};
        bool exact = false; ///< its size is right for the text, or for its header
    };

    StoredArray open(Job& job) const {
        std::error_code unknown;
        if (std::filesystem::is_directory(path, unknown)) {
            const auto parts = numberedParts(path);
            if (parts.empty())
                refuse("is a folder without numbered parts such as suffixarray_0. Name the file "
                       "that holds the array.");
            return choose(headerlessReadings(parts));
        }
        if (std::filesystem::is_other(path, unknown))
            refuse(
                "is a pipe or a device, and an array is read more than once. Save it to a file.");
        const auto file = std::make_shared<const File>(path);
        if (isNumpy(*file))
            return openNumpy(file);
        if (isPlainText(*file))
            return openDecimal(file, n, job);
        std::vector<Reading> readings = headerlessReadings({path});
        std::ranges::move(headerReadings(file, n), std::back_inserter(readings));
        return choose(readings);
    }

    bool endsEarly(const ArraySource& array) const {
        return array.size() < n || (n > 0 && array.size() == n && array.at(0) == n);
    }

    std::vector<Candidate> candidatesAmong(const std::vector<Reading>& readings) const {
        std::vector<Candidate> candidates;
        for (const Reading& reading : readings) {
            const StoredArray& array = reading.array;
            if (width && reading.width != *width && reading.width != 0)
                continue;
            if (!array.entries) {
                candidates.push_back({reading, {1, 1}});
            } else if (array.strayBytes == 0 || endsEarly(*array.entries)) {
                const bool whole = array.strayBytes == 0 && array.entries->size() - n <= 1;
                candidates.push_back({reading, judge(*array.entries),
                                      reading.hasHeader ? reading.claimedBytes == 0 : whole});
            }
        }
        return candidates;
    }

    StoredArray choose(const std::vector<Reading>& readings) const {
        std::vector<Candidate> candidates = candidatesAmong(readings);
        const bool settled = std::ranges::any_of(candidates, [](const Candidate& candidate) {
            return candidate.exact && candidate.plausibility.agreeing >= kConvincing;
        });
        const auto known = settled ? std::set<std::uint64_t>() : otherSizes();
        std::erase_if(candidates, [&](const Candidate& candidate) {
            if (candidate.exact || settled)
                return !candidate.exact;
            const StoredArray& array = candidate.reading.array;
            if (!array.entries)
                return false;
            const std::uint64_t rows = array.entries->size();
            if (rows == 0)
                return array.strayBytes > 0 || candidate.reading.hasHeader;
            const bool expected = array.strayBytes == 0 && known.contains(rows);
            return candidate.plausibility.possible < kConvincing ||
                   (!expected && candidate.plausibility.agreeing < kConvincing);
        });
        if (candidates.empty())
            refuseSize(readings.back().array.headerlessWidth == 0 ? File(path).size()
                                                                  : bytesOf(readings.back().array));
        const auto merit = [](const Candidate& candidate) {
            return std::tuple(candidate.plausibility.sum(), candidate.exact,
                              candidate.reading.claimedBytes > 0);
        };
        std::ranges::stable_sort(candidates, std::greater(), merit);
        const Reading& best = candidates[0].reading;
        if (best.claimedBytes != 0)
            refuseClaim(File(path), best.array.layout, fmt::format("{} bytes", best.claimedBytes));
        if (candidates.size() > 1 && merit(candidates[0]) == merit(candidates[1]) &&
            !saySame(best.array, candidates[1].reading.array))
            refuse(fmt::format("can be read as {} or as {}, and its contents do not tell which. "
                               "Give the bytes an entry with {}.",
                               best.array.layout, candidates[1].reading.array.layout, widthOption));
        return best.array;
    }

    /// Two readings of a few bytes can give the same last n rows.
    bool saySame(const StoredArray& one, const StoredArray& other) const {
        const auto lastRows = [this](const ArraySource& array) {
            std::vector<std::uint64_t> rows(std::min({n, array.size(), kSampledPairs}));
            array.read(array.size() - rows.size(), rows);
            return rows;
        };
        return lastRows(*one.entries) == lastRows(*other.entries);
    }

    static std::uint64_t bytesOf(const StoredArray& array) {
        return array.entries->size() * array.headerlessWidth + array.strayBytes;
    }

    [[noreturn]] void refuseSize(std::uint64_t bytes) const {
        const std::string expected =
            width ? fmt::format("{} bytes at {} bytes an entry", n * *width, *width)
                  : fmt::format("{}, {} or {} bytes at 4, 5 or 8 bytes an entry", 4 * n, 5 * n,
                                8 * n);
        refuse(fmt::format("holds {} bytes, which fits no known layout: a text of {} bytes needs "
                           "{}, or one entry more with a sentinel row. Check that the array was "
                           "made from this text.",
                           bytes, n, expected));
    }

    [[noreturn]] void refuse(std::string_view why) const {
        throw Error(ErrorKind::Refused, fmt::format("{} {}", path.native(), why),
                    Remedy::ChooseInput);
    }
};

std::set<std::uint64_t> sizesOfOtherTexts(const File& text, Job& job) {
    const TextCensus census = takeCensus(text, job);
    std::set<std::uint64_t> sizes{census.characters, census.characters + 1};
    for (const TextVariant& variant : textVariants(census))
        sizes.insert({variant.size, variant.size + 1});
    return sizes;
}

} // namespace

ArrayPair::ArrayPair(std::uint64_t n, StoredArray suffixArray, StoredArray lcpArray, bool strict)
    : stored(std::move(suffixArray)), storedLcp(std::move(lcpArray)), rows(stored.entries),
      lcp(storedLcp.entries) {
    sentinelRow = rows->size() > 0 && rows->size() != n && rows->at(0) == n;
    if (sentinelRow && !strict)
        rows = sliceArray(rows, 1);
    if (lcp && lcp->size() == n + 1 && !strict)
        lcp = sliceArray(lcp, 1);
}

std::string ArrayPair::describe() const {
    std::string how = stored.layout + (sentinelRow ? ", with a sentinel row" : "");
    if (lcp && !storedLcp.layout.empty())
        how += "; the LCP array as " + storedLcp.layout;
    return how;
}

ArrayPair openArrays(const File& text, const ArrayFiles& files, Job& job) {
    const std::uint64_t n = text.size();
    const StoredArray stored = LayoutChoice{
        files.suffixArray,
        files.width,
        "--width",
        n,
        [&](const ArraySource& array) { return judgeSuffixArray(text, array); },
        [&] {
            return sizesOfOtherTexts(text, job);
        }}.open(job);
    if (files.lcp.empty())
        return {n, stored, {stored.lcp}, files.strict};

    const SharedArray rows = ArrayPair(n, stored, {}).rows;
    StoredArray lcp = LayoutChoice{
        files.lcp,
        files.lcpWidth,
        "--lcp-width",
        n,
        [&](const ArraySource& array) { return judgeLcp(text, *rows, array); },
        [&] {
            return std::set{n - 1, stored.entries->size()};
        }}.open(job);
    if (lcp.lcp)
        lcp.entries = lcp.lcp;
    return {n, stored, lcp, files.strict};
}

} // namespace suffixscope
