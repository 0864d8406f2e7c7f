#include "core/index/manifest.h"

#include "core/base/sizes.h"
#include "core/index/folder.h"
#include "core/index/index_error.h"
#include "core/index/json_bytes.h"
#include "core/io/file_system.h"
#include "core/io/hash.h"

#include <fmt/core.h>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 3> kInputKinds{"file", "folder", "pipe"};
constexpr std::uint64_t kLongestText = 1ULL << 56;

// Each record's fields are named once, for both directions.
void visitFields(Fingerprint& value, auto field) {
    field("size", value.size);
    field("modified_ns", value.modified);
    field("xxh3_128", value.hash);
}

void visitFields(Preparation& value, auto field) {
    field("copied", value.copied);
    field("compression", value.compression);
    field("fasta", value.fasta);
    field("documents", value.documents);
    field("left_out", value.leftOut);
}

void visitFields(Verdict& value, auto field) {
    field("ok", value.ok);
    field("message", value.message);
    field("cause", value.cause);
    field("finding_count", value.findingCount);
    field("covers_lcp", value.coversLcp);
    field("bwt_runs", value.bwtRuns);
}

void visitFields(StageSeconds& value, auto field) {
    field("name", value.name);
    field("seconds", value.seconds);
}

void visitFields(BuildStatistics& value, auto field) {
    field("chunks", value.chunks);
    field("budget", value.budget);
    field("threads", value.threads);
    field("seconds", value.seconds);
    field("peak_memory", value.peakMemory);
    field("peak_temp_disk", value.peakTempDisk);
    field("peak_open_files", value.peakOpenFiles);
    field("io_bytes", value.ioBytes);
    field("resumed", value.resumed);
}

template <typename Record>
Json writeRecord(Record record) {
    Json object;
    visitFields(record, [&]<typename Value>(const char* name, const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>)
            object[name] = bytesToJson(value);
        else
            object[name] = value;
    });
    return object;
}

struct Unsound {};

void requireSound(bool sound) {
    if (!sound)
        throw Unsound();
}

template <typename Record>
Record readRecord(const Json& object) {
    Record record;
    visitFields(record, [&]<typename Value>(const char* name, Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            value = bytesFromJson(object.at(name));
        } else {
            requireSound(std::is_floating_point_v<Value> || !object.at(name).is_number_float());
            object.at(name).get_to(value);
        }
    });
    return record;
}

std::uint64_t readBounded(const Json& value, std::uint64_t least, std::uint64_t most) {
    requireSound(value.is_number_unsigned() && value >= least && value <= most);
    return value;
}

Json writeInput(const InputRecord& input, const fs::path& folder) {
    Json object{{"kind", kInputKinds.at(static_cast<std::size_t>(input.kind))},
                {"path", bytesToJson(input.path)},
                {"relative_path", bytesToJson(input.path.lexically_relative(folder))},
                {"beside", input.path.native() + ".suffixes" == folder.native()}};
    object.update(writeRecord(input.fingerprint));
    return object;
}

/// An input is looked for under the folder's own name, in case both were renamed, then where it
/// lay as seen from the folder, then where it was.
InputRecord readInput(const Json& object, const fs::path& folder) {
    const auto* kind = std::ranges::find(kInputKinds, object.at("kind").get<std::string>());
    requireSound(kind != kInputKinds.end());
    InputRecord input{bytesFromJson(object.at("path")),
                      static_cast<InputKind>(kind - kInputKinds.begin()),
                      readRecord<Fingerprint>(object)};
    if (input.kind == InputKind::Pipe)
        return input;
    const fs::path twin = fs::path(folder).replace_extension();
    const fs::path nearby = (folder / bytesFromJson(object.at("relative_path"))).lexically_normal();
    if (object.at("beside").get<bool>() && folder.extension() == ".suffixes" &&
        statusOf(twin).exists())
        input.path = twin;
    else if (statusOf(nearby).exists() || !statusOf(input.path).exists())
        input.path = nearby;
    return input;
}

std::string checksumOf(const Json& object) {
    const std::string compact = object.dump();
    return fmt::format("{:016x}", checksum(compact.data(), compact.size()));
}

