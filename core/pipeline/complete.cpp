#include "core/pipeline/complete.h"

#include "core/base/entries.h"
#include "core/io/file_system.h"
#include "core/io/hash.h"
#include "core/query/summary.h"

namespace suffixscope {
namespace {

/// An array file that is hashed while one thread reads it through, in order.
class HashingArray final : public ArraySource {
public:
    HashingArray(const File& file, unsigned width, Job& job)
        : file_(&file), width_(width), size_(file.size() / width), job_(&job) {}

    std::uint64_t size() const override { return size_; }
    void read(Row first, std::span<std::uint64_t> values) const override {
        packed_.resize(values.size() * width_);
        file_->read(first * width_, std::span(packed_));
        hasher_.add(packed_);
        unpackEntries(packed_.data(), width_, values);
        job_->advance(packed_.size());
    }
    std::string digest() const { return hasher_.digest(); }

private:
    const File* file_;
    unsigned width_;
    std::uint64_t size_;
    Job* job_;
    mutable std::vector<Byte> packed_;
    mutable Hasher hasher_;
};

} // namespace

Verdict rightVerdict(const CheckResult& check, bool withLcp) {
    return {.ok = true,
            .message = withLcp ? "The suffix array and the LCP array are right."
                               : "The suffix array is right.",
            .coversLcp = withLcp,
            .bwtRuns = check.bwtRuns};
}

void completeDraft(IndexDraft& draft, Manifest& manifest, Job& job) {
    if (manifest.failedCheck())
        return draft.seal(manifest, job);
    manifest.files.erase(kSummaryFile);
    removeTree(draft.folder() / kSummaryFile);
    const Index index(draft.folder(), manifest);
    const auto store = [&](const Summary& summary) {
        File(draft.folder() / kSummaryFile, File::Mode::Replace)
            .write(0, asBytes(summary.serialize()));
    };
    if (index.lcp() == nullptr)
        return draft.seal(manifest, job, [&] { store(summarize(index, job)); });

    const auto summarizeAndHash = [&] {
        const HashingArray suffixArray(*index.file(kSuffixArrayFile), manifest.width, job);
        const HashingArray lcp(*index.file(kLcpFile), manifest.lcpWidth, job);
        store(summarize(index, suffixArray, lcp, job));
        for (const auto& [name, array] :
             {std::pair{kSuffixArrayFile, &suffixArray}, {kLcpFile, &lcp}})
            if (std::string& hash = manifest.files.at(name).hash; hash.empty())
                hash = array->digest();
    };
    draft.seal(manifest, job, summarizeAndHash, {kSuffixArrayFile, kLcpFile});
}

void carryIndexOver(IndexDraft& draft, Manifest& manifest) {
    manifest.files.erase(kSummaryFile);
    manifest.files.erase(kFindingsFile);
    for (const auto& listed : manifest.files)
        draft.carryOver(listed.first);
}

} // namespace suffixscope
