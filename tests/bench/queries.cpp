#include "tests/bench/queries.h"

#include "core/query/reading.h"
#include "core/query/rows.h"
#include "core/query/search.h"
#include "core/query/summary.h"

#include <fcntl.h>

#include <chrono>
#include <random>

namespace suffixscope::bench {
namespace {

template <typename Work>
double secondsOfQuery(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void setCached(const Index& index, bool cached) {
    std::vector<Byte> block(cached ? kMiB : 0);
    for (const File* file : {&index.text(), index.file(kSuffixArrayFile), index.file(kLcpFile),
                             index.file(kSummaryFile)}) {
        if (file != nullptr && !cached)
            ::posix_fadvise(file->descriptor(), 0, 0, POSIX_FADV_DONTNEED);
        for (std::uint64_t done = 0; file != nullptr && cached && done < file->size(); done += kMiB)
            file->read(done, block.data(), std::min(kMiB, file->size() - done));
    }
}

QueryTimes timeQueries(const Index& index, const std::vector<std::string>& typed, bool warm) {
    Job job;
    std::mt19937_64 random(2);
    const auto timed = [&](auto work) {
        if (!warm)
            setCached(index, false);
        return secondsOfQuery(work);
    };
    const auto requireFound = [](std::uint64_t count) {
        if (count == 0)
            throw Error(ErrorKind::Resource, "A pattern taken from the text was not found.");
    };
    if (warm)
        setCached(index, true);

    QueryTimes times{.open = timed([&] { loadSummary(Index::open(index.folder())); })};
    std::vector<double> counts;
    for (int i = 0; i < (warm ? 1000 : 20); ++i) {
        const Row first = random() % index.size();
        times.slowestPage = std::max(
            times.slowestPage, timed([&] { readRows(index, {first, first + 100}, 1024, job); }));
        counts.push_back(timed(
            [&] { requireFound(search(index, parsePattern(typed[i], {}, false), job).count); }));
    }
    std::ranges::sort(counts);
    times.medianCount = counts[counts.size() / 2];
    times.slowestCount = counts.back();
    times.manyPatterns = timed([&] {
        std::vector<Pattern> patterns;
        patterns.reserve(typed.size());
        for (const std::string& text : typed)
            patterns.push_back(parsePattern(text, {}, false));
        requireFound(std::ranges::min(countEach(index, patterns, job)));
    });
    return times;
}

} // namespace

QueryFigures measureQueries(const std::filesystem::path& path) {
    const Index index = Index::open(path);
    std::mt19937_64 random(1);
    std::vector<std::string> typed;
    while (typed.size() < 100'000) {
        const Position position = random() % index.size();
        const std::uint64_t length = 8 + random() % 25;
        if (position + length <= index.documents().endAt(position))
            typed.push_back(readText(index, position, length));
    }
    return {timeQueries(index, typed, true), timeQueries(index, typed, false)};
}

} // namespace suffixscope::bench
