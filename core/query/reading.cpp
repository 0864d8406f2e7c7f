#include "core/query/reading.h"

#include <algorithm>

namespace suffixscope {

std::string readText(const Index& index, Position position, std::uint64_t length) {
    std::string bytes(std::min(length, index.size() - std::min(position, index.size())), '\0');
    index.text().read(position, bytes.data(), bytes.size());
    return bytes;
}

const Document& DocumentCursor::at(Position position) {
    if (current_ && position > current_->end && current_->index + 1 < table_->size())
        current_ = table_->at(current_->index + 1);
    if (!current_ || position < current_->begin || position > current_->end)
        current_ = table_->documentAt(position);
    return *current_;
}

DocumentEnds::DocumentEnds(const Index& index, Job& job) : table_(&index.documents()) {
    const std::uint64_t count = table_->size();
    const File* file = index.file(kDocumentsFile);
    stretchBits_ = std::bit_width(index.size() / count) + 2;
    const std::uint64_t stretches = (index.size() >> stretchBits_) + 2;
    if (file == nullptr ||
        (count + stretches) * sizeof(Position) > job.memory().available() / 4 * 3)
        return;

    ends_ = job.memory().take<Position>(count);
    constexpr std::size_t kFields = sizeof(DocumentRow) / sizeof(Position);
    const PackedArray fields(*file, sizeof(Position), count * kFields);
    forEachBlock(fields, 0, fields.size(), [&](Row first, auto values) {
        for (std::size_t i = 0; i < values.size(); i += kFields)
            ends_[(first + i) / kFields] = values[i];
    });
    firstInStretch_ = job.memory().take<std::uint64_t>(stretches);
    for (std::uint64_t stretch = 0, document = 0; stretch < stretches; ++stretch) {
        while (document + 1 < count && ends_[document] < stretch << stretchBits_)
            ++document;
        firstInStretch_[stretch] = document;
    }
}

std::uint64_t DocumentEnds::indexAt(Position position) const {
    const std::uint64_t stretch = position >> stretchBits_;
    if (stretch + 1 >= firstInStretch_.size())
        return table_->indexAt(position);
    return std::lower_bound(ends_.begin() + firstInStretch_[stretch],
                            ends_.begin() + firstInStretch_[stretch + 1], position) -
           ends_.begin();
}

} // namespace suffixscope
