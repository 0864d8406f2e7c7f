#pragma once

#include <string>
#include <vector>

namespace suffixscope::cli {

/// Prints lines of cells under each other. A heading that starts with '>' aligns its column to the
/// right, and an empty one leaves its column out. Widths only grow, so a long table can be printed
/// in pieces.
class Columns {
public:
    using Line = std::vector<std::string>;

    explicit Columns(Line headings);

    /// The cells must be escaped already.
    void add(Line cells);
    void flush();

private:
    Line headings_;
    std::vector<std::size_t> widths_;
    std::vector<Line> lines_;
};

} // namespace suffixscope::cli
