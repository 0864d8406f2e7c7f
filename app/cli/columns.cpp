#include "app/cli/columns.h"

#include <fmt/format.h>

namespace suffixscope::cli {

Columns::Columns(Line headings) : headings_(headings), widths_(headings.size()) {
    for (std::string& heading : headings)
        heading.erase(0, heading.starts_with('>') ? 1 : 0);
    add(std::move(headings));
}

void Columns::add(Line cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        // fmt pads by columns of the terminal, so the padding that it adds tells the width.
        const std::size_t room = 2 * cells[i].size();
        const std::size_t padding = fmt::formatted_size("{:<{}}", cells[i], room) - cells[i].size();
        widths_[i] = std::max(widths_[i], room - padding);
    }
    lines_.push_back(std::move(cells));
}

void Columns::flush() {
    for (const Line& cells : lines_) {
        std::string text;
        for (std::size_t i = 0; i + 1 < cells.size(); ++i)
            if (headings_[i].starts_with('>'))
                text += fmt::format("{:>{}}  ", cells[i], widths_[i]);
            else if (!headings_[i].empty())
                text += fmt::format("{:<{}}  ", cells[i], widths_[i]);
        fmt::print("{}{}\n", text, cells.back());
    }
    lines_.clear();
}

} // namespace suffixscope::cli
