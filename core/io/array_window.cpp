#include "core/io/array_window.h"

namespace suffixscope {

void ArrayWindow::load(Row row) {
    first_ = row / values_.size() * values_.size();
    count_ = std::min<std::uint64_t>(values_.size(), array_->size() - first_);
    array_->read(first_, std::span(values_).first(count_));
}

} // namespace suffixscope
