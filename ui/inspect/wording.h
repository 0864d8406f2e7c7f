#pragma once

#include "core/index/documents.h"

#include <QCoreApplication>

namespace suffixscope::ui {

/// The translation context of what belongs to no one widget.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

enum class Unit { Byte, Row, Hit, Place, Record, Document };

/// "1 byte", "1,024 rows". Qt's own plurals stop at 2³¹.
QString quantityText(std::uint64_t count, Unit unit);
/// "“a”", "space", "0xD0".
QString byteName(Byte byte);
/// "chr1, offset 1,024".
QString placeText(const Document& document, Position position);

} // namespace suffixscope::ui
