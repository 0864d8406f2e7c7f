#pragma once

#include "core/pipeline/diagnosis.h"
#include "ui/common/paths.h"

namespace suffixscope::ui {

/// A file, or else bytes that were pasted.
struct CheckInput {
    std::filesystem::path file{};
    std::string pasted{};

    bool empty() const { return file.empty() && pasted.empty(); }
};

struct CheckInputs {
    CheckInput text{};
    CheckInput array{};
    CheckInput lcp{};

    bool complete() const { return !text.empty() && !array.empty(); }
    /// Keeps what was pasted in the data folder, so call it on a worker. Throws Error.
    CheckRequest toRequest() const;
};

/// Tells which of up to three dropped files is the text, the array and the LCP array, by a few
/// small reads. A single file may pair with one of those that came `earlier`. Empty where none is
/// an array; incomplete where the text is still to come.
std::optional<CheckInputs> sortDropped(const Paths& dropped, const Paths& earlier);
/// The same for a list of numbers, alone or on the line below its text.
std::optional<CheckInputs> sortPasted(const QString& pasted, const Paths& earlier);

bool isNamedLcp(const std::filesystem::path& path);

} // namespace suffixscope::ui
