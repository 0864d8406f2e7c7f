#pragma once

#include "tests/support/texts.h"

namespace suffixscope::test {

struct ConstructionCase {
    std::string name;
    std::string text;
    Array suffixArray;
};

/// Short texts on which suffix sorters are known to go wrong. The smallest come with their arrays
/// written out; the rest with the oracle's.
std::vector<ConstructionCase> constructionCases();

} // namespace suffixscope::test
