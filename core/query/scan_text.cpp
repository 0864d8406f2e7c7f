#include "core/base/escape.h"
#include "core/query/reading.h"
#include "core/query/search.h"

namespace suffixscope {
namespace {

/// Knuth, Morris and Pratt's matcher, which stays linear where hits overlap.
class StreamMatcher {
public:
    explicit StreamMatcher(std::string_view pattern)
        : pattern_(pattern), borders_(pattern.size() + 1) {
        for (std::size_t i = 1; i < pattern.size(); ++i)
            borders_[i + 1] = extended(borders_[i], pattern[i]);
    }

    /// Calls found(offset) with the end of each hit that ends in this next piece of the text.
    template <typename Found>
    void feed(std::string_view piece, Found found) {
        for (std::size_t i = 0; i < piece.size(); ++i) {
            if (matched_ == 0 && (i = piece.find(pattern_.front(), i)) == std::string_view::npos)
                return;
            matched_ = extended(matched_, piece[i]);
            if (matched_ == pattern_.size()) {
                found(i + 1);
                matched_ = borders_[matched_];
            }
        }
    }

private:
    std::size_t extended(std::size_t matched, char next) const {
        while (matched > 0 && pattern_[matched] != next)
            matched = borders_[matched];
        return matched + (pattern_[matched] == next);
    }

    std::string_view pattern_;
    std::vector<std::size_t> borders_;
    std::size_t matched_ = 0;
};

} // namespace

void scanText(const Index& index, const Pattern& pattern, Position from, std::uint64_t limit,
              Job& job, const HitSink& sink) {
    constexpr std::size_t kPiece = 16 * kKiB;
    std::vector<StreamMatcher> matchers(pattern.strands.begin(), pattern.strands.end());
    DocumentCursor documents(index);
    std::vector<Hit> hits;
    while (from < index.size() && limit > 0) {
        job.checkIn();
        std::string piece = readText(index, from, kPiece + kLongestCharacter);
        piece.resize(cutBetweenCharacters(asBytes(piece), kPiece).size());
        piece = pattern.cases.folded(std::move(piece));
        hits.clear();
        for (StreamMatcher& matcher : matchers) {
            const bool reverse = &matcher != &matchers.front();
            const auto earlier = std::ssize(hits);
            matcher.feed(piece, [&](std::size_t end) {
                hits.push_back({from + end - pattern.length, reverse});
            });
            std::ranges::inplace_merge(hits, hits.begin() + earlier, {}, &Hit::position);
        }
        if (index.isCollection())
            std::erase_if(hits, [&](Hit hit) {
                return hit.position + pattern.length > documents.at(hit.position).end;
            });
        hits.resize(std::min<std::uint64_t>(hits.size(), limit));
        sink(hits);
        limit -= hits.size();
        from += piece.size();
    }
}

} // namespace suffixscope
