#pragma once

#include "core/index/documents.h"
#include "core/index/index_error.h"
#include "core/index/manifest.h"
#include "core/io/array_views.h"

#include <memory>

namespace suffixscope {

class Job;

/// An open index. It holds its files open, so it stays whole even if a build replaces the folder.
/// Const members are thread-safe; what they return by reference survives a move of the index.
class Index {
public:
    /// `path` is the folder, or the input that it stands beside. Compares each input and file with
    /// the manifest, hashing only those whose time differs, and throws IndexError. An index that
    /// failed its check opens, for browsing: see requireRightArrays(). `job` can cancel hashing.
    static Index open(const std::filesystem::path& path, Job* job = nullptr);

    /// Opens whatever the folder holds and compares nothing: for an index in the making.
    /// Arrays that are given stand in for the folder's: another tool's, read in place.
    Index(std::filesystem::path folder, Manifest manifest, SharedArray suffixArray = {},
          SharedArray lcp = {});

    /// Whether the arrays were given. The folder may then be gone.
    bool isInPlace() const { return file(kSuffixArrayFile) == nullptr; }

    const std::filesystem::path& folder() const { return folder_; }
    const Manifest& manifest() const { return manifest_; }
    /// The length of the text.
    std::uint64_t size() const { return manifest_.n; }

    const File& text() const { return *text_; }
    /// After a failed check, the arrays may hold any values and any number of rows.
    const ArraySource& suffixArray() const { return *suffixArray_; }
    /// Null where the index has none.
    const ArraySource* lcp() const { return lcp_.get(); }
    /// kSummaryFile or kFindingsFile, say. Null where the index has none.
    const File* file(const std::string& name) const;
    /// Serves a file from elsewhere as file(its name).
    void attach(const std::filesystem::path& path);

    const DocumentTable& documents() const { return *documents_; }
    /// Whether hits are given as a document and an offset.
    bool isCollection() const { return manifest_.preparation.documents > 0; }
    /// The text is upper case, and so must queries be.
    bool isFasta() const { return manifest_.preparation.fasta; }
    /// The byte between documents.
    Byte separator() const { return isFasta() ? '\n' : 0; }

    /// Throws IndexError where the last check failed, since a search would give wrong answers.
    void requireRightArrays() const;
    /// Sentences to show: an input is gone, but the index has its own copy of the text.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::filesystem::path folder_;
    Manifest manifest_;
    std::map<std::string, File> files_;
    std::unique_ptr<File> text_;
    SharedArray suffixArray_;
    SharedArray lcp_;
    std::unique_ptr<DocumentTable> documents_;
    std::vector<std::string> warnings_;
};

/// For a reader that has met something that right arrays cannot hold.
IndexError damagedArrays(const Index& index);

} // namespace suffixscope
