#pragma once

#include "core/index/index.h"
#include "core/job/job.h"

namespace suffixscope {

/// The text around a position, within one document and cut between characters.
struct Passage {
    Position begin = 0;
    std::string bytes{};
    Document document{};

    Position end() const { return begin + bytes.size(); }
};

/// At most `before` bytes before the position and `after` from it on.
Passage readPassage(const Index& index, Position position, std::uint64_t before,
                    std::uint64_t after);

/// Both count from 1; the column in UTF-8 characters.
struct LineAndColumn {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
    bool operator==(const LineAndColumn&) const = default;
};

/// Counts lines up to a position, and keeps a fixed number of milestones on the way, so that only
/// the first visit to a part of the text is slow. Borrows the index; not thread-safe.
class LineCounter {
public:
    explicit LineCounter(const Index& index);

    LineAndColumn at(Position position, Job& job);

private:
    LineAndColumn advanced(LineAndColumn place, Position from, Position to, Job& job) const;

    const Index* index_;
    std::uint64_t spacing_;
    std::vector<LineAndColumn> milestones_{{}};
};

} // namespace suffixscope
