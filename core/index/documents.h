#pragma once

#include "core/io/file.h"

#include <string>
#include <vector>

namespace suffixscope {

/// A file of a collection, or a FASTA record: text[begin, end).
struct Document {
    std::uint64_t index = 0;
    std::string name; ///< users' bytes, unescaped
    Position begin = 0;
    Position end = 0;
};

/// Where each document lies. One separator byte stands between neighbours and none after the
/// last. A large table is searched on disk. Thread-safe.
class DocumentTable {
public:
    /// A text in one piece.
    DocumentTable(std::string name, std::uint64_t n);
    /// Borrows documents.bin and names.bin.
    DocumentTable(const File& rows, const File& names, std::uint64_t n);

    /// At least 1.
    std::uint64_t size() const { return size_; }
    Document at(std::uint64_t index) const;
    Position endOf(std::uint64_t index) const;
    /// A separator counts as the last position of the document before it, and anything past the
    /// text as in the last document.
    std::uint64_t indexAt(Position position) const;
    Document documentAt(Position position) const { return at(indexAt(position)); }
    /// Where the document that holds the position ends.
    Position endAt(Position position) const { return endOf(indexAt(position)); }

private:
    const File* rows_ = nullptr;
    const File* names_ = nullptr;
    std::string onlyName_;
    std::uint64_t n_;
    std::uint64_t size_ = 1;
    std::vector<Position> ends_; ///< empty for a large table
};

/// A row of documents.bin.
struct DocumentRow {
    Position end;
    std::uint64_t nameEnd; ///< in names.bin
};

} // namespace suffixscope
