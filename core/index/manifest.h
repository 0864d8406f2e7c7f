#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace suffixscope {

inline constexpr unsigned kFormatVersion = 1;

// The files of an index folder.
inline constexpr const char* kManifestFile = "index.json";
inline constexpr const char* kSuffixArrayFile = "sa.bin";
inline constexpr const char* kLcpFile = "lcp.bin";
inline constexpr const char* kTextFile = "text.bin";
inline constexpr const char* kDocumentsFile = "documents.bin";
inline constexpr const char* kNamesFile = "names.bin";
inline constexpr const char* kSummaryFile = "summary.bin";
inline constexpr const char* kFindingsFile = "findings.bin";

/// Enough to tell whether a file has changed.
struct Fingerprint {
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< nanoseconds since 1970; for a folder, a digest of its files'
    std::string hash{};        ///< XXH3-128
};

enum class InputKind { File, Folder, Pipe };

/// Something that the user named, as it was before any preparing.
struct InputRecord {
    std::filesystem::path path; ///< absolute, except for a pipe
    InputKind kind = InputKind::File;
    Fingerprint fingerprint{};
};

/// How the inputs became the text.
struct Preparation {
    bool copied = false;         ///< the text is text.bin; otherwise it is the one input itself
    std::string compression{};   ///< what was undone: "gzip", "gzip, xz", or empty
    bool fasta = false;          ///< headers became names, line ends went, letters are upper case
    std::uint64_t documents = 0; ///< rows of the document table; 0 where the text is one piece
    std::uint64_t leftOut = 0;   ///< hidden folders, indexes, folder links and special files
};

/// What a check of the arrays found.
struct Verdict {
    bool ok = false;
    std::string message{};
    std::string cause{}; ///< "one_based", "other_text"; empty where none is known
    std::uint64_t findingCount = 0;
    bool coversLcp = false;    ///< an LCP array was there to be checked
    std::uint64_t bwtRuns = 0; ///< counted by a check that passed
};

struct StageSeconds {
    std::string name;
    double seconds = 0;
};

struct BuildStatistics {
    std::uint64_t chunks = 0;
    std::uint64_t budget = 0;
    unsigned threads = 0;
    double seconds = 0;
    std::uint64_t peakMemory = 0;
    std::uint64_t peakTempDisk = 0;
    std::uint64_t peakOpenFiles = 0;
    std::uint64_t ioBytes = 0;
    bool resumed = false;
    std::vector<StageSeconds> stages{};
};

/// index.json, as plain values.
struct Manifest {
    std::uint64_t n = 0;
    unsigned width = 4;
    unsigned lcpWidth = 0; ///< 0 where there is no LCP array
    std::vector<InputRecord> inputs{};
    Preparation preparation{};
    /// Every file of the index but the manifest, by name. No other file is ever deleted.
    std::map<std::string, Fingerprint> files{};
    /// The last check. Only beside a failed one may the arrays have other than n rows.
    std::optional<Verdict> verdict{};
    std::string importedFrom{}; ///< another tool's array and how it was read; empty for our own
    BuildStatistics statistics{};

    bool failedCheck() const { return verdict && !verdict->ok; }
    /// Every array that it has now passed the last check.
    bool verified() const {
        return verdict && verdict->ok && (lcpWidth == 0 || verdict->coversLcp);
    }
};

/// Inputs are stored relative to `folder`, so that the two can move together.
std::string formatManifest(const Manifest& manifest, const std::filesystem::path& folder);
/// Throws IndexError for anything but a sound manifest of this format version.
Manifest parseManifest(std::string_view text, const std::filesystem::path& folder);
Manifest readManifest(const std::filesystem::path& folder);

/// A few sentences for the plan and for `info`.
std::string describePreparation(const Preparation& preparation);

} // namespace suffixscope
