#pragma once

#include "core/query/rows.h"
#include "core/query/search.h"

namespace suffixscope {

/// Takes the next piece of a table's text.
using TextSink = std::function<void(std::string_view)>;

enum class TableFormat {
    Csv,
    Tabs, ///< for the clipboard
};

// Tables with a heading line, streamed in little memory. Users' bytes are escaped as on a
// terminal, and so is a first character that a spreadsheet would take for a formula.

void writeRows(const Index& index, RowRange rows, TableFormat format, Job& job,
               const TextSink& sink, const RowAnnotator& annotator = {});
void writeHits(const Index& index, const Matches& matches, std::uint64_t limit, TableFormat format,
               Job& job, const TextSink& sink);

} // namespace suffixscope
