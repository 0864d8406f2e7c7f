#pragma once

#include "core/index/index.h"
#include "core/query/bounds.h"

namespace suffixscope {

/// Binary search in the files. It remembers its latest probes, so that searches for similar
/// patterns read only where their paths part. Borrows the index; not thread-safe. Throws
/// IndexError where the arrays failed their check or a probe shows them to be damaged.
class RangeFinder {
public:
    explicit RangeFinder(const Index& index);

    /// The rows whose suffixes start with the bytes, whatever documents they cross.
    RowRange find(std::string_view bytes) { return narrow({0, index_->size()}, 0, bytes); }
    /// Of rows that agree on `depth` bytes, those that go on with `bytes`.
    RowRange narrow(RowRange rows, std::uint64_t depth, std::string_view bytes);

private:
    struct Probe {
        Row row = ~Row{0};
        Position position = 0;
        std::uint64_t depth = 0;
        std::array<char, 40> text{}; ///< from position + depth on
    };

    Position positionAt(RowRange open, Row row);
    std::strong_ordering compare(RowRange open, Row row, std::uint64_t depth,
                                 std::string_view bytes);

    const Index* index_;
    std::array<Probe, 512> probes_{};
    RowRange loaded_;
    std::array<Position, 512> positions_{};
};

} // namespace suffixscope
