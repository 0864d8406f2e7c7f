#include "core/input/survey.h"

#include "core/index/fingerprint.h"
#include "core/index/folder.h"
#include "core/index/index_error.h"
#include "core/input/reader.h"
#include "core/io/system_call.h"
#include "core/job/memory_budget.h"

#include <fmt/format.h>

#include <algorithm>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

/// How much is unpacked, over all files, to learn their ratios.
constexpr std::uint64_t kSampleBytes = 4 * kMiB;
constexpr std::size_t kNamedLeftOut = 3;

[[noreturn]] void refuseInput(const std::string& message) {
    throw Error(ErrorKind::Refused, message, Remedy::ChooseInput);
}

InputRecord recordOf(const fs::path& path) {
    // These name whatever the process has open, which means nothing to a later one.
    if (path == "-" || path == "/dev/stdin" || path.native().starts_with("/dev/fd/") ||
        path.native().starts_with("/proc/self/fd/"))
        return {path, InputKind::Pipe};
    const PathStatus status = statusOf(path);
    if (!status.exists())
        throw ioError(IoOperation::Open, path, status.error);
    if (status.type == fs::file_type::fifo)
        return {inputPath(path), InputKind::Pipe};
    if (!status.isFile() && !status.isFolder())
        refuseInput(fmt::format("{} is a device or a socket. Give a file, a folder or a pipe.",
                                path.native()));
    if (folderContent(realPath(path)) == FolderContent::Index)
        refuseInput(fmt::format("{} is an index. Give the text instead.", path.native()));
    InputRecord input{inputPath(path), status.isFile() ? InputKind::File : InputKind::Folder};
    input.fingerprint = stampOf(input);
    return input;
}

bool seemsPacked(const fs::path& file) {
    constexpr std::array kEndings{".gz",  ".tgz", ".xz",  ".zst", ".bz2",
                                  ".zip", ".7z",  ".lz4", ".rar"};
    return std::ranges::contains(kEndings, file.extension().native());
}

class Surveyor {
public:
    Surveyor(InputSurvey& survey, std::uint64_t budget) : survey_(survey), budget_(budget) {}

    void visit(const InputRecord& input) {
        if (input.kind == InputKind::Pipe) {
            survey_.exact = false;
            ++files_;
            return;
        }
        forEachFileOf(
            input,
            [&](const fs::path& file, const PathStatus& status) { sample(file, status.size); },
            [&](const fs::path& path, const PathStatus&) {
                if (++survey_.preparation.leftOut <= kNamedLeftOut)
                    leftOut_.push_back(path.lexically_relative(input.path));
            });
    }

    void conclude() {
        Preparation& preparation = survey_.preparation;
        if (files_ == 0)
            refuseInput(
                fmt::format("{} holds no files to index.", survey_.inputs[0].path.native()));
        const bool collection = isCollection(survey_.inputs);
        preparation.fasta = survey_.format == InputFormat::Fasta || (fastaFiles_ > 0 && !sawOther_);
        preparation.documents = collection ? files_ : 0;
        survey_.n += files_ - 1;
        survey_.exact = survey_.exact && !preparation.fasta;
        preparation.copied = collection || !survey_.exact || !preparation.compression.empty();
        if (fastaFiles_ > 0 && !preparation.fasta)
            survey_.notes.emplace_back("Only some of the files are FASTA, so all are indexed as "
                                       "bytes, with headers and line ends.");
        if (preparation.leftOut > 0)
            survey_.notes.push_back(fmt::format(
                "Left out {} (hidden folders, indexes, links to folders and special files): {}{}.",
                formatCount(preparation.leftOut), fmt::join(leftOut_, ", "),
                preparation.leftOut > kNamedLeftOut ? " and more" : ""));
    }

private:
    void sample(const fs::path& file, std::uint64_t size) {
        ++files_;
        InputReader reader(file, InputKind::File, survey_.format, budget_, nullptr);
        if (!reader.block().empty()) {
            const bool fasta = isReadAsFasta(reader.block(), survey_.format, file);
            fastaFiles_ += fasta;
            sawOther_ = sawOther_ || !fasta;
            if (!fasta && survey_.format == InputFormat::Auto && !isCollection(survey_.inputs))
                noteDoubts(file, reader);
        }
        noteCompression(survey_.preparation, reader.compression());
        survey_.n += reader.compression().empty() ? size : unpackedSize(reader, size);
    }

