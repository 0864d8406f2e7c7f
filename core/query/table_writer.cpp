#include "core/query/table_writer.h"

#include "core/base/escape.h"
#include "core/query/reading.h"

#include <fmt/format.h>

namespace suffixscope {
namespace {

constexpr std::size_t kSavedSuffixBytes = 80;

class TableText {
public:
    explicit TableText(TableFormat format) : csv_(format == TableFormat::Csv) {}

    template <typename... Values>
    void add(const Values&... values) {
        (fmt::format_to(std::back_inserter(text_), "{}{}", values, csv_ ? ',' : '\t'), ...);
    }

    void addBytes(std::string_view bytes) {
        const std::size_t risky = bytes.find_first_of(csv_ ? "=+-@" : "=+-@\"") == 0;
        std::string cell = risky != 0 ? "\\x" + hexBytes(asBytes(bytes).first(1)) : "";
        for (const char letter : escapeBytes(asBytes(bytes).subspan(risky)))
            cell.append(csv_ && letter == '"' ? 2 : 1, letter);
        add(csv_ ? '"' + cell + '"' : cell);
    }

    void endLine() { text_.back() = '\n'; }

    void flushTo(const ByteSink& sink) {
        sink(text_);
        text_.clear();
    }

private:
    bool csv_;
    std::string text_;
};

} // namespace

void writeRows(const Index& index, RowRange rows, TableFormat format, Job& job,
               const ByteSink& sink, const RowAnnotator& annotator) {
    constexpr std::uint64_t kRowsAtOnce = 1024;
    TableText table(format);
    table.add("row", "position");
    if (index.isCollection())
        table.add("document", "offset");
    table.add("lcp", "bwt", "verdict", "suffix");
    table.endLine();
    job.begin(Stage::Export, rows.size());
    for (Row first = rows.begin; first < rows.end; first += kRowsAtOnce) {
        const RowRange piece{first, std::min(first + kRowsAtOnce, rows.end)};
        for (const SuffixRow& row : readRows(index, piece, kSavedSuffixBytes, job, annotator)) {
            table.add(row.row, row.position);
            if (row.document) {
                table.addBytes(row.document->name);
                table.add(row.position - row.document->begin);
            } else if (index.isCollection()) {
                table.add("", "");
            }
            table.add(row.lcp ? fmt::to_string(*row.lcp) : "");
            table.addBytes(row.preceding ? std::string(1, static_cast<char>(*row.preceding)) : "");
            table.add(verdictName(row.verdict));
            table.addBytes(row.suffix);
            table.endLine();
        }
        table.flushTo(sink);
        job.advance(piece.size());
    }
    table.flushTo(sink);
}

void writeHits(const Index& index, const Matches& matches, std::uint64_t limit, TableFormat format,
               Job& job, const ByteSink& sink) {
    const bool stranded = matches.pattern.strands.size() > 1;
    TableText table(format);
    table.add("position");
    if (index.isCollection())
        table.add("document", "offset");
    if (stranded)
        table.add("strand");
    table.endLine();
    job.begin(Stage::Export, std::min(limit, matches.count));
    DocumentCursor documents(index);
    locate(index, matches, 0, limit, job, [&](std::span<const Hit> hits) {
        for (const Hit hit : hits) {
            table.add(hit.position);
            if (index.isCollection()) {
                const Document& document = documents.at(hit.position);
                table.addBytes(document.name);
                table.add(hit.position - document.begin);
            }
            if (stranded)
                table.add(hit.reverse ? "reverse" : "forward");
            table.endLine();
        }
        table.flushTo(sink);
        job.advance(hits.size());
    });
    table.flushTo(sink);
}

} // namespace suffixscope
