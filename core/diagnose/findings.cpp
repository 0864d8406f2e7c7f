#include "core/diagnose/findings.h"

#include "core/base/error.h"
#include "core/base/sizes.h"
#include "core/io/array_window.h"

#include <fmt/core.h>

#include <numeric>

namespace suffixscope {
namespace {

struct FindingsHeader {
    std::uint64_t width;
    std::uint64_t n;
    std::array<std::uint64_t, kFindingKinds> counts;
};
constexpr std::uint64_t kFindingFields = 3;

struct KindWords {
    std::string_view name, one, several;
};
constexpr std::array<KindWords, kFindingKinds> kKindWords{{
    {"out_of_range", "entry out of range", "entries out of range"},
    {"duplicate", "duplicate", "duplicates"},
    {"missing", "missing position", "missing positions"},
    {"out_of_order", "pair out of order", "pairs out of order"},
    {"wrong_lcp", "wrong LCP value", "wrong LCP values"},
}};

[[noreturn]] void refuseFindings(const File& file) {
    throw Error(ErrorKind::Refused,
                fmt::format("{} is damaged. Verify the index again.", file.path().native()));
}

} // namespace

std::string_view findingKindName(FindingKind kind) {
    return kKindWords.at(std::size_t(kind)).name;
}

std::uint64_t FindingCounts::total() const {
    return std::reduce(byKind.begin(), byKind.end());
}

std::string FindingCounts::describe() const {
    std::string list;
    std::uint64_t left = total();
    for (std::size_t kind = 0; kind < kFindingKinds; ++kind) {
        if (byKind[kind] == 0)
            continue;
        left -= byKind[kind];
        const std::string_view joint = left == 0 ? " and " : ", ";
        list += fmt::format("{}{} {}", list.empty() ? "" : joint, formatCount(byKind[kind]),
                            byKind[kind] == 1 ? kKindWords[kind].one : kKindWords[kind].several);
    }
    return list.empty() ? "no findings" : list;
}

FindingList::FindingList(const File& file, const ArraySource& suffixArray, const ArraySource* lcp)
    : suffixArray_(&suffixArray), lcp_(lcp) {
    FindingsHeader header{};
    const std::uint64_t bytes = file.size();
    if (bytes >= sizeof header)
        file.read(0, &header, sizeof header);
    n_ = header.n;
    counts_.byKind = header.counts;
    if (header.width < 1 || header.width > 8 ||
        (bytes - sizeof header) / header.width / kFindingFields != size())
        refuseFindings(file);
    fields_ =
        std::make_shared<PackedArray>(file, header.width, size() * kFindingFields, sizeof header);
}

std::vector<Finding> FindingList::page(std::uint64_t first, std::uint64_t count) const {
    count = std::min(count, size() - std::min(first, size()));
    std::vector<std::uint64_t> fields(count * kFindingFields);
    fields_->read(first * kFindingFields, fields);
    ArrayWindow entries(*suffixArray_);
    std::optional<ArrayWindow> shared;
    if (lcp_ != nullptr)
        shared.emplace(*lcp_);
    std::vector<Finding> findings;
    for (std::size_t at = 0; at < fields.size(); at += kFindingFields) {
        Finding finding{FindingKind(fields[at] % 8 % kFindingKinds), fields[at] / 8};
        if (finding.row < n_)
            finding.expected = fields[at + 1];
        if (finding.kind == FindingKind::OutOfOrder ||
            (finding.kind == FindingKind::WrongLcp && finding.row > 0)) {
            finding.otherRow = fields[at + 2];
            finding.otherPosition = entries.find(*finding.otherRow);
        }
        finding.found = entries.find(finding.row);
        if (finding.kind != FindingKind::OutOfRange)
            finding.position =
                finding.kind == FindingKind::Missing ? finding.expected : finding.found;
        if (finding.kind == FindingKind::WrongLcp)
            finding.found = shared ? shared->find(finding.row) : std::nullopt;
        if (finding.kind == FindingKind::Duplicate) {
            finding.otherRow = fields[at + 2];
            finding.otherPosition = finding.position;
        }
        findings.push_back(finding);
    }
    return findings;
}

std::uint64_t FindingList::countAbove(Row row) const {
    std::uint64_t low = 0;
    for (std::uint64_t high = size(); low < high;) {
        const std::uint64_t middle = std::midpoint(low, high);
        if (fields_->at(middle * kFindingFields) / 8 < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

FindingWriter::FindingWriter(File& file, std::uint64_t n, std::uint64_t rows)
    : file_(&file), n_(n), width_(divideRoundingUp(std::bit_width(std::max(n, rows)) + 3, 8)),
      fields_(file, width_, sizeof(FindingsHeader)) {}

FindingCounts FindingWriter::finish() {
    fields_.flush();
    const FindingsHeader header{width_, n_, counts_.byKind};
    file_->write(0, &header, sizeof header);
    return counts_;
}

} // namespace suffixscope
