#include "core/query/document_set.h"

#include "core/index/fingerprint.h"
#include "core/job/job.h"

#include <fmt/core.h>

#include <set>

namespace suffixscope {
namespace {

/// With a slash at each end, so that a search for it finds whole names only.
std::string betweenSlashes(const std::filesystem::path& path) {
    return ("/" / path.lexically_normal() / "").lexically_normal();
}

} // namespace

DocumentSet findDocuments(const Index& index, std::string_view name, Job& job) {
    const DocumentTable& documents = index.documents();
    const std::string root = betweenSlashes(commonFolder(index.manifest().inputs));
    const std::string wanted = betweenSlashes(name);
    DocumentSet byName(documents.size());
    DocumentSet byEnding(documents.size());
    std::set<std::string> meanings; // of the ending; two are enough to refuse it
    for (std::uint64_t i = 0; i < documents.size(); ++i) {
        job.checkIn();
        const std::string own = documents.at(i).name;
        if (own == name) {
            byName.assign(documents.size(), false);
            byName[i] = true;
            return byName;
        }
        const std::string path = root + own + '/';
        byName[i] = std::string_view(path).substr(root.size() - 1).starts_with(wanted);
        for (auto at = path.find(wanted, root.size() - std::min(root.size(), wanted.size()));
             at != std::string::npos && meanings.size() < 2; at = path.find(wanted, at + 1)) {
            byEnding[i] = true;
            const std::size_t end = at + wanted.size() - 1;
            meanings.insert(end > root.size() ? own.substr(0, end - root.size()) : root);
        }
    }
    if (!name.empty() && std::ranges::contains(byName, true))
        return byName;
    if (!name.empty() && meanings.size() == 1)
        return byEnding;
    throw Error(ErrorKind::Refused,
                name.empty() || meanings.empty()
                    ? fmt::format("No document or folder is named \"{}\". The first document is "
                                  "\"{}\".",
                                  name, documents.at(0).name)
                    : fmt::format("\"{}\" could be \"{}\" or \"{}\". Give more of the name.", name,
                                  *meanings.begin(), *meanings.rbegin()));
}

} // namespace suffixscope
