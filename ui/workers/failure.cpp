#include "ui/workers/failure.h"

#include "ui/common/text.h"

#include <QCoreApplication>

namespace suffixscope::ui {

Failure toFailure(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return {QCoreApplication::translate(
            "Failure", "The system ran out of memory. Close other programs, or lower the budget.")};
    if (const auto* unusable = dynamic_cast<const IndexError*>(&error))
        return {.message = withoutOptions(error.what()),
                .remedy = unusable->remedy(),
                .problem = unusable->problem()};
    const auto* ours = dynamic_cast<const Error*>(&error);
    const QString message = error.what();
    return {withoutOptions(message), ours ? ours->remedy() : Remedy::None,
            message.contains("--force"), message.contains("--format bytes")};
}

} // namespace suffixscope::ui
