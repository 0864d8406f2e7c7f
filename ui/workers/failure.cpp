#include "ui/workers/failure.h"

#include <QCoreApplication>

namespace suffixscope::ui {

Failure toFailure(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return {QCoreApplication::translate(
            "Failure", "The system ran out of memory. Close other programs, or lower the budget.")};
    const auto* ours = dynamic_cast<const Error*>(&error);
    return {error.what(), ours ? ours->remedy() : Remedy::None};
}

} // namespace suffixscope::ui
