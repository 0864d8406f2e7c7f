#include "core/base/sizes.h"

#include "core/base/error.h"
#include "core/base/types.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

namespace suffixscope {

std::uint64_t parseSize(std::string_view text) {
    const auto refusal = [text](std::string_view why) {
        return Error(ErrorKind::Refused,
                     fmt::format("\"{}\" {}. Write a number of bytes, or one such as 512M or 1.5G.",
                                 text, why));
    };
    const char* const end = text.data() + text.size();
    const char* const begin = text.data() + std::min(text.find_first_not_of(' '), text.size());
    double number = 0;
    const auto [rest, problem] = std::from_chars(begin, end, number, std::chars_format::fixed);
    if (problem != std::errc{} || !std::isfinite(number) || std::signbit(number))
        throw refusal("is not a size");

    std::string unit;
    for (const char letter : std::string_view(rest, end))
        if (letter != ' ')
            unit += static_cast<char>(std::tolower(static_cast<Byte>(letter)));
    if (unit.empty() || unit == "b" || unit == "bytes") {
        if (number != std::floor(number))
            throw refusal("is a fraction with no unit");
    } else {
        const std::size_t power = std::string_view("kmgt").find(unit.front());
        const std::string tail = unit.substr(1);
        if (power == std::string_view::npos || !(tail.empty() || tail == "b" || tail == "ib"))
            throw refusal("is not a size");
        number = std::ldexp(number, 10 * static_cast<int>(power + 1));
    }
    if (number > 0x1p53)
        throw refusal("is too large");
    return static_cast<std::uint64_t>(number);
}

std::string formatSize(std::uint64_t bytes) {
    if (bytes < kKiB)
        return fmt::format("{} {}", bytes, bytes == 1 ? "byte" : "bytes");
    constexpr std::array units{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    const int power = (std::bit_width(bytes) - 1) / 10;
    const double value = std::ldexp(static_cast<double>(bytes), -10 * power);
    return fmt::format("{:.{}g} {}", value, value < 999 ? 3 : 4, units[power - 1]);
}

std::string formatBudget(std::uint64_t bytes) {
    return fmt::format("{}M", divideRoundingUp(bytes, kMiB));
}

std::string formatCount(std::uint64_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", formatCount(count / 1000), count % 1000);
}

std::string formatDuration(double seconds) {
    if (seconds < 0.9995)
        return fmt::format("{:.0f} ms", seconds * 1000);
    if (seconds < 9.95)
        return fmt::format("{:.1f} s", seconds);
    const long long whole = std::llround(seconds);
    if (whole < 60)
        return fmt::format("{} s", whole);
    if (whole < 3600)
        return fmt::format("{} min {:02} s", whole / 60, whole % 60);
    return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

} // namespace suffixscope
