#pragma once

#include "core/index/index_error.h"

#include <QString>

#include <functional>
#include <optional>

namespace suffixscope::ui {

/// An exception from a worker, as a plain value.
struct Failure {
    QString message;
    Remedy remedy = Remedy::None;
    bool forceHelps = false;     ///< what stands in the way is an index, which may be replaced
    bool plainBytesHelp = false; ///< the input cannot be prepared, but could be taken as it is
    std::optional<IndexProblem> problem{};
};
using FailureHandler = std::function<void(const Failure&)>;

Failure toFailure(const std::exception& error);

} // namespace suffixscope::ui