    void noteDoubts(const fs::path& file, const InputReader& reader) {
        if (looksLikeFasta(reader.block()) == FastaLook::Doubtful)
            survey_.notes.push_back(fmt::format(
                "{} starts with '>' but holds no clear sequence, so it is not read as FASTA "
                "(--format fasta would).",
                file.filename().native()));
        if (reader.compression().empty() && seemsPacked(file))
            survey_.notes.push_back(fmt::format(
                "{} does not start as gzip, xz, zstd or bzip2 do, so it is not unpacked.",
                file.filename().native()));
    }

    std::uint64_t unpackedSize(InputReader& reader, std::uint64_t size) {
        std::uint64_t unpacked = 0;
        for (; !reader.block().empty(); reader.advance()) {
            unpacked += reader.block().size();
            sampled_ += reader.block().size();
            if (sampled_ >= kSampleBytes) {
                survey_.exact = false;
                const double ratio =
                    static_cast<double>(unpacked) / static_cast<double>(reader.consumed());
                return static_cast<std::uint64_t>(
                    std::min(ratio * static_cast<double>(size), 1e15));
            }
        }
        return unpacked;
    }

    InputSurvey& survey_;
    std::uint64_t budget_;
    std::uint64_t files_ = 0;
    std::uint64_t fastaFiles_ = 0;
    std::uint64_t sampled_ = 0;
    bool sawOther_ = false;
    std::vector<std::string> leftOut_;
};

} // namespace

bool isReadAsFasta(Bytes head, InputFormat format, const fs::path& file) {
    if (format == InputFormat::Raw)
        return false;
    const FastaLook look = looksLikeFasta(head);
    if (look == FastaLook::Utf16)
        refuseInput(fmt::format("{} is FASTA saved as UTF-16. Save it as UTF-8, or index its bytes "
                                "as they are (--format bytes).",
                                file.native()));
    return look == FastaLook::Yes || format == InputFormat::Fasta;
}

void noteCompression(Preparation& preparation, std::string_view name) {
    if (!preparation.compression.contains(name))
        preparation.compression +=
            fmt::format("{}{}", preparation.compression.empty() ? "" : ", ", name);
}

bool isCollection(const std::vector<InputRecord>& inputs) {
    return inputs.size() > 1 || inputs.at(0).kind == InputKind::Folder;
}

void requireUnchanged(const std::vector<InputRecord>& inputs) {
    for (const InputRecord& input : inputs) {
        if (input.kind == InputKind::Pipe)
            continue;
        const Fingerprint now = statusOf(input.path).exists() ? stampOf(input) : Fingerprint{};
        if (now.size != input.fingerprint.size || now.modified != input.fingerprint.modified)
            throw IndexError(IndexProblem::ChangedText,
                             fmt::format("{} changed while it was being indexed. Run it again "
                                         "once nothing writes to it.",
                                         input.path.native()));
    }
}

InputSurvey surveyInputs(const std::vector<fs::path>& paths, InputFormat format,
                         std::uint64_t budget) {
    if (paths.empty())
        refuseInput("Name a file to index.");
    if (paths.size() > kMostInputs)
        refuseInput(fmt::format("{} inputs are more than the {} that can be named. Give their "
                                "folder instead, which may hold any number.",
                                formatCount(paths.size()), formatCount(kMostInputs)));
    InputSurvey survey{.inputs = {}, .format = format};
    for (const fs::path& path : paths)
        survey.inputs.push_back(recordOf(path));
    Surveyor surveyor(survey, MemoryBudget(budget).total());
    for (const InputRecord& input : survey.inputs)
        surveyor.visit(input);
    surveyor.conclude();
    return survey;
}

} // namespace suffixscope
