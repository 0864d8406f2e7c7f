#include "core/index/array_file.h"

#include "core/base/entries.h"

namespace suffixscope {

unsigned writeArrayFile(const ArraySource& array, unsigned least, const std::filesystem::path& path,
                        Job& job) {
    File file(path, File::Mode::Replace);
    for (unsigned width = least;;) {
        std::uint64_t bits = 0;
        forEachBlock(array, 0, array.size(), [&](Row first, std::span<std::uint64_t> block) {
            for (const std::uint64_t entry : block)
                bits |= entry;
            packEntries(block, width, reinterpret_cast<Byte*>(block.data()));
            file.write(first * width, block.data(), block.size() * width);
            job.advance(block.size());
        });
        if (entryWidthFor(bits) <= width)
            return width;
        width = entryWidthFor(bits);
    }
}

} // namespace suffixscope
