#include "core/index/index.h"

#include "core/base/sizes.h"
#include "core/index/draft.h"
#include "core/index/folder.h"
#include "core/index/freshness.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

/// Hashing less than this at every opening is cheaper than recording that it was done.
constexpr std::uint64_t kWorthRestamping = 16 * kMiB;

std::uint64_t restampedBytes(const Manifest& before, const Manifest& after) {
    const auto bytes = [](const Fingerprint& old, const Fingerprint& now) {
        return old.modified == now.modified ? 0 : now.size;
    };
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < before.inputs.size(); ++i)
        total += bytes(before.inputs[i].fingerprint, after.inputs[i].fingerprint);
    for (const auto& [name, old] : before.files)
        total += bytes(old, after.files.at(name));
    return total;
}

} // namespace

Index Index::open(const fs::path& path, Job* job) {
    const fs::path folder = resolveIndexFolder(path);
    // A build may put a successor in place at any moment; then the opening starts over.
    for (;;) {
        const ManifestWatch watch(folder);
        try {
            const Manifest recorded = readManifest(folder);
            requireIndexOf(path, recorded, folder);
            Manifest manifest = recorded;
            auto warnings = checkText(folder, manifest, Hashing::WhereTimesDiffer, job);
            checkArrayFiles(folder, manifest, job);
            Index index(folder, manifest);
            index.warnings_ = std::move(warnings);
            if (!watch.unchanged())
                continue;
            if (restampedBytes(recorded, manifest) >= kWorthRestamping)
                watch.tryToReplace(manifest);
            return index;
        } catch (const Error&) {
            if (watch.unchanged())
                throw;
        }
    }
}

Index::Index(fs::path folder, Manifest manifest, SharedArray suffixArray, SharedArray lcp)
    : folder_(std::move(folder)), manifest_(std::move(manifest)),
      suffixArray_(std::move(suffixArray)), lcp_(std::move(lcp)) {
    const auto array = [&](const char* name, unsigned width) {
        attach(folder_ / name);
        return std::make_unique<PackedArray>(*file(name), width, file(name)->size() / width);
    };
    const fs::path& input = manifest_.inputs.at(0).path;
    text_ = std::make_unique<File>(manifest_.preparation.copied ? folder_ / kTextFile : input);
    if (!suffixArray_)
        suffixArray_ = array(kSuffixArrayFile, manifest_.width);
    if (!lcp_ && manifest_.lcpWidth > 0)
        lcp_ = array(kLcpFile, manifest_.lcpWidth);
    for (const auto& listed : manifest_.files)
        if (file(listed.first) == nullptr && listed.first != kTextFile)
            attach(folder_ / listed.first);
    if (file(kDocumentsFile) != nullptr && file(kNamesFile) != nullptr)
        documents_ =
            std::make_unique<DocumentTable>(*file(kDocumentsFile), *file(kNamesFile), size());
    else
        documents_ = std::make_unique<DocumentTable>(input.filename(), size());
}

const File* Index::file(const std::string& name) const {
    const auto found = files_.find(name);
    return found == files_.end() ? nullptr : &found->second;
}

void Index::attach(const fs::path& path) {
    files_.insert_or_assign(path.filename(), File(path));
}

void Index::requireRightArrays() const {
    if (manifest_.failedCheck())
        throw IndexError(IndexProblem::FailedCheck,
                         fmt::format("{} failed verification, so its answers could be wrong. Build "
                                     "the index again.",
                                     folder_.native()));
}

IndexError damagedArrays(const Index& index) {
    return {IndexProblem::ChangedArray,
            fmt::format("The arrays in {} do not fit the text. Verify the index to see where, or "
                        "rebuild it.",
                        index.folder().native())};
}

} // namespace suffixscope
