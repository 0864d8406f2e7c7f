#pragma once

#include <QLineEdit>

#include <optional>

namespace suffixscope::ui {

/// Reads "1234", "1,234", "1 234" or "0x4D2".
std::optional<std::uint64_t> parseNumber(QString text);

/// A field for a 64-bit number, which a spin box cannot hold.
class NumberField : public QLineEdit {
    Q_OBJECT
public:
    explicit NumberField(const QString& name);

    void setRange(std::uint64_t least, std::uint64_t most);
    void setNumber(std::uint64_t number);

signals:
    /// Enter was pressed on a number within the range. Anything else is marked as invalid.
    void entered(std::uint64_t number);

private:
    std::uint64_t least_ = 0;
    std::uint64_t most_ = 0;
};

} // namespace suffixscope::ui
