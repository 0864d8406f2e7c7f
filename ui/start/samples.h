#pragma once

#include <filesystem>

namespace suffixscope::ui {

enum class Sample {
    Story,  ///< a page of prose in which one paragraph stands three times
    Genome, ///< made-up FASTA with repeats
    Drafts, ///< many versions of one text: large and repetitive, to show the out-of-core stages
};

/// Writes the sample into the data folder, the same bytes each time. It can take a second, so call
/// it on a worker. Throws Error.
std::filesystem::path sampleFile(Sample sample);

} // namespace suffixscope::ui
