#pragma once

#include "core/index/documents.h"
#include "core/input/prepare.h"
#include "tests/support/building.h"
#include "tests/support/temp_folder.h"

namespace suffixscope::test {

struct Prepared {
    InputSurvey survey;
    Manifest manifest{};
    std::string text{};
    std::string documents{}; ///< "name:begin-end " for each
};

inline Prepared prepared(const std::vector<std::filesystem::path>& inputs,
                         InputFormat format = InputFormat::Auto, std::uint64_t budget = 32 * kMiB) {
    const TempFolder output;
    Job job(budget);
    Prepared result{surveyInputs(inputs, format, budget)};
    result.manifest = prepareText(result.survey, output.path(), job);
    result.text = readFile(result.manifest.preparation.copied ? output / kTextFile : inputs[0]);
    if (result.manifest.preparation.documents == 0)
        return result;
    const File rows(output / kDocumentsFile);
    const File names(output / kNamesFile);
    const DocumentTable table(rows, names, result.manifest.n);
    for (std::uint64_t i = 0; i < table.size(); ++i) {
        const Document document = table.at(i);
        result.documents += document.name + ':' + std::to_string(document.begin) + '-' +
                            std::to_string(document.end) + ' ';
    }
    return result;
}

inline Prepared preparedFrom(std::string_view content, InputFormat format = InputFormat::Auto,
                             std::uint64_t budget = 32 * kMiB) {
    const TempFolder folder;
    return prepared({folder.write("input", content)}, format, budget);
}

} // namespace suffixscope::test
