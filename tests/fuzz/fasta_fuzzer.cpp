#include "core/input/fasta.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

namespace suffixscope::test {
namespace {

struct Transcript final : DocumentSink {
    std::string text;

    void beginDocument(std::string_view name) override { text += '\n' + std::string(name) + '\n'; }
    void append(Bytes sequence) override {
        require(!text.empty() && asText(sequence).find_first_of("\r\n acgt") == std::string::npos);
        text += asText(sequence);
    }
};

std::string parsedInBlocks(Bytes file, std::size_t block, bool lenient) {
    Transcript transcript;
    try {
        FastaParser parser("input", lenient, transcript);
        for (std::size_t at = 0; at < file.size(); at += block)
            parser.feed(file.subspan(at, std::min(block, file.size() - at)));
        parser.finish();
    } catch (const Error& error) {
        transcript.text += error.what();
    }
    return transcript.text;
}

} // namespace

/// Where the blocks happen to end must make no difference.
void fuzz(Bytes input) {
    const bool lenient = looksLikeFasta(input) != FastaLook::Yes;
    require(parsedInBlocks(input, input.size(), lenient) ==
            parsedInBlocks(input, 1 + input.size() % 7, lenient));
}

} // namespace suffixscope::test
