#pragma once

#include "core/index/index.h"
#include "core/job/job.h"
#include "core/query/bounds.h"
#include "core/query/pattern.h"

#include <functional>

namespace suffixscope {

// All of these may run on several threads at once. They throw IndexError where the arrays failed
// their check or turn out to be damaged. No hit crosses the end of a document.

struct MatchRange {
    RowRange rows;
    bool reverse = false; ///< of the reverse complement
};

struct Matches {
    Pattern pattern{};
    std::uint64_t count = 0; ///< overlapping hits included
    /// In row order. They also hold the rows of any matches that cross a document's end. Empty
    /// where a pattern occurs in too many mixes of case to list.
    std::vector<MatchRange> ranges{};
};

struct Hit {
    Position position = 0;
    bool reverse = false;
    bool operator==(const Hit&) const = default;
};

Matches search(const Index& index, Pattern pattern, Job& job);

/// The count of each pattern, on the job's threads; much quicker than a search for each.
std::vector<std::uint64_t> countEach(const Index& index, std::span<const Pattern> patterns,
                                     Job& job);

using HitSink = std::function<void(std::span<const Hit>)>;

/// Hands over the first `limit` hits at or after `from`, in text order, a few thousand at a time.
/// Holds at most 4 MiB however many there are.
void locate(const Index& index, const Matches& matches, Position from, std::uint64_t limit,
            Job& job, const HitSink& sink);

/// One page of them. The next starts one past the position of its last hit.
std::vector<Hit> locate(const Index& index, const Matches& matches, Position from,
                        std::uint64_t limit, Job& job);

/// The same as locate(), from one reading of the text and without the array.
void scanText(const Index& index, const Pattern& pattern, Position from, std::uint64_t limit,
              Job& job, const HitSink& sink);

/// Of the rows, how many have `length` bytes left in their document.
std::uint64_t countWithinDocuments(const Index& index, RowRange rows, std::uint64_t length,
                                   Job& job);

} // namespace suffixscope
