// Going on from, discarding and redoing earlier builds.
#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/index/index_error.h"
#include "core/io/file_system.h"
#include "core/pipeline/build.h"
#include "core/pipeline/checkpoint.h"

#include <fmt/core.h>

namespace suffixscope {

namespace fs = std::filesystem;

BuildRequest rebuildRequest(const fs::path& index) {
    BuildRequest request{.inputs = {},
                         .output = resolveIndexFolder(index),
                         .lcp = true,
                         .verify = true,
                         .force = true};
    Manifest manifest;
    try {
        manifest = readManifest(request.output);
    } catch (const IndexError&) {
        request.inputs = {fs::path(request.output).replace_extension()};
        if (request.output.extension() != ".suffixes" || !statusOf(request.inputs[0]).exists())
            throw;
        return request;
    }
    for (const InputRecord& input : manifest.inputs) {
        if (input.kind == InputKind::Pipe)
            throw Error(ErrorKind::Refused,
                        fmt::format("{} was built from a pipe. Run that command again.",
                                    request.output.native()));
        request.inputs.push_back(input.path);
    }
    request.format = formatOf(manifest.preparation);
    // An imported array is its owner's evidence, so the right one gets a folder of its own.
    if (!manifest.importedFrom.empty())
        request = {.inputs = request.inputs, .format = request.format, .lcp = true, .verify = true};
    return request;
}

std::optional<UnfinishedBuild> findUnfinished(const fs::path& index) {
    const fs::path folder = resolveIndexFolder(index);
    const std::optional<Checkpoint> kept = loadCheckpoint(folder);
    if (!kept)
        return std::nullopt;
    return UnfinishedBuild{kept->request, keptBytes(folder)};
}

std::uint64_t discardUnfinished(const fs::path& index) {
    const fs::path folder = resolveIndexFolder(index);
    if (!statusOf(workFolderOf(folder) / kLockFile).exists())
        return 0;
    const std::uint64_t bytes = keptBytes(folder);
    IndexDraft(folder).clear();
    return bytes;
}

} // namespace suffixscope
