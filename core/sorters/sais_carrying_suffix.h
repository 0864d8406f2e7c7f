#pragma once

#include "core/base/entries.h"
#include "core/sorters/sais_induce.h"

namespace suffixscope::sais {

/// A position of 31 bits, and above it what is known of the bytes before it. From the top, that is
/// up to four of them, nearest first, then a set bit and zeros. Or it is a count of the steps that
/// stay within a run, and the bits 10.
class [[gnu::packed, gnu::may_alias]] CarryingSuffix {
public:
    /// In a text of at least four bytes.
    static CarryingSuffix at(const Byte* text, std::uint32_t position) {
        std::uint64_t bytes = 0;
        if (position >= 4) [[likely]]
            bytes = loadUnaligned<std::uint32_t>(text + position - 4);
        else
            bytes = std::uint64_t{loadUnaligned<std::uint32_t>(text)} << 8 * (4 - position);
        return CarryingSuffix(bytes << 32 | kPositionEnd | position);
    }

    std::uint32_t position() const { return bits_ & (kPositionEnd - 1); }

    Byte before() const { return bits_ >> 56; }
    /// Whether its predecessor would not know the byte before it.
    bool isSpent() const { return (bits_ >> 31 & 0xFFFFFF) == 0; }
    CarryingSuffix predecessor() const {
        return CarryingSuffix(bits_ >> 31 << 39 | (position() - 1));
    }

    /// The same position with the steps counted, if eight bytes or more before it are its own.
    CarryingSuffix counted(const Byte* text) const {
        const std::uint32_t most = std::min(position() - 1, kLongestRun);
        const Byte* const own = text + position();
        const std::uint64_t same = *own * std::uint64_t{0x0101010101010101};
        std::uint32_t length = 0;
        while (length + 8 <= most && loadUnaligned<std::uint64_t>(own - length - 8) == same)
            length += 8;
        // One step fewer, so that each is known to have another of the run before it.
        return length == 0 ? at(text, position())
                           : CarryingSuffix((length - 1) * kOneStep | kInRun | position());
    }
    bool isInRun() const { return (bits_ & (kInRun | kPositionEnd)) == kInRun; }
    std::uint32_t stepsInRun() const { return bits_ / kOneStep; }
    /// With a step left. After the last it is spent.
    CarryingSuffix predecessorInRun() const {
        return CarryingSuffix(stepsInRun() > 1 ? bits_ - kOneStep - 1 : position() - 1);
    }

private:
    static constexpr std::uint32_t kLongestRun = 4096;
    static constexpr std::uint64_t kPositionEnd = kAfterS<std::uint32_t>;
    static constexpr std::uint64_t kInRun = 2 * kPositionEnd;
    static constexpr std::uint64_t kOneStep = 2 * kInRun;

    explicit CarryingSuffix(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_;
};

} // namespace suffixscope::sais
