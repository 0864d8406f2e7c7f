#include "ui/inspect/wording.h"

#include "core/base/escape.h"
#include "ui/common/text.h"

namespace suffixscope::ui {

QString quantityText(std::uint64_t count, Unit unit) {
    const auto either = [count](const QString& one, const QString& many) {
        return count == 1 ? one : many.arg(countText(count));
    };
    switch (unit) {
    case Unit::Byte: return either(Wording::tr("1 byte"), Wording::tr("%1 bytes"));
    case Unit::Row: return either(Wording::tr("1 row"), Wording::tr("%1 rows"));
    case Unit::Hit: return either(Wording::tr("1 hit"), Wording::tr("%1 hits"));
    case Unit::Place: return either(Wording::tr("1 place"), Wording::tr("%1 places"));
    case Unit::Record: return either(Wording::tr("1 record"), Wording::tr("%1 records"));
    default: return either(Wording::tr("1 document"), Wording::tr("%1 documents"));
    }
}

QString byteName(Byte byte) {
    switch (byte) {
    case ' ': return Wording::tr("space");
    case '\n': return Wording::tr("newline");
    case '\t': return Wording::tr("tab");
    default:
        return byte > ' ' && byte < 0x7F ? QString("“%1”").arg(QChar(byte))
                                         : "0x" + toQString(hexBytes({&byte, 1}));
    }
}

QString placeText(const Document& document, Position position) {
    return Wording::tr("%1, offset %2")
        .arg(toQString(escapeBytes(asBytes(document.name))), countText(position - document.begin));
}

} // namespace suffixscope::ui
