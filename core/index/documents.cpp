#include "core/index/documents.h"

#include <algorithm>

namespace suffixscope {
namespace {

constexpr std::uint64_t kMostDocumentsInMemory = 1 << 15;
constexpr std::uint64_t kLongestDocumentName = 1 << 16;

DocumentRow readDocumentRow(const File& rows, std::uint64_t index) {
    DocumentRow row{};
    rows.read(index * sizeof row, &row, sizeof row);
    return row;
}

} // namespace

DocumentTable::DocumentTable(std::string name, std::uint64_t n)
    : onlyName_(std::move(name)), n_(n), ends_{n} {}

DocumentTable::DocumentTable(const File& rows, const File& names, std::uint64_t n)
    : rows_(&rows), names_(&names), n_(n),
      size_(std::max<std::uint64_t>(rows.size() / sizeof(DocumentRow), 1)) {
    if (size_ > kMostDocumentsInMemory)
        return;
    std::vector<DocumentRow> table(size_);
    rows.read(0, std::span(table));
    for (const DocumentRow& row : table)
        ends_.push_back(row.end);
}

Position DocumentTable::endOf(std::uint64_t index) const {
    return std::min(n_, ends_.empty() ? readDocumentRow(*rows_, index).end : ends_.at(index));
}

Document DocumentTable::at(std::uint64_t index) const {
    if (rows_ == nullptr)
        return {0, onlyName_, 0, n_};
    const DocumentRow row = readDocumentRow(*rows_, index);
    const DocumentRow before = index > 0 ? readDocumentRow(*rows_, index - 1) : DocumentRow{};
    std::string name(std::min(row.nameEnd - before.nameEnd, kLongestDocumentName), '\0');
    names_->read(before.nameEnd, name.data(), name.size());
    const Position end = std::min(row.end, n_);
    return {index, std::move(name), std::min(before.end + (index > 0), end), end};
}

std::uint64_t DocumentTable::indexAt(Position position) const {
    std::uint64_t low = 0;
    for (std::uint64_t high = size_ - 1; low < high;) {
        const std::uint64_t middle = (low + high) / 2;
        if (endOf(middle) < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

} // namespace suffixscope
