#pragma once

#include "core/index/manifest.h"

#include <functional>

namespace suffixscope {

class Job;

enum class InputFormat {
    Auto, ///< decompress, and read FASTA, going by content
    Raw,  ///< exactly as it is
    Fasta,
};

/// The format that prepares the same inputs in the same way again.
inline InputFormat formatOf(const Preparation& was) {
    return was.fasta                 ? InputFormat::Fasta
           : was.compression.empty() ? InputFormat::Raw
                                     : InputFormat::Auto;
}

/// More files than this go in a folder, which may hold any number.
inline constexpr std::size_t kMostInputs = 2048;

/// What a quick look at the inputs shows. A pipe is not touched.
struct InputSurvey {
    std::vector<InputRecord> inputs; ///< without hashes
    InputFormat format = InputFormat::Auto;
    Preparation preparation{}; ///< `documents` counts files, since records are not known yet
    std::uint64_t n = 0;
    bool exact = true;                ///< otherwise n is an estimate, and 0 for a pipe
    std::vector<std::string> notes{}; ///< sentences: what is left out, and why
};

/// "-" is standard input. Throws Error for an input that is missing, unreadable or damaged, or
/// whose decoder needs more than the budget.
InputSurvey surveyInputs(const std::vector<std::filesystem::path>& paths, InputFormat format,
                         std::uint64_t budget);

/// Hashes the inputs and, where they need preparing, writes text.bin and the document table into
/// `folder`, as Stage::Prepare. Returns a manifest with n, inputs, preparation and those files.
/// `admit` is told the length now and then as the text grows, and throws Error to refuse it.
Manifest prepareText(const InputSurvey& survey, const std::filesystem::path& folder, Job& job,
                     const std::function<void(std::uint64_t)>& admit = {});

} // namespace suffixscope
