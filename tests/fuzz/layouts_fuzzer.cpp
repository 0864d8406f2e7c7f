#include "core/diagnose/layout.h"
#include "core/job/job.h"
#include "tests/fuzz/fuzzing.h"

#include <sys/mman.h>

namespace suffixscope::test {
namespace {

/// A file that lives in memory and has a name to be opened by.
File memoryFile() {
    return File("/proc/self/fd/" + std::to_string(::memfd_create("fuzz", 0)), File::Mode::Update);
}

void readThrough(const SharedArray& array) {
    if (array)
        forEachBlock(*array, 0, array->size(), [](Row, std::span<std::uint64_t>) {});
}

} // namespace

/// A byte for the text's length, a byte of options, and then the array file.
void fuzz(Bytes input) {
    static File text = memoryFile();
    static File array = memoryFile();
    static Job job(32 * kMiB, 1);
    if (input.size() < 2)
        return;
    text.resize(input[0]);
    array.resize(input.size() - 2);
    array.write(0, input.subspan(2));
    ArrayFiles files{.suffixArray = array.path(), .strict = (input[1] & 0x10) != 0};
    if ((input[1] & 0x20) != 0)
        files.lcp = array.path();
    if ((input[1] & 0x08) != 0)
        files.width = 1 + (input[1] & 0x07);
    looksLikeArrayFor(array.path(), text.path());
    const ArrayPair pair = openArrays(text, files, job);
    require(!pair.describe().empty());
    readThrough(pair.rows);
    readThrough(pair.lcp);
}

} // namespace suffixscope::test
