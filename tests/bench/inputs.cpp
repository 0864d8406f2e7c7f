#include "tests/bench/inputs.h"

#include "core/base/sizes.h"
#include "core/io/file.h"
#include "tests/bench/measure.h"
#include "tests/support/texts.h"

namespace suffixscope::bench {

std::string makeText(std::string_view kind, std::size_t length) {
    std::mt19937_64 random(1);
    if (kind == "random" || kind == "acgt")
        return test::randomText(random, length, kind == "acgt" ? "ACGT" : test::allByteValues());
    if (kind == "fibonacci")
        return test::fibonacciWord(length);
    if (kind == "twice") {
        const std::string half = makeText("acgt", length / 2);
        return half + half;
    }
    require(kind == "run",
            std::string(kind) + " is no file, and none of " + std::string(kInputKinds));
    std::string run(length, 'a');
    return run;
}

std::filesystem::path saveText(const std::filesystem::path& file, std::string_view text) {
    File saved(file, File::Mode::Replace);
    saved.write(0, asBytes(text));
    saved.sync();
    return file;
}

std::filesystem::path takeInput(const std::string& name, const std::filesystem::path& work) {
    const std::size_t colon = name.rfind(':');
    if (std::filesystem::exists(name) || colon == std::string::npos)
        return std::filesystem::absolute(name);
    const std::string source = name.substr(0, colon);
    const std::size_t length = parseSize(name.substr(colon + 1));
    if (!std::filesystem::is_regular_file(source))
        return saveText(work / "input", makeText(source, length));
    std::string start(length, '\0');
    File(source).read(0, start.data(), length);
    return saveText(work / "input", start);
}

} // namespace suffixscope::bench
