#include "core/index/export.h"

#include "core/index/folder.h"
#include "core/io/file_system.h"
#include "core/job/segments.h"
#include "core/verify/bwt_walk.h"

#include <fmt/format.h>

#include <sys/stat.h>

namespace suffixscope {
namespace {

namespace fs = std::filesystem;

/// Turns entries into the bytes of a format.
class EntryEncoder {
public:
    EntryEncoder(const ExportRequest& request, ExportResult shape, const ByteSink& sink)
        : csv_(request.format == ExportFormat::Csv), result_(shape), sink_(sink) {
        constexpr std::array kHeadings{"row,position\n", "row,lcp\n", "row,byte\n",
                                       "position,row\n"};
        if (csv_)
            emit(kHeadings.at(std::size_t(request.array)));
        else if (request.format == ExportFormat::Numpy)
            emit(numpyHeader());
    }

    void push(std::uint64_t value) {
        block_.push_back(value);
        if (block_.size() == kBlock)
            flush();
    }

    ExportResult finish() {
        flush();
        return result_;
    }

private:
    static constexpr std::size_t kBlock = 16384;

    /// Version 1.0, padded so that the data is aligned for mapping.
    std::string numpyHeader() const {
        constexpr std::size_t kLength = 128;
        const std::string fields =
            fmt::format("{{'descr': '{}u{}', 'fortran_order': False, 'shape': ({},), }}",
                        result_.width == 1 ? '|' : '<', result_.width, result_.entries);
        return std::string{'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, kLength - 10, 0} +
               fmt::format("{:<{}}\n", fields, kLength - 11);
    }

    void flush() {
        bytes_.clear();
        if (csv_) {
            for (const std::uint64_t value : block_) {
                bytes_.append(fmt::format_int(row_++).c_str()).push_back(',');
                bytes_.append(fmt::format_int(value).c_str()).push_back('\n');
            }
        } else {
            bytes_.resize(block_.size() * result_.width);
            packEntries(block_, result_.width, reinterpret_cast<Byte*>(bytes_.data()));
        }
        block_.clear();
        emit(bytes_);
    }

    void emit(std::string_view bytes) {
        sink_(bytes);
        result_.bytes += bytes.size();
    }

    bool csv_;
    ExportResult result_;
    const ByteSink& sink_;
    std::vector<std::uint64_t> block_;
    std::string bytes_;
    Row row_ = 0;
};

template <typename Visit>
void forEachEntry(const ArraySource& array, Job& job, Visit visit) {
    forEachBlock(array, 0, array.size(), [&](Row first, Entries block) {
        for (const std::uint64_t entry : block)
            visit(first++, entry);
        job.advance(block.size());
    });
}

unsigned chooseExportWidth(const Index& index, const ExportRequest& request, Job& job) {
    if (request.format == ExportFormat::Csv)
        return 0;
    const bool numpy = request.format == ExportFormat::Numpy;
    const auto fitting = [=](unsigned width) { return numpy ? std::bit_ceil(width) : width; };
    const bool lcp = request.array == ExportArray::Lcp;
    std::uint64_t largest = index.size() - (index.size() > 0 && (lcp || !request.sentinel));
    if (request.array == ExportArray::Bwt)
        largest = kByteValues - 1;
    const unsigned width = request.width.value_or(usualExportWidth(index, request));
    if (width < 1 || width > 8 || fitting(width) != width)
        throw Error(ErrorKind::Refused, numpy ? "NumPy has integers of 1, 2, 4 and 8 bytes only."
                                              : "An entry takes from 1 to 8 bytes.");
    const auto needed = [&] { return fitting(divideRoundingUp(std::bit_width(largest), 8)); };
    if (lcp && needed() > width) {
        largest = 0;
        job.begin(Stage::Scan, index.size());
        forEachEntry(*index.lcp(), job,
                     [&](Row, auto value) { largest = std::max(largest, value); });
    }
    if (needed() > width)
        throw Error(ErrorKind::Refused,
                    fmt::format("The largest entry, {}, does not fit in {}. Give a width of at "
                                "least {}.",
                                largest, formatSize(width), needed()));
    return width;
}

/// What is saved gives the text away, so a new file is no more public than the index, and one that
/// is replaced keeps its permissions. Where this fails, the file system has none.
void restrictLikeIndex(const File& file, const Index& index, const fs::path& replaced) {
    const PathStatus old = statusOf(replaced);
    const PathStatus source =
        statusOf(index.isInPlace() ? index.manifest().inputs[0].path : index.folder());
    if (old.exists())
        ::fchmod(file.descriptor(), old.mode & ACCESSPERMS);
    else if ((source.mode & S_IROTH) == 0)
        ::fchmod(file.descriptor(), S_IRUSR | S_IWUSR);
}

Row encodeBwt(const Index& index, bool sentinel, Job& job, EntryEncoder& encoder) {
    const std::uint64_t n = index.size();
    if (n == 0) {
        if (sentinel)
            encoder.push('$');
        return 0;
    }
    const verify::BucketBounds bounds =
        verify::countBuckets(SteadyFile(index.text()), n, 1, job, [](Position, Bytes, unsigned) {});
    verify::BucketRows starts{};
    std::copy_n(bounds.begin(), starts.size(), starts.begin());
    verify::BwtWalk walk(index.suffixArray(), bounds, starts, job.memory(), 4 * kMiB);
    Row primary = 0;
    std::vector<verify::BwtSymbol> symbols;
    const SharedArray rows = prependEntry(n, borrowArray(&index.suffixArray()));
    forEachBlock(*rows, 0, rows->size(), [&](Row row, Entries positions) {
        symbols.resize(positions.size());
        if (!walk.walk(positions, symbols.data()))
            throw damagedArrays(index);
        for (const verify::BwtSymbol symbol : symbols) {
            primary = symbol == verify::kNoByte ? row : primary;
            if (symbol != verify::kNoByte || sentinel)
                encoder.push(symbol == verify::kNoByte ? '$' : symbol);
            ++row;
        }
        job.advance(2 * positions.size());
    });
    return primary;
}

void encodeInverse(const Index& index, const ExportRequest& request, Job& job,
                   EntryEncoder& encoder) {
    Segments segments(index.size(), request.temp, job.memory());
    BucketWriter dealer = segments.dealer();
    forEachEntry(index.suffixArray(), job, [&](Row row, Position position) {
        if (position >= index.size())
            throw damagedArrays(index);
        dealer[segments.of(position)].put(row << Segments::kOffsetBits |
                                          segments.offsetOf(position));
    });
    const Segments::Streams streams = dealer.finish();
    const auto rows = segments.table();
    for (std::size_t segment = 0; segment < streams.size(); ++segment) {
        segments.forEach<std::uint64_t>(
            streams[segment], SpoolReader::Blocks::Release,
            [&](auto both) { rows[segments.offsetOf(both)] = both >> Segments::kOffsetBits; });
        for (const Row row : rows.span().first(segments.lengthOf(segment)))
            encoder.push(row + request.sentinel);
        job.advance(2 * segments.lengthOf(segment));
    }
    if (request.sentinel)
        encoder.push(0);
}

} // namespace

unsigned usualExportWidth(const Index& index, const ExportRequest& request) {
    if (request.array == ExportArray::Bwt)
        return 1;
    const Manifest& manifest = index.manifest();
    const unsigned width =
        request.array == ExportArray::Lcp && manifest.lcpWidth > 0
            ? manifest.lcpWidth
            : std::max(manifest.width, entryWidthFor(request.sentinel ? manifest.n : 0));
    return request.format == ExportFormat::Numpy ? std::bit_ceil(width) : width;
}

ExportResult exportArray(const Index& index, const ExportRequest& request, Job& job,
                         const ByteSink& sink) {
    index.requireRightArrays();
    if (request.array == ExportArray::Lcp && index.lcp() == nullptr)
        throw Error(ErrorKind::Refused,
                    "This index has no LCP array. Add one with `suffixscope lcp`, then export it.");
    const std::uint64_t n = index.size();
    EntryEncoder encoder(request, {n + request.sentinel, chooseExportWidth(index, request, job)},
                         sink);
    std::optional<Row> primary;
    job.begin(Stage::Export, request.array <= ExportArray::Lcp ? n : 3 * n);
    if (request.array == ExportArray::Bwt) {
        primary = encodeBwt(index, request.sentinel, job, encoder);
    } else if (request.array == ExportArray::Inverse) {
        encodeInverse(index, request, job, encoder);
    } else {
        const bool lcp = request.array == ExportArray::Lcp;
        if (request.sentinel)
            encoder.push(lcp ? 0 : n);
        forEachEntry(lcp ? *index.lcp() : index.suffixArray(), job,
                     [&](Row, auto value) { encoder.push(value); });
    }
    ExportResult result = encoder.finish();
    result.primaryIndex = primary;
    return result;
}

ExportResult exportArray(const Index& index, ExportRequest request, const fs::path& output,
                         Job& job) {
    if (request.temp.empty())
        request.temp = realPath(output).parent_path();
    ExportResult result;
    saveBesideIndex(index, output,
                    [&](const ByteSink& sink) { result = exportArray(index, request, job, sink); });
    return result;
}

void saveBesideIndex(const Index& index, const fs::path& output,
                     const std::function<void(const ByteSink&)>& write) {
    const fs::path path = realPath(output);
    const auto refuse = [&](std::string_view why) {
        throw Error(ErrorKind::Refused,
                    fmt::format("{} {}. Choose another file.", output.native(), why),
                    Remedy::ChooseOutput);
    };
    if (statusOf(path).exists() && !statusOf(path).isFile())
        refuse("is not a plain file");
    if (!statusOf(path.parent_path()).isFolder())
        refuse("lies in a folder that does not exist");
    std::error_code absent;
    for (const InputRecord& input : index.manifest().inputs)
        if (fs::equivalent(path, input.path, absent) || isWithin(path, realPath(input.path)))
            refuse("is part of the indexed input, which is never written to");
    if (path.parent_path() == index.folder() &&
        (path.filename() == kManifestFile || path.extension() == ".bin"))
        refuse("has a name that the index keeps for its own files");

    const fs::path partial = path.parent_path() / ("partial-" + randomName());
    try {
        File file(partial, File::Mode::Replace);
        restrictLikeIndex(file, index, path);
        std::uint64_t written = 0;
        write([&](std::string_view bytes) {
            file.write(written, asBytes(bytes));
            written += bytes.size();
        });
        file.sync();
        renamePath(partial, path);
    } catch (...) {
        removeTree(partial);
        throw;
    }
}

} // namespace suffixscope
