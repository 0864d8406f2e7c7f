#include "core/query/left_maximality.h"

#include "core/query/seed_gatherer.h"

namespace suffixscope {
namespace {

constexpr unsigned kKnownMatchBits = 15;
constexpr std::size_t kMostEchoes = 16384;
/// After this many rows, one search for the repeat with a byte before it costs less than going on.
constexpr std::uint64_t kRowsBeforeCounting = 64;
constexpr std::uint64_t kLongestCounted = 16 * kKiB;

} // namespace

LeftMaximality::LeftMaximality(const Index& index, const DocumentEnds* documents)
    : index_(&index), documents_(documents), positions_(index.suffixArray()), lcps_(*index.lcp()),
      finder_(index), matches_(std::size_t{1} << kKnownMatchBits) {}

bool LeftMaximality::holdsFor(RowRange rows, std::uint64_t length) {
    if ((lastMaximal_ && rows.contains(*lastMaximal_)) || anyDiffers(rows, length)) {
        lastMaximal_ = rows.begin;
        echoes_.clear();
        return true;
    }
    while (!echoes_.empty() && rows.contains(echoes_.back().begin))
        echoes_.pop_back();
    if (echoes_.size() == kMostEchoes)
        echoes_.erase(echoes_.begin(), echoes_.begin() + kMostEchoes / 2);
    echoes_.push_back(rows);
    return false;
}

bool LeftMaximality::anyDiffers(RowRange rows, std::uint64_t length) {
    auto echo = echoes_.rbegin();
    for (Row row = rows.end - 1, looked = 0; row > rows.begin;) {
        if (echo != echoes_.rend() && echo->end - 1 == row) {
            row = echo++->begin;
            continue;
        }
        if (++looked == kRowsBeforeCounting && row - rows.begin > kRowsBeforeCounting)
            if (const std::optional<bool> differs = differsByCounting(rows, length))
                return *differs;
        if (differsFromAbove(row--))
            return true;
    }
    return false;
}

std::optional<bool> LeftMaximality::differsByCounting(RowRange rows, std::uint64_t length) {
    const Position position = positions_[rows.end - 1];
    if (length > kLongestCounted || position == 0)
        return std::nullopt;
    const std::string longer = readText(*index_, position - 1, length + 1);
    if (documents_ != nullptr && longer.contains(static_cast<char>(index_->separator())))
        return std::nullopt;
    return finder_.find(longer).size() != rows.size();
}

bool LeftMaximality::differsFromAbove(Row row) {
    const Position here = positions_[row];
    const Position above = positions_[row - 1];
    const std::uint64_t shared = lcps_[row];
    if (shared > index_->size() || std::max(here, above) > index_->size() - shared)
        throw damagedArrays(*index_);
    if (here == 0 || above == 0 ||
        (documents_ != nullptr && (documents_->beginsAt(here) || documents_->beginsAt(above))))
        return true;

    // All echoes of one match end at the same two places, so one look back serves many of them.
    const Position end = here + shared;
    const Position otherEnd = above + shared;
    const std::size_t slot = matchHash(end, otherEnd) >> (64 - kKnownMatchBits);
    KnownMatch& known = matches_[slot];
    const auto isThisMatch = [&] { return known.end == end && known.otherEnd == otherEnd; };
    if (!isThisMatch()) // a second place, so that two busy matches cannot keep evicting each other
        std::swap(known, matches_[slot ^ 1]);
    if (!isThisMatch() || known.length <= shared) {
        const std::uint64_t reach = std::min({here, above, std::clamp(shared, 64UL, 4 * kKiB)});
        const std::string left = readText(*index_, here - reach, reach);
        const std::string right = readText(*index_, above - reach, reach);
        const auto same = std::mismatch(left.rbegin(), left.rend(), right.rbegin()).first;
        known = {end, otherEnd, shared + (same - left.rbegin())};
    }
    return known.length == shared;
}

} // namespace suffixscope
