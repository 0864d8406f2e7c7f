#include "app/cli/pattern_file.h"

#include "core/io/system_call.h"

#include <fmt/core.h>

#include <fstream>
#include <iostream>

namespace suffixscope::cli {
namespace {

/// Empty for a line that holds no pattern.
std::string_view patternOnLine(std::string_view line, bool first, bool spacesCount, bool fasta) {
    if (first && (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF")))
        throw Error(ErrorKind::Refused, "The file is UTF-16. Save it as UTF-8.");
    if (first && line.starts_with("\xEF\xBB\xBF"))
        line.remove_prefix(3);
    if (fasta && line.starts_with('>'))
        throw Error(ErrorKind::Refused, "This is a FASTA header. Give one bare sequence a line.");
    if (spacesCount)
        return line;
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

} // namespace

void forEachPattern(const std::filesystem::path& path, const SearchOptions& options, bool fasta,
                    const std::function<void(Pattern)>& visit) {
    std::ifstream file;
    if (path != "-" && (file.open(path, std::ios::binary), !file))
        throw ioError(IoOperation::Open, path, errno);
    std::istream& input = path == "-" ? std::cin : file;
    std::uint64_t number = 0;
    const auto parseLine = [&](std::string_view line) {
        try {
            line = patternOnLine(line, ++number == 1, !fasta && !options.hex, fasta);
            return line.empty() ? Pattern{} : parsePattern(line, options, fasta);
        } catch (const Error& error) {
            throw Error(error.kind(),
                        fmt::format("{}, line {}: {}", path.native(), number, error.what()));
        }
    };
    for (std::string text; std::getline(input, text);) {
        std::string_view rest = text;
        do {
            const std::string_view line = rest.substr(0, rest.find('\r'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            if (Pattern pattern = parseLine(line); pattern.length > 0)
                visit(std::move(pattern));
        } while (!rest.empty());
    }
    if (input.bad())
        throw ioError(IoOperation::Read, path, errno);
}

} // namespace suffixscope::cli
