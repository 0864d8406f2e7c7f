#include "core/query/passage.h"

#include "core/base/escape.h"
#include "core/query/reading.h"

namespace suffixscope {

Passage readPassage(const Index& index, Position position, std::uint64_t before,
                    std::uint64_t after) {
    Passage passage{.document = index.documents().documentAt(position)};
    position = std::min(position, passage.document.end);
    before = std::min(before, position - passage.document.begin);
    const std::uint64_t ahead =
        std::min(after + kLongestCharacter, passage.document.end - position);
    const std::string text = readText(index, position - before, before + ahead);
    const Bytes bytes = cutBetweenCharacters(asBytes(text), before + after);

    std::size_t skipped = 0;
    if (position - before > passage.document.begin)
        while (skipped < std::min({before, kLongestCharacter - 1, bytes.size()}) &&
               continuesCharacter(bytes[skipped]))
            ++skipped;
    passage.begin = position - before + skipped;
    passage.bytes = asText(bytes.subspan(skipped));
    return passage;
}

LineCounter::LineCounter(const Index& index)
    : index_(&index), spacing_(std::max(64 * kKiB, index.size() / 16384)) {}

LineAndColumn LineCounter::at(Position position, Job& job) {
    while (milestones_.size() <= position / spacing_) {
        const Position next = milestones_.size() * spacing_;
        milestones_.push_back(advanced(milestones_.back(), next - spacing_, next, job));
    }
    return advanced(milestones_[position / spacing_], position / spacing_ * spacing_, position,
                    job);
}

LineAndColumn LineCounter::advanced(LineAndColumn place, Position from, Position to,
                                    Job& job) const {
    for (; from < to; from += 64 * kKiB) {
        job.checkIn();
        const std::string text = readText(*index_, from, std::min(64 * kKiB, to - from));
        std::string_view rest = text;
        for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            place = {place.line + 1, 1};
            rest.remove_prefix(end + 1);
        }
        place.column += rest.size() - std::ranges::count_if(asBytes(rest), continuesCharacter);
    }
    return place;
}

} // namespace suffixscope
