#include "core/io/steady_file.h"

#include "core/base/error.h"

namespace suffixscope {

void SteadyFile::read(std::uint64_t offset, void* data, std::size_t bytes) const {
    file_.read(offset, data, bytes);
    if (file_.stamp() != stamp_)
        throw Error(ErrorKind::Resource,
                    file_.path().native() +
                        " changed while it was being read. Run it again once it is at rest.");
}

} // namespace suffixscope