Manifest readFields(const Json& object, const fs::path& folder) {
    Manifest manifest;
    manifest.n = readBounded(object.at("n"), 0, kLongestText);
    manifest.width = readBounded(object.at("width"), 1, 8);
    if (!object.at("lcp_width").is_null())
        manifest.lcpWidth = readBounded(object.at("lcp_width"), 1, 8);
    for (const Json& input : object.at("inputs"))
        manifest.inputs.push_back(readInput(input, folder));
    manifest.preparation = readRecord<Preparation>(object.at("preparation"));
    for (const auto& [name, file] : object.at("files").items()) {
        // Listed files get deleted, so a name must not lead out of the folder.
        requireSound(!name.empty() && name[0] != '.' &&
                     name.find_first_of(std::string_view("/\0", 2)) == std::string::npos);
        manifest.files[name] = readRecord<Fingerprint>(file);
    }
    if (!object.at("verdict").is_null())
        manifest.verdict = readRecord<Verdict>(object.at("verdict"));
    manifest.importedFrom = bytesFromJson(object.at("imported_from"));
    manifest.statistics = readRecord<BuildStatistics>(object.at("statistics"));
    for (const Json& stage : object.at("statistics").at("stages"))
        manifest.statistics.stages.push_back(readRecord<StageSeconds>(stage));
    requireSound(!manifest.inputs.empty());
    return manifest;
}

} // namespace

std::string formatManifest(const Manifest& manifest, const fs::path& folder) {
    Json object{{"format", "suffixscope-index"},
                {"format_version", kFormatVersion},
                {"n", manifest.n},
                {"width", manifest.width},
                {"lcp_width", manifest.lcpWidth > 0 ? Json(manifest.lcpWidth) : Json()},
                {"inputs", Json::array()},
                {"preparation", writeRecord(manifest.preparation)},
                {"files", Json::object()},
                {"verdict", manifest.verdict ? writeRecord(*manifest.verdict) : Json()},
                {"imported_from", bytesToJson(manifest.importedFrom)},
                {"statistics", writeRecord(manifest.statistics)}};
    for (const InputRecord& input : manifest.inputs)
        object["inputs"].push_back(writeInput(input, folder));
    for (const auto& [name, file] : manifest.files)
        object["files"][name] = writeRecord(file);
    Json& stages = object["statistics"]["stages"] = Json::array();
    for (const StageSeconds& stage : manifest.statistics.stages)
        stages.push_back(writeRecord(stage));
    object["checksum"] = checksumOf(object);
    return object.dump(2) + '\n';
}

Manifest parseManifest(std::string_view text, const fs::path& folder) {
    try {
        bool inSeconds = false;
        Json object =
            Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& part) {
                // The library copies and prints by recursion, so deep nesting would overflow the
                // stack.
                requireSound(depth < 8);
                // It would also cast a fraction of any size to an integer field.
                if (event == Json::parse_event_t::key)
                    inSeconds = part == "seconds";
                requireSound(inSeconds || !part.is_number_float());
                return true;
            });
        if (const auto version = readBounded(object.at("format_version"), 1, UINT32_MAX);
            version > kFormatVersion)
            throw IndexError(IndexProblem::NewerFormat,
                             fmt::format("{} has format version {}, newer than the {} that this "
                                         "program reads. Update SuffixScope, or build it again.",
                                         folder.native(), version, kFormatVersion));
        Manifest manifest = readFields(object, folder);
        const std::string stored = object.at("checksum");
        object.erase("checksum");
        requireSound(stored == checksumOf(object));
        return manifest;
    } catch (const Json::exception&) {
    } catch (const Unsound&) {
    }
    throw IndexError(
        IndexProblem::DamagedManifest,
        fmt::format("{} is damaged. Build the index again.", (folder / kManifestFile).native()));
}

Manifest readManifest(const fs::path& folder) {
    if (folderContent(folder) == FolderContent::Index)
        return parseManifest(readSmallFile(folder / kManifestFile), folder);
    const char* reason =
        statusOf(workFolderOf(folder) / kLockFile).exists()
            ? "its build has not finished. If it has stopped, run it again to go on, or discard it"
        : statusOf(folder).exists() ? "it holds no index.json of SuffixScope's. Build one first"
                                    : "it does not exist. Check the name, or build one first";
    throw IndexError(IndexProblem::NotAnIndex,
                     fmt::format("There is no index at {}: {}.", folder.native(), reason));
}

std::string describePreparation(const Preparation& preparation) {
    if (!preparation.copied)
        return "Indexed byte for byte, as it is.";
    std::string sentences;
    if (!preparation.compression.empty())
        sentences = fmt::format("Decompressed ({}). ", preparation.compression);
    if (preparation.fasta)
        sentences += "Read as FASTA: headers name the records, line ends are dropped and letters "
                     "upper-cased. ";
    else if (preparation.documents > 0)
        sentences +=
            fmt::format("A collection of {} file{}, joined by zero bytes. ",
                        formatCount(preparation.documents), preparation.documents == 1 ? "" : "s");
    return sentences + "The index keeps the text as text.bin.";
}

} // namespace suffixscope
