#include "ui/learn/folding.h"

#include <algorithm>
#include <numeric>

namespace suffixscope::ui {
namespace {

std::vector<std::size_t> anchorsOf(const trace::Step& step, std::size_t table, std::size_t most) {
    std::vector<std::size_t> anchors;
    for (const trace::Mark& mark : step.marks)
        if (mark.tint.boxesNext && mark.cell.table == table)
            anchors.push_back(mark.cell.index);
    for (const trace::Access access :
         {trace::Access::Written, trace::Access::Read, trace::Access::None})
        for (const trace::Mark& mark : step.marks)
            if (mark.access == access && mark.cell.table == table && anchors.size() < most &&
                !std::ranges::contains(anchors, mark.cell.index))
                anchors.push_back(mark.cell.index);
    return anchors.empty() ? std::vector<std::size_t>{0} : anchors;
}

std::vector<Slot> slotsShowing(const std::vector<bool>& shown) {
    std::vector<Slot> places;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        if (!shown[index] && index > 0 && !shown[index - 1])
            ++places.back().count;
        else
            places.push_back({index});
    }
    return places;
}

} // namespace

std::vector<Slot> foldTable(const trace::Step& step, std::size_t table, std::size_t length,
                            std::size_t capacity) {
    std::vector<bool> shown(length, length <= capacity);
    if (length <= capacity)
        return slotsShowing(shown);

    // Measured from the middle of an anchor's block, so that the view moves only now and then.
    constexpr std::size_t kBlock = 4;
    std::vector<double> distances(length, length);
    for (const std::size_t anchor :
         anchorsOf(step, table, std::clamp<std::size_t>(capacity / 5, 2, 4))) {
        const double middle = capacity > 3 * kBlock ? anchor - anchor % kBlock + 1.5 : anchor;
        for (std::size_t index = 0; index < length; ++index)
            distances[index] =
                std::min(distances[index], index == anchor ? -1 : std::abs(index - middle));
    }
    std::vector<std::size_t> nearest(length);
    std::ranges::iota(nearest, 0);
    std::ranges::stable_sort(nearest, {}, [&](std::size_t index) { return distances[index]; });
    std::vector<Slot> fitting = slotsShowing(shown);
    for (const std::size_t index : nearest) {
        shown[index] = true;
        std::vector<Slot> more = slotsShowing(shown);
        if (more.size() > capacity)
            break;
        fitting = std::move(more);
    }
    return fitting;
}

} // namespace suffixscope::ui
