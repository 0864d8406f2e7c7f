#pragma once

#include "core/base/byte_sink.h"
#include "core/query/rows.h"
#include "core/query/search.h"

namespace suffixscope {

enum class TableFormat {
    Csv,
    Tabs, ///< for the clipboard
};

// Tables with a heading line, streamed in little memory. Users' bytes are escaped as on a
// terminal, and so is a first character that a spreadsheet would take for a formula.

void writeRows(const Index& index, RowRange rows, TableFormat format, Job& job,
               const ByteSink& sink, const RowAnnotator& annotator = {});
void writeHits(const Index& index, const Matches& matches, std::uint64_t limit, TableFormat format,
               Job& job, const ByteSink& sink);

} // namespace suffixscope
