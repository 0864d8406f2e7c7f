#include "core/query/summary.h"

#include "core/base/entries.h"
#include "core/base/sizes.h"
#include "core/io/hash.h"

#include <cmath>

namespace suffixscope {
namespace {

/// Seeds the checksum, so that another version's bytes fail it.
constexpr std::uint64_t kSummaryVersion = 1;

/// Lists the stored fields once, for writing and for reading.
template <typename Archive>
void archiveSummary(Archive& archive, Summary& summary) {
    std::uint64_t hasLcp = summary.lcp.has_value();
    archive(summary.n);
    archive(summary.bucketStarts);
    archive(hasLcp);
    if (hasLcp == 0)
        return;
    LcpSummary& lcp = summary.lcp ? *summary.lcp : summary.lcp.emplace();
    archive(lcp.sum);
    archive(lcp.longest);
    archive(lcp.longestRow);
    archive(lcp.histogram);
    archive(lcp.rowsPerBin);
    archive(lcp.seedFloor);
    archive(lcp.profile);
    archive(lcp.seeds);
}

struct SummaryWriter {
    std::string bytes;

    template <typename Value>
    void operator()(const Value& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    template <typename Value>
    void operator()(const std::vector<Value>& values) {
        (*this)(std::uint64_t{values.size()});
        for (const Value& value : values)
            (*this)(value);
    }
};

struct SummaryReader {
    Bytes bytes;
    bool whole = true;

    template <typename Value>
    void operator()(Value& value) {
        whole = whole && bytes.size() >= sizeof value;
        if (!whole)
            return;
        value = loadUnaligned<Value>(bytes.data());
        bytes = bytes.subspan(sizeof value);
    }
    template <typename Value>
    void operator()(std::vector<Value>& values) {
        std::uint64_t count = 0;
        (*this)(count);
        while (whole && values.size() < count)
            (*this)(values.emplace_back());
    }
};

} // namespace

unsigned Summary::alphabetSize() const {
    unsigned used = 0;
    for (std::size_t byte = 0; byte < kByteValues; ++byte)
        used += !bucket(byte).empty();
    return used;
}

double Summary::entropy() const {
    double bits = 0;
    for (std::size_t byte = 0; byte < kByteValues; ++byte)
        if (const auto count = static_cast<double>(bucket(byte).size()); count > 0)
            bits += count / static_cast<double>(n) * std::log2(static_cast<double>(n) / count);
    return bits;
}

double Summary::meanLcp() const {
    return lcp && n > 0 ? static_cast<double>(lcp->sum) / static_cast<double>(n) : 0;
}

__uint128_t Summary::distinctSubstrings() const {
    return lcp ? __uint128_t{n} * (n + 1) / 2 - lcp->sum : 0;
}

std::string Summary::serialize() const {
    SummaryWriter writer;
    Summary copy = *this;
    archiveSummary(writer, copy);
    writer(checksum(writer.bytes.data(), writer.bytes.size(), kSummaryVersion));
    return writer.bytes;
}

std::optional<Summary> Summary::parse(Bytes bytes) {
    SummaryReader reader{bytes};
    Summary summary;
    archiveSummary(reader, summary);
    const std::size_t checked = bytes.size() - reader.bytes.size();
    std::uint64_t stored = 0;
    reader(stored);
    if (!reader.whole || stored != checksum(bytes.data(), checked, kSummaryVersion))
        return std::nullopt;
    return summary;
}

std::optional<Summary> loadSummary(const Index& index) {
    const File* file = index.file(kSummaryFile);
    if (file == nullptr || index.manifest().failedCheck())
        return std::nullopt;
    std::vector<Byte> bytes(std::min(file->size(), kMiB));
    file->read(0, bytes.data(), bytes.size());
    std::optional<Summary> summary = Summary::parse(bytes);
    if (summary && (summary->n != index.size() || summary->lcp.has_value() != bool(index.lcp())))
        return std::nullopt;
    return summary;
}

} // namespace suffixscope
