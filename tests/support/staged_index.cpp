#include "tests/support/staged_index.h"

#include "core/query/summary.h"
#include "core/sorters/divsufsort.h"
#include "core/sorters/kasai.h"

namespace suffixscope::test {

StagedIndex::StagedIndex(const std::vector<std::string>& pieces, const Staging& staging)
    : documents(pieces) {
    Array table;
    std::string names;
    for (const std::string& piece : pieces) {
        text.append(begins.empty() ? 0 : 1, staging.fasta ? '\n' : '\0');
        names += "d" + std::to_string(begins.size());
        begins.push_back(text.size());
        text += piece;
        table.insert(table.end(), {text.size(), names.size()});
    }
    suffixArray.resize(text.size());
    sortWithDivsufsort(asBytes(text), suffixArray);
    lcp = kasaiLcp(text, suffixArray);
    if (staging.damage)
        staging.damage(suffixArray, lcp);

    Manifest manifest{
        .n = text.size(), .inputs = {{folder.write("text", text)}}, .verdict = staging.verdict};
    const auto add = [&](const char* name, std::string_view content) {
        folder.write(name, content);
        manifest.files[name] = {};
    };
    add(kSuffixArrayFile, packArray(suffixArray, manifest.width));
    if (staging.lcp)
        add(kLcpFile, packArray(lcp, manifest.lcpWidth = 4));
    if (pieces.size() > 1 || staging.fasta) {
        manifest.preparation = {.fasta = staging.fasta, .documents = pieces.size()};
        add(kDocumentsFile, packArray(table, 8));
        add(kNamesFile, names);
    }
    Job job(kSmallestBudget, 1);
    add(kSummaryFile, summarize(Index(folder.path(), manifest), job).serialize());
    index = std::make_shared<Index>(folder.path(), manifest);
}

std::vector<std::string> trickyDocuments(std::mt19937_64& random) {
    std::vector<std::string> pieces{trickyText(random)};
    for (std::uint64_t cuts = random() % 2 * (1 + random() % 8); cuts > 0; --cuts) {
        const std::string whole = pieces.back();
        const std::size_t cut = random() % (whole.size() / 2 + 1);
        pieces.back() = whole.substr(0, cut);
        pieces.push_back(whole.substr(random() % 4 == 0 ? 0 : cut));
    }
    return pieces;
}

} // namespace suffixscope::test
