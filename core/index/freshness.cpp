#include "core/index/freshness.h"

#include "core/base/sizes.h"
#include "core/index/index_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

bool listedFileMatches(const fs::path& path, Fingerprint& recorded, Hashing hashing, Job* job) {
    InputRecord file{path, InputKind::File, recorded};
    const bool matches = stillMatches(file, hashing, job);
    recorded = file.fingerprint;
    return matches;
}

IndexError damagedFile(const fs::path& path) {
    return {IndexProblem::DamagedFile,
            fmt::format("{} is {}. Build the index again.", path.native(),
                        statusOf(path).exists() ? "damaged: it has changed since it was written"
                                                : "missing")};
}

} // namespace

bool isTextFile(std::string_view name) {
    return name == kTextFile || name == kDocumentsFile || name == kNamesFile;
}

void requireIndexOf(const fs::path& named, const Manifest& manifest, const fs::path& folder) {
    const auto isNamed = [&](const InputRecord& input) {
        return realPath(input.path) == realPath(named);
    };
    if (statusOf(named).isFile() && std::ranges::none_of(manifest.inputs, isNamed))
        throw IndexError(IndexProblem::NotAnIndex,
                         fmt::format("{} is the index of {}, not of {}. Name the folder itself to "
                                     "use it.",
                                     folder.native(), manifest.inputs[0].path.native(),
                                     named.native()));
}

std::vector<std::string> checkText(const fs::path& folder, Manifest& manifest, Hashing hashing,
                                   Job* job) {
    std::vector<std::string> warnings;
    for (InputRecord& input : manifest.inputs) {
        if (input.kind == InputKind::Pipe || stillMatches(input, hashing, job))
            continue;
        if (statusOf(input.path).exists())
            throw IndexError(IndexProblem::ChangedText,
                             fmt::format("The index is stale: {} has changed since it was indexed. "
                                         "Build the index again.",
                                         input.path.native()));
        const std::string gone =
            fmt::format("{}, which was indexed, has moved or is gone.", input.path.native());
        if (!manifest.preparation.copied)
            throw IndexError(IndexProblem::MissingText,
                             gone +
                                 " Put it back, or point the index at its new place (relocate).");
        warnings.push_back(gone + " Answers come from the index's own copy of the text.");
    }
    for (auto& [name, recorded] : manifest.files)
        if (isTextFile(name) && !listedFileMatches(folder / name, recorded, hashing, job))
            throw damagedFile(folder / name);
    return warnings;
}

void checkArrayFiles(const fs::path& folder, Manifest& manifest, Job* job) {
    const auto isArray = [](const std::string& name) {
        return name == kSuffixArrayFile || name == kLcpFile;
    };
    for (const auto& [name, recorded] : manifest.files)
        if (const PathStatus status = statusOf(folder / name);
            isArray(name) && status.isFile() && status.size != recorded.size)
            throw IndexError(IndexProblem::WrongSize,
                             fmt::format("{} is damaged: it should have {} bytes, and has {}. "
                                         "Build the index again.",
                                         (folder / name).native(), recorded.size, status.size));
    for (auto& [name, recorded] : manifest.files) {
        if (isTextFile(name) ||
            listedFileMatches(folder / name, recorded, Hashing::WhereTimesDiffer, job))
            continue;
        if (!isArray(name) || !statusOf(folder / name).isFile())
            throw damagedFile(folder / name);
        throw IndexError(IndexProblem::ChangedArray,
                         fmt::format("{} is damaged: it has changed since it was written. Verify "
                                     "the index to see where, or build it again.",
                                     (folder / name).native()));
    }
}

} // namespace suffixscope
