#include "core/input/fasta.h"

#include "core/base/error.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace suffixscope {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestRecordName = 1024;

bool isLineEnd(Byte byte) {
    return byte == '\n' || byte == '\r';
}

/// 0x1a ends a file saved under DOS.
bool isBlank(Byte byte) {
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v' || byte == 0x1a;
}

/// Files that were joined with cat have one at the start of a line.
bool isByteOrderMark(Byte byte) {
    return byte == 0xef || byte == 0xbb || byte == 0xbf;
}

/// What a sequence holds for each byte: letters, stops and gaps. 0 for the others.
constexpr auto kResidues = [] {
    std::array<Byte, kByteValues> table{};
    for (Byte letter = 'A'; letter <= 'Z'; ++letter)
        table[letter] = table[letter - 'A' + 'a'] = letter;
    for (const char mark : {'*', '-', '.'})
        table[mark] = mark;
    return table;
}();

/// The sequence lines of a sample.
struct SequenceCensus {
    std::size_t upper = 0;
    std::size_t lower = 0;
    std::size_t nucleotides = 0;
    std::size_t foreign = 0;
    std::size_t longestLine = 0;
    bool spaced = false;

    void add(std::string_view line) {
        longestLine = std::max(longestLine, line.size());
        for (const Byte byte : asBytes(line)) {
            upper += byte >= 'A' && byte <= 'Z';
            lower += byte >= 'a' && byte <= 'z';
            nucleotides += "ACGTUN"sv.contains(static_cast<char>(kResidues[byte]));
            spaced = spaced || isBlank(byte);
            foreign += kResidues[byte] == 0 && !isBlank(byte);
        }
    }

    /// A stray character must not turn FASTA into bytes: the parser names its line instead.
    bool convinces(bool quoted) const {
        constexpr std::size_t kLongerThanAWord = 25;
        const std::size_t letters = upper + lower;
        const bool dna = nucleotides * 10 >= letters * 9 && foreign * 3 <= letters;
        const bool protein =
            !spaced && foreign * 50 <= letters &&
            (longestLine >= kLongerThanAWord || (!quoted && (upper == 0 || lower == 0)));
        return letters > 0 && (dna || protein);
    }
};

std::string_view trimmedLine(std::string_view line) {
    while (!line.empty() && (isBlank(line.front()) || isByteOrderMark(line.front())))
        line.remove_prefix(1);
    while (!line.empty() && isBlank(line.back()))
        line.remove_suffix(1);
    return line;
}

} // namespace

FastaLook looksLikeFasta(Bytes head) {
    std::string_view text = asText(head);
    if (text.starts_with("\xff\xfe>\0"sv) || text.starts_with("\xfe\xff\0>"sv)) {
        std::string narrow(text.substr(2));
        std::erase(narrow, '\0');
        return looksLikeFasta(asBytes(narrow)) == FastaLook::Yes ? FastaLook::Utf16 : FastaLook::No;
    }
    SequenceCensus census;
    bool headed = false;
    bool quoted = false;
    while (!text.empty()) {
        const std::size_t length = std::ranges::find_if(text, isLineEnd) - text.begin();
        const std::string_view line = trimmedLine(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
        if (line.starts_with('>')) {
            headed = true;
            quoted = quoted || line.size() == 1 || line[1] == ' ' || line[1] == '>';
        } else if (!line.empty() && !line.starts_with(';')) {
            if (!headed)
                return FastaLook::No;
            census.add(line);
        }
    }
    return !headed                    ? FastaLook::No
           : census.convinces(quoted) ? FastaLook::Yes
                                      : FastaLook::Doubtful;
}

FastaParser::FastaParser(std::string fileName, bool lenient, DocumentSink& sink)
    : fileName_(std::move(fileName)), lenient_(lenient), sink_(&sink) {}

void FastaParser::feed(Bytes bytes) {
    while (!bytes.empty()) {
        std::size_t taken = 1;
        if (kResidues[bytes[0]] != 0 && (state_ == State::Sequence || state_ == State::LineStart))
            taken = takeSequence(bytes);
        else
            takeOther(bytes[0]);
        previous_ = bytes[taken - 1];
        bytes = bytes.subspan(taken);
    }
}

void FastaParser::finish() {
    takeOther('\n');
}

std::size_t FastaParser::takeSequence(Bytes bytes) {
    if (records_ == 0)
        refuse("comes before any header, so this is not FASTA. Index its bytes as they are "
               "(--format bytes).");
    state_ = State::Sequence;
    std::array<Byte, 4096> residues;
    const std::size_t most = std::min(bytes.size(), residues.size());
    std::size_t count = 0;
    for (; count < most && kResidues[bytes[count]] != 0; ++count)
        residues[count] = kResidues[bytes[count]];
    sink_->append({residues.data(), count});
    return count;
}

void FastaParser::takeOther(Byte byte) {
    if (state_ == State::Name && (isLineEnd(byte) || (isBlank(byte) && !name_.empty()))) {
        ++records_;
        sink_->beginDocument(name_.empty() ? std::to_string(records_) : name_);
        state_ = State::Ignored;
    }
    if (isLineEnd(byte)) {
        line_ += byte == '\r' || previous_ != '\r';
        state_ = State::LineStart;
    } else if (isBlank(byte) || state_ == State::Ignored ||
               (state_ == State::LineStart && isByteOrderMark(byte))) {
        return;
    } else if (state_ == State::Name) {
        if (name_.size() < kLongestRecordName)
            name_ += static_cast<char>(byte);
    } else if (state_ == State::LineStart && (byte == '>' || byte == ';')) {
        state_ = byte == '>' ? State::Name : State::Ignored;
        name_.clear();
    } else {
        takeSequence({});
        if (!lenient_)
            refuse(fmt::format("holds {}, which belongs in no FASTA sequence. Mend the line, keep "
                               "such characters (--format fasta), or index the bytes as they are "
                               "(--format bytes).",
                               byte > ' ' && byte < 0x7f ? fmt::format("'{:c}'", byte)
                                                         : fmt::format("the byte 0x{:02x}", byte)));
        sink_->append({&byte, 1});
    }
}

void FastaParser::refuse(std::string_view reason) const {
    throw Error(ErrorKind::Refused, fmt::format("Line {} of {} {}", line_, fileName_, reason),
                Remedy::ChooseInput);
}

} // namespace suffixscope
