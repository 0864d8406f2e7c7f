#include "core/query/range_finder.h"

#include "core/query/reading.h"

namespace suffixscope {

RangeFinder::RangeFinder(const Index& index) : index_(&index) {
    index.requireRightArrays();
}

RowRange RangeFinder::narrow(RowRange rows, std::uint64_t depth, std::string_view bytes) {
    return findRange(rows,
                     [&](RowRange open, Row row) { return compare(open, row, depth, bytes); });
}

Position RangeFinder::positionAt(RowRange open, Row row) {
    if (!loaded_.contains(row)) {
        if (open.size() > positions_.size())
            return index_->suffixArray().at(row);
        // One read serves all the probes that are left.
        loaded_ = {};
        index_->suffixArray().read(open.begin, std::span(positions_).first(open.size()));
        loaded_ = open;
    }
    return positions_[row - loaded_.begin];
}

std::strong_ordering RangeFinder::compare(RowRange open, Row row, std::uint64_t depth,
                                          std::string_view bytes) {
    const std::uint64_t n = index_->size();
    Probe& probe = probes_[(row * kGoldenRatio >> 40) % probes_.size()];
    const auto held = [&](Position position) {
        return std::min<std::uint64_t>(probe.text.size(), n - position - depth);
    };
    if (probe.row != row || probe.depth != depth) {
        Probe fresh{row, probe.row == row ? probe.position : positionAt(open, row), depth};
        if (fresh.position >= n || fresh.position + depth > n)
            throw damagedArrays(*index_);
        index_->text().read(fresh.position + depth, fresh.text.data(), held(fresh.position));
        probe = fresh;
    }
    const std::string_view start(probe.text.data(), std::min(held(probe.position), bytes.size()));
    if (start.size() == bytes.size() || !bytes.starts_with(start))
        return start <=> bytes;
    return std::string_view(readText(*index_, probe.position + depth, bytes.size())) <=> bytes;
}

} // namespace suffixscope
