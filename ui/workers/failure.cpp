#include "ui/workers/failure.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace suffixscope::ui {

Failure toFailure(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return {QCoreApplication::translate(
            "Failure", "The system ran out of memory. Close other programs, or lower the budget.")};
    if (const auto* unusable = dynamic_cast<const IndexError*>(&error))
        return {error.what(), unusable->remedy(), false, unusable->problem()};
    const auto* ours = dynamic_cast<const Error*>(&error);
    const QString message = error.what();
    // The core names command-line options in brackets; here, buttons stand for them.
    static const QRegularExpression option(R"( \(--?[a-z][a-z-]*( \w+)?\)(?=[.,]| or| to))");
    return {QString(message).remove(option), ours ? ours->remedy() : Remedy::None,
            message.contains("--force")};
}

} // namespace suffixscope::ui
