#include "core/pipeline/relocate.h"

#include "core/base/sizes.h"
#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/index/freshness.h"
#include "core/index/index_error.h"
#include "core/io/file_system.h"

#include <fmt/core.h>

namespace suffixscope {

namespace fs = std::filesystem;

void relocateText(const fs::path& index, const fs::path& text, Job& job) {
    const fs::path folder = resolveIndexFolder(index);
    readManifest(folder); // before anything is made beside it
    IndexDraft draft(folder);
    Manifest manifest = readManifest(folder);
    // Among inputs of equal content, one that is gone is meant.
    InputRecord* meant = nullptr;
    InputRecord found;
    for (InputRecord& input : manifest.inputs) {
        InputRecord moved{inputPath(text), input.kind, input.fingerprint};
        if (input.kind != InputKind::Pipe && (meant == nullptr || !statusOf(input.path).exists()) &&
            stillMatches(moved, Hashing::Always, &job)) {
            meant = &input;
            found = moved;
        }
    }
    if (meant == nullptr)
        throw IndexError(IndexProblem::MissingText,
                         fmt::format("{} is not what {} was built from, which was {} of {}. Choose "
                                     "that, or build a new index.",
                                     text.native(), folder.native(),
                                     manifest.inputs[0].path.filename().native(),
                                     formatSize(manifest.inputs[0].fingerprint.size)));
    *meant = found;
    draft.commitManifest(manifest);
}

} // namespace suffixscope
