#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "core/base/escape.h"
#include "core/query/compare.h"
#include "core/query/rows.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

Json rowJson(const SuffixRow& row) {
    Json object{{"row", row.row},
                {"position", row.position},
                {"lcp", row.lcp ? Json(*row.lcp) : Json()},
                {"bwt", row.preceding ? Json(*row.preceding) : Json()},
                {"verdict", verdictName(row.verdict)},
                {"length", row.length},
                {"suffix", escapeBytes(asBytes(row.suffix))},
                {"suffix_hex", hexBytes(asBytes(row.suffix), "")}};
    if (row.document) {
        object["document"] = row.document->name;
        object["offset"] = row.position - row.document->begin;
    }
    return object;
}

class ShowCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addIndex(index_)
            .add("--row", row_, "Start at this row (default: 0)")
            .add("--position", position_, "Start at the row of this position of the text")
            .excludes("--row")
            .add("--count", count_, "Rows to show (default: 20)")
            .add("--length", length_, "Bytes of each suffix to show (default: 48, or 16 in hex)")
            .between(1, 64 * kKiB)
            .add("--hex", hex_, "Show bytes in hexadecimal");
    }

    ExitCode run(const Console& console) override {
        const Index index = console.open(index_);
        Job job;
        const Row first = firstRowOf(index, job);
        const Row end = first + std::min(count_, index.suffixArray().size() - first);
        if (const auto& verdict = index.manifest().verdict; verdict && !verdict->ok)
            console.note("This index failed verification: " + verdict->message);

        Columns table({">row", ">position", index.isCollection() ? "document" : "",
                       index.isCollection() ? ">offset" : "", index.lcp() ? ">lcp" : "", "bwt",
                       "verdict", "suffix"});
        if (console.json)
            fmt::print(R"({{"n": {}, "failed_check": {}, "rows": [)", index.size(),
                       index.manifest().failedCheck());
        bool faulty = false;
        for (Row piece = first; piece < end; piece += kRowsAtOnce) {
            const RowRange rows{piece, std::min(piece + kRowsAtOnce, end)};
            for (const SuffixRow& row :
                 readRows(index, rows, length_.value_or(hex_ ? 16 : 48), job)) {
                faulty = faulty || isFault(row.verdict);
                if (console.json)
                    fmt::print("{}\n  {}", row.row == first ? "" : ",", jsonText(rowJson(row)));
                else
                    table.add(cellsOf(row));
            }
            if (!console.json)
                table.flush();
        }
        console.json ? fmt::print("\n]}}\n") : table.flush();
        if (!faulty || index.manifest().failedCheck())
            return ExitCode::Done;
        console.note("Some of these rows are wrong. \"suffixscope verify\" finds every fault.");
        return ExitCode::WrongArray;
    }

private:
    static constexpr std::uint64_t kRowsAtOnce = 256;

    Row firstRowOf(const Index& index, Job& job) const {
        const auto require = [](std::string_view what, std::uint64_t number, std::uint64_t count) {
            if (number > 0 && number >= count)
                throw Error(
                    ErrorKind::Refused,
                    fmt::format("There is no {0} {1}: this index has {2} {0}s, counted from 0.",
                                what, number, count));
            return number;
        };
        if (!position_ || index.size() == 0)
            return require("row", position_.value_or(row_), index.suffixArray().size());
        if (const auto row =
                rowOfPosition(index, require("position", *position_, index.size()), job))
            return *row;
        throw Error(ErrorKind::Refused,
                    fmt::format("No row holds position {}, so the array is damaged. \"suffixscope "
                                "verify\" finds every fault.",
                                *position_));
    }

    Columns::Line cellsOf(const SuffixRow& row) const {
        const auto shown = [this](Bytes bytes) {
            return hex_ ? hexBytes(bytes) : escapeBytes(bytes);
        };
        return {fmt::to_string(row.row),
                fmt::to_string(row.position),
                row.document ? escapeBytes(asBytes(row.document->name)) : "",
                row.document ? fmt::to_string(row.position - row.document->begin) : "",
                row.lcp ? fmt::to_string(*row.lcp) : "",
                row.preceding ? shown({&*row.preceding, 1}) : "none",
                std::string(verdictName(row.verdict)),
                shown(asBytes(row.suffix)) + (row.cutShort() ? "…" : "")};
    }

    std::filesystem::path index_;
    std::uint64_t row_ = 0;
    std::optional<std::uint64_t> position_;
    std::uint64_t count_ = 20;
    std::optional<std::uint64_t> length_;
    bool hex_ = false;
};

const bool registeredShow =
    registerCommand<ShowCommand>(60, "show", "Print rows of the suffix array");

} // namespace
} // namespace suffixscope::cli
