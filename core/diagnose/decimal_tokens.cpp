#include "core/diagnose/decimal_tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace suffixscope {
namespace {

constexpr std::size_t kLongestToken = 40;
constexpr std::uint64_t kTokenBuffer = 16384;

constexpr auto kSeparators = [] {
    std::array<bool, kByteValues> table{};
    for (const char separator : std::string_view(" \t\r\n\f\x1a,;|\"'[](){}#`"))
        table[separator] = true;
    return table;
}();

template <typename Value>
std::optional<Value> parseWhole(std::string_view text) {
    Value value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                    : std::nullopt;
}

} // namespace

DecimalTokens::DecimalTokens(const File& file, std::uint64_t offset)
    : file_(&file), size_(file.size()) {
    std::string mark(std::min<std::uint64_t>(3, size_), 0);
    file.read(0, mark.data(), mark.size());
    bigEndian_ = mark.starts_with("\xFE\xFF");
    unitBytes_ = bigEndian_ || mark.starts_with("\xFF\xFE") ? 2 : 1;
    const std::uint64_t markBytes = unitBytes_ == 2 ? 2 : mark == "\xEF\xBB\xBF" ? 3 : 0;
    bufferOffset_ = std::max(offset, markBytes);
    size_ -= size_ % unitBytes_;
}

int DecimalTokens::nextUnit() {
    if (used_ == buffer_.size()) {
        bufferOffset_ += used_;
        used_ = 0;
        buffer_.resize(std::min(kTokenBuffer, size_ - bufferOffset_));
        if (buffer_.empty())
            return -1;
        file_->read(bufferOffset_, std::span(buffer_));
    }
    const Byte* unit = &buffer_[used_];
    used_ += unitBytes_;
    return unitBytes_ == 1 ? unit[0] : unit[!bigEndian_] != 0 ? 0x80 : unit[bigEndian_];
}

bool DecimalTokens::next() {
    followsBracket_ = false;
    for (bool comment = false; unit_ >= 0 && (comment || kSeparators[unit_]);) {
        const int passed = unit_;
        unit_ = nextUnit();
        const bool endsLine = passed == '\n' || (passed == '\r' && unit_ != '\n');
        line_ += endsLine;
        comment = (comment || passed == '#') && !endsLine;
        followsBracket_ = !endsLine && (followsBracket_ || passed == '[' || passed == '{');
    }
    if (unit_ < 0)
        return false;
    tokenOffset_ = bufferOffset_ + used_ - unitBytes_;
    tokenLine_ = line_;
    text_.clear();
    for (bool label = false; unit_ >= 0 && !kSeparators[unit_] && !label; unit_ = nextUnit()) {
        if (text_.size() < kLongestToken)
            text_.push_back(static_cast<char>(unit_));
        // A colon ends "SA:", and not the time of day in a heading.
        label = unit_ == '=' || (unit_ == ':' && (text_[0] < '0' || text_[0] > '9'));
    }
    return true;
}

std::optional<std::uint64_t> DecimalTokens::number() const {
    std::string_view digits = text_;
    if (digits.size() == kLongestToken)
        return {};
    if (digits.starts_with('+'))
        digits.remove_prefix(1);
    if (digits.ends_with(':'))
        digits.remove_suffix(1);
    if (const auto value = parseWhole<std::uint64_t>(digits))
        return value;
    if (const auto value = parseWhole<std::int64_t>(digits))
        return *value;
    const auto real = parseWhole<double>(digits);
    if (real && std::abs(*real) < 0x1p53 && std::floor(*real) == *real)
        return static_cast<std::int64_t>(*real);
    return {};
}

} // namespace suffixscope
