#pragma once

// The last two scans for a text of bytes that is short enough for an entry to hold, above its
// position, the byte before it. That byte says whether the entry induces, and into which bucket, so
// the scans need no flags, visit no empty slot, and take no branch that depends on the text.

#include "core/base/claims.h"
#include "core/sorters/sais_induce.h"

#include <array>
#include <utility>

namespace suffixscope::sais {

class TaggedScans {
public:
    /// Each bucket, from starts[symbol] on, ends in seeds[symbol] tagged LMS positions.
    TaggedScans(Bytes text, std::uint32_t* order, std::span<const std::uint32_t> seeds,
                const std::uint32_t* starts, Pacer& pacer)
        : text_(text), order_(order), seeds_(seeds), starts_(starts), pacer_(pacer) {}

    void run() {
        const auto alphabet = static_cast<unsigned>(seeds_.size());
        std::copy_n(starts_, alphabet, cursors_.data());
        const auto last = static_cast<std::uint32_t>(text_.size() - 1);
        order_[cursors_[text_.back()]++] = last | (last > 0 ? text_[last - 1] << kTagShift : 0);
        for (unsigned symbol = 0; symbol < alphabet; ++symbol) {
            const std::uint32_t end = starts_[symbol + 1];
            scan<true>(starts_[symbol], cursors_[symbol], symbol);
            scan<true>(end - seeds_[symbol], end, symbol);
        }
        std::copy_n(starts_ + 1, alphabet, cursors_.data());
        for (unsigned symbol = alphabet; symbol-- > 0;) {
            scan<false>(starts_[symbol + 1], cursors_[symbol], symbol + 1);
            scan<false>(cursors_[symbol], starts_[symbol], symbol);
        }
    }

private:
    static constexpr std::size_t kBatch = 2048;
    static constexpr std::size_t kAhead = 64;

    /// Going up, the entries with a tag of at least `bound` induce; going down, the others. `end`
    /// may move on meanwhile.
    template <bool up>
    void scan(std::uint32_t row, const std::uint32_t& end, unsigned bound) {
        while (row != end) {
            const std::size_t rows = std::min<std::size_t>(kBatch, up ? end - row : row - end);
            const std::uint32_t* const entries = order_ + row;
            std::size_t count = 0;
            claimThenUse(
                rows, [entries](std::size_t i) { return up ? entries[i] : *(entries - 1 - i); },
                [&](std::size_t, std::uint32_t entry) {
                    found_[count] = entry;
                    count += (entry >> kTagShift >= bound) == up;
                });
            place<up>(count);
            row = up ? row + rows : row - rows;
            if ((unreported_ += rows) >= Pacer::kPiece)
                pacer_.step(std::exchange(unreported_, 0));
        }
    }

    template <bool up>
    void place(std::size_t count) {
        const Byte* const text = text_.data();
        std::uint32_t* const order = order_;
        const auto fetch = [&](std::size_t i) {
            __builtin_prefetch(text + (found_[i] & kBelowTag), 0, 2);
        };
        for (std::size_t i = 0; i < std::min(count, kAhead); ++i)
            fetch(i);
        std::uint32_t unused = 0;
        const auto claim = [&](std::size_t i) {
            if ((found_[i] & kBelowTag) == 0) [[unlikely]]
                return &unused;
            std::uint32_t& cursor = cursors_[found_[i] >> kTagShift];
            return order + (up ? cursor++ : --cursor);
        };
        claimThenUse(count, claim, [&](std::size_t i, std::uint32_t* slot) {
            fetch(i + kAhead);
            const std::uint32_t position = found_[i] & kBelowTag;
            std::uint32_t entry = 0;
            if (position > 1) [[likely]]
                entry = (position - 1) | text[position - 2] << kTagShift;
            *slot = entry;
            __builtin_prefetch(slot + (up ? 32 : -32), 1);
        });
    }

    Bytes text_;
    std::uint32_t* order_;
    std::span<const std::uint32_t> seeds_;
    const std::uint32_t* starts_;
    Pacer& pacer_;
    std::array<std::uint32_t, kByteValues> cursors_{};
    std::array<std::uint32_t, kBatch + kAhead> found_{};
    std::size_t unreported_ = 0;
};

} // namespace suffixscope::sais
