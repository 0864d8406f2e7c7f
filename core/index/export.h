#pragma once

#include "core/base/byte_sink.h"
#include "core/index/index.h"

#include <functional>

namespace suffixscope {

enum class ExportArray { SuffixArray, Lcp, Bwt, Inverse };
enum class ExportFormat { Raw, Numpy, Csv };

struct ExportRequest {
    ExportArray array = ExportArray::SuffixArray;
    ExportFormat format = ExportFormat::Raw;
    std::optional<unsigned> width{}; ///< bytes an entry; by default the index's, and 1 for the BWT
    /// As for the text followed by a smallest symbol: n + 1 rows. The BWT shows it as `$`.
    bool sentinel = false;
    std::filesystem::path temp{}; ///< by default beside the output
};

struct ExportResult {
    std::uint64_t entries = 0;
    unsigned width = 0; ///< 0 for CSV
    std::uint64_t bytes = 0;
    /// Of the BWT: where the sentinel stands or was left out, as libdivsufsort gives it.
    std::optional<Row> primaryIndex{};
};

/// What an export takes where no width is given.
unsigned usualExportWidth(const Index& index, const ExportRequest& request);

/// Streams an array within the job's budget, as Stage::Export. Throws Error before the first byte
/// where the index failed its check or lacks the array, or the values do not fit the width.
ExportResult exportArray(const Index& index, const ExportRequest& request, Job& job,
                         const ByteSink& sink);
/// The same into a file.
ExportResult exportArray(const Index& index, ExportRequest request,
                         const std::filesystem::path& output, Job& job);

/// Writes a file that appears whole or not at all, and is private where the index is. Throws Error
/// where it would replace anything but a plain file, or one that the index is made of.
void saveBesideIndex(const Index& index, const std::filesystem::path& output,
                     const std::function<void(const ByteSink&)>& write);

} // namespace suffixscope
