#include "core/base/error.h"
#include "core/diagnose/decimal_tokens.h"
#include "core/diagnose/readings.h"
#include "core/job/job.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

/// Where every `step`-th number starts. The step doubles as needed to keep the table small.
struct NumberOffsets {
    static constexpr std::size_t kMost = 32768;

    std::uint64_t count = 0;
    std::uint64_t step = 16;
    std::vector<std::uint64_t> offsets;

    void add(std::uint64_t offset) {
        if (count++ % step != 0)
            return;
        if (offsets.size() == kMost) {
            for (std::size_t kept = 0; kept < kMost / 2; ++kept)
                offsets[kept] = offsets[2 * kept];
            offsets.resize(kMost / 2);
            step *= 2;
        }
        offsets.push_back(offset);
    }
};

/// How the numbers are spread over the lines.
struct NumberLines {
    std::uint64_t lines = 0;
    std::uint64_t columns = 0; ///< of the first line
    std::uint64_t firstNumber = 0;
    bool numbered = true;          ///< each line has as many numbers, and the first counts lines
    std::uint64_t firstShared = 0; ///< the first line with several numbers
    std::uint64_t firstLine = 0;
    std::uint64_t lastLine = 0;

    void add(std::uint64_t index, std::uint64_t value, std::uint64_t line) {
        if (line != lastLine) {
            if (lines == 0)
                std::tie(firstNumber, firstLine) = std::pair(value, line);
            numbered &= value == firstNumber + lines && index == lines * columns;
            ++lines;
        } else if (firstShared == 0) {
            firstShared = line;
        }
        columns += lines == 1;
        lastLine = line;
    }
};

/// The "np.int64" that NumPy 2 prints around each entry of a list.
bool isTypeName(std::string_view word) {
    return word.starts_with("np.");
}

/// No heading, though no number either: what programs print for no value, or full-width digits.
bool isNoValue(std::string_view word) {
    constexpr std::array<std::string_view, 6> kWords{"nan",  "inf",  "infinity",
                                                     "null", "none", "n/a"};
    const bool fullWidth = word >= "０" && word < "：";
    return fullWidth || std::ranges::any_of(kWords, [&](std::string_view known) {
               return std::ranges::equal(word, known, {},
                                         [](char letter) { return letter | 0x20; });
           });
}

[[noreturn]] void refuseDecimal(const File& file, std::uint64_t line, std::string_view why) {
    throw Error(ErrorKind::Refused, fmt::format("{}, line {}: {}", file.path().native(), line, why),
                Remedy::ChooseInput);
}

/// Passes headings and labels, and returns the offset of the first entry. Numbers on a line with
/// words are entries only after a bracket or a label, as in "SA = 5 3 1" and unlike "n = 6".
std::uint64_t findFirstEntry(const File& file, Job& job) {
    DecimalTokens tokens(file);
    std::uint64_t line = 0;
    std::uint64_t first = 0;
    unsigned numbers = 0;
    bool words = false;
    bool labelled = false;
    while (tokens.next()) {
        job.checkIn();
        if (tokens.line() != line) {
            if (numbers > 0 && !words)
                break;
            line = tokens.line();
            numbers = 0;
            words = labelled = false;
        }
        if (tokens.number() || (!words && isNoValue(tokens.text()))) {
            first = numbers++ == 0 ? tokens.offset() : first;
            if (tokens.followsBracket() || (numbers > 1 && (labelled || !words)))
                return first;
        } else if (!isTypeName(tokens.text())) {
            numbers = 0;
            words = true;
            labelled = tokens.text().ends_with(':') || tokens.text().ends_with('=');
        }
    }
    if (numbers > 0 && (labelled || !words))
        return first;
    if (line > 0)
        throw Error(ErrorKind::Refused,
                    fmt::format("{} is text, but no list of whole numbers. Are the text and the "
                                "array the other way round?",
                                file.path().native()),
                    Remedy::ChooseInput);
    return UINT64_MAX;
}

