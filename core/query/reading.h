#pragma once

#include "core/index/index.h"
#include "core/io/array_window.h"
#include "core/job/job.h"

namespace suffixscope {

// What every query reads an index through. The classes borrow the index and are not thread-safe.

/// Up to `length` bytes from `position` on; fewer where the text ends.
std::string readText(const Index& index, Position position, std::uint64_t length);

/// The documents of positions that mostly rise.
class DocumentCursor {
public:
    explicit DocumentCursor(const Index& index) : table_(&index.documents()) {}

    /// Valid until the next call.
    const Document& at(Position position);

private:
    const DocumentTable* table_;
    std::optional<Document> current_;
};

/// The documents of many scattered positions: ten bytes a document where the job's budget has
/// them, and else the table on disk.
class DocumentEnds {
public:
    DocumentEnds(const Index& index, Job& job);

    std::uint64_t indexAt(Position position) const;
    Position endOf(std::uint64_t document) const {
        return ends_.size() == 0 ? table_->endOf(document) : ends_[document];
    }
    /// Whether these bytes lie within one document.
    bool holds(Position position, std::uint64_t length) const {
        return position + length <= endOf(indexAt(position));
    }
    bool beginsAt(Position position) const { return position == 0 || !holds(position - 1, 1); }

private:
    const DocumentTable* table_;
    Buffer<Position> ends_;
    Buffer<std::uint64_t> firstInStretch_;
    unsigned stretchBits_ = 0;
};

} // namespace suffixscope
