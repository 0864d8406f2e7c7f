#include "ui/findings/check_inputs.h"

#include "core/base/error.h"
#include "core/index/folder.h"
#include "core/io/file_system.h"

#include <QRegularExpression>

namespace suffixscope::ui {
namespace {

/// How many numbers the text lists; 0 where it holds anything else.
std::uint64_t listedNumbers(const QString& text) {
    static const QRegularExpression foreign(R"([^-0-9\s,;\[\](){}])");
    if (text.contains(foreign))
        return 0;
    std::uint64_t count = 0;
    for (qsizetype at = 0; at < text.size(); ++at)
        count += text[at].isDigit() && (at == 0 || !text[at - 1].isDigit());
    return count;
}

bool suitsLength(std::uint64_t numbers, std::uint64_t n) {
    return numbers > 1 && 4 * numbers >= 3 * n && 4 * numbers <= 5 * n + 4;
}

/// From packed bits to NumPy's decimals, an entry takes between half a byte and 26.
bool suitsSize(const std::filesystem::path& array, const std::filesystem::path& text) {
    const PathStatus status = statusOf(array);
    const std::uint64_t n = statusOf(text).size;
    return status.isFolder() || (2 * status.size >= n && status.size <= 27 * n + 256);
}

bool isInsideAnIndex(const std::filesystem::path& path) try {
    return statusOf(path.parent_path() / kManifestFile).isFile() &&
           folderContent(path.parent_path()) == FolderContent::Index;
} catch (const Error&) {
    return false; // the index.json beside it cannot be read, and may be anyone's
}

} // namespace

bool isNamedLcp(const std::filesystem::path& path) {
    return displayName(path).contains("lcp", Qt::CaseInsensitive);
}

CheckRequest CheckInputs::toRequest() const {
    const auto kept = [](const CheckInput& input, const char* name) {
        return input.pasted.empty() ? input.file : keepInDataFolder(name, input.pasted);
    };
    return {kept(text, "pasted-text.txt"),
            {kept(array, "pasted-array.txt"), kept(lcp, "pasted-lcp.txt")}};
}

std::optional<CheckInputs> sortDropped(const Paths& dropped, const Paths& earlier) {
    if (dropped.size() == 1) {
        const std::filesystem::path& path = dropped.front();
        if (isInsideAnIndex(path))
            return {};
        for (const auto& text : earlier)
            if (text != path && suitsSize(path, text) && looksLikeArrayFor(path, text))
                return CheckInputs{{text}, {path}};
        if (!looksLikeArray(path))
            return {};
        return isNamedLcp(path) ? CheckInputs{.lcp = {path}} : CheckInputs{.array = {path}};
    }
    if (dropped.size() > 3)
        return {};
    Paths order = dropped;
    std::ranges::sort(order);
    do {
        const bool withLcp = order.size() == 3;
        if (looksLikeArrayFor(order[1], order[0]) &&
            (!withLcp || (isNamedLcp(order[2]) && !isNamedLcp(order[1]))))
            return CheckInputs{{order[0]}, {order[1]}, {withLcp ? order[2] : ""}};
    } while (std::ranges::next_permutation(order).found);
    return {};
}

std::optional<CheckInputs> sortPasted(const QString& pasted, const Paths& earlier) {
    if (const std::uint64_t numbers = listedNumbers(pasted); numbers > 0) {
        const CheckInput array{.pasted = pasted.toStdString()};
        for (const auto& text : earlier)
            if (statusOf(text).isFile() && suitsLength(numbers, statusOf(text).size))
                return CheckInputs{{text}, array};
        return numbers > 2 ? std::optional(CheckInputs{.array = array}) : std::nullopt;
    }
    static const QRegularExpression lastLine(R"([\r\n]+([^\r\n]+)[\r\n]*\z)");
    const QRegularExpressionMatch last = lastLine.match(pasted);
    const std::string text = pasted.left(last.capturedStart()).toStdString();
    if (!last.hasMatch() || !suitsLength(listedNumbers(last.captured(1)), text.size()))
        return {};
    return CheckInputs{{.pasted = text}, {.pasted = last.captured(1).toStdString()}};
}

} // namespace suffixscope::ui