SharedArray decimalColumn(const SharedFile& file, NumberOffsets numbers, std::uint64_t columns) {
    const std::uint64_t size = numbers.count / columns;
    return makeArray(size, [=, numbers = std::move(numbers)](Row first, Entries values) {
        std::uint64_t wanted = first * columns + (columns > 1);
        std::uint64_t index = wanted / numbers.step * numbers.step;
        DecimalTokens tokens(*file, numbers.offsets[wanted / numbers.step]);
        for (auto value = values.begin(); value != values.end();) {
            if (!tokens.next())
                throw Error(ErrorKind::Resource,
                            fmt::format("{} changed while it was being read. Run it again.",
                                        file->path().native()));
            if (const auto number = tokens.number(); number && index++ == wanted) {
                *value++ = *number;
                wanted += columns;
            }
        }
    });
}

} // namespace

bool isPlainText(const File& file) {
    DecimalTokens units(file);
    for (int read = 0, unit = 0; read < 4096 && (unit = units.nextUnit()) >= 0; ++read)
        if (unit == 0xFF || (unit < ' ' && (unit < '\t' || unit > '\r') && unit != '\x1a'))
            return false;
    return file.size() > 0;
}

bool isMostlyNumbers(const File& file) {
    if (!isPlainText(file))
        return false;
    constexpr unsigned kHeadingWords = 40;
    constexpr unsigned kClosingWords = 2; // "dtype=int64"
    DecimalTokens tokens(file);
    unsigned run = 0;
    unsigned words = 0;
    bool listing = false;
    for (int read = 0; read < 256 && tokens.next(); ++read) {
        if (isTypeName(tokens.text()))
            continue;
        run = tokens.number() ? run + 1 : 0;
        words += run == 0;
        if (words > (listing ? kClosingWords : kHeadingWords))
            return false;
        if (run == 4 && !listing) {
            listing = true;
            words = 0;
        }
    }
    return listing || (run > 1 && words == 0);
}

StoredArray openDecimal(const SharedFile& file, std::uint64_t n, Job& job) {
    const std::uint64_t firstEntry = findFirstEntry(*file, job);
    NumberOffsets numbers;
    NumberLines shape;
    for (DecimalTokens tokens(*file); tokens.next();) {
        if (tokens.offset() < firstEntry || isTypeName(tokens.text()))
            continue;
        if (tokens.text() == "dtype=")
            break;
        const auto value = tokens.number();
        if (!value)
            refuseDecimal(*file, tokens.line(),
                          tokens.text() == "..."
                              ? "\"...\" stands for entries that were left out. Print or save "
                                "the whole array."
                              : fmt::format("\"{}\" is not a whole number. Keep only the entries, "
                                            "in plain digits, below any heading.",
                                            tokens.text()));
        if (numbers.count % 65536 == 0)
            job.checkIn();
        shape.add(numbers.count, *value, tokens.line());
        numbers.add(tokens.offset());
    }

    const std::string layout = shape.firstLine > 1
                                   ? fmt::format("decimal text from line {} on", shape.firstLine)
                                   : "decimal text";
    const auto suitsText = [n](std::uint64_t rows) { return rows + 1 >= n && rows <= n + 1; };
    if (shape.lines > 1 && shape.firstShared != 0 && numbers.count - n > 1) {
        if (shape.numbered && shape.firstNumber <= 1 &&
            numbers.count == shape.lines * shape.columns)
            return {decimalColumn(file, std::move(numbers), shape.columns),
                    layout + ", in the column after the row numbers"};
        if (suitsText(shape.lines))
            refuseDecimal(*file, shape.firstShared,
                          "there is a line for each row, but this one holds several numbers. "
                          "Keep one column, without thousands separators or decimal commas.");
    }
    return {decimalColumn(file, std::move(numbers), 1), layout};
}

} // namespace suffixscope
