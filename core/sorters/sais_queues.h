#pragma once

#include "core/sorters/sais_carrying_suffix.h"

#include <utility>

namespace suffixscope::sais {

/// The memory of queues that are chains of aligned pages. A page's last slot leads to the next.
class QueuePages {
public:
    using Suffix = CarryingSuffix;

    /// The slots that are enough for this many suffixes at once, in this many queues.
    static std::size_t slotsFor(std::size_t suffixes, std::size_t queues, std::size_t pageSlots) {
        return (suffixes / (pageSlots - 1) + 2 * queues + 2) * pageSlots;
    }

    /// `pageSlots` is a power of two.
    QueuePages(Suffix* memory, std::size_t pageSlots)
        : slots_(pageSlots), unused_(pageOf(memory) + pageSlots) {}

    /// The head and tail of an empty queue.
    Suffix* take() {
        return free_ != nullptr ? std::exchange(free_, linkIn(free_))
                                : std::exchange(unused_, unused_ + slots_);
    }

    /// Takes the whole pages within this memory into use.
    void adopt(void* begin, void* end) {
        Suffix* const last = pageOf(static_cast<Suffix*>(end));
        for (Suffix* page = pageOf(static_cast<Suffix*>(begin)) + slots_; page < last;
             page += slots_)
            link(page, std::exchange(free_, page));
    }

    /// For withRoom(), whose caller keeps it in a register.
    std::uintptr_t linkOffset() const { return (slots_ - 1) * sizeof(Suffix); }

    /// A tail that has just moved on, or else the new page that it leads to.
    Suffix* withRoom(Suffix* tail, std::uintptr_t linkOffset) {
        if ((~reinterpret_cast<std::uintptr_t>(tail) & linkOffset) != 0) [[likely]]
            return tail;
        return link(tail, take());
    }

    /// The suffixes at the front of a queue that are in one page.
    std::span<Suffix> front(Suffix* head, Suffix* tail) const {
        return {head, pageOf(head) == pageOf(tail) ? tail : pageOf(head) + slots_ - 1};
    }

    /// A head that has just moved on, or else the next page, while its own is freed.
    Suffix* afterPop(Suffix* head) {
        Suffix* const page = pageOf(head);
        if (head != page + slots_ - 1)
            return head;
        link(page, std::exchange(free_, page));
        return linkIn(head);
    }

private:
    static Suffix* linkIn(const Suffix* slot) {
        return static_cast<Suffix*>(loadUnaligned<void*>(slot));
    }
    static Suffix* link(Suffix* slot, Suffix* page) {
        storeUnaligned<void*>(slot, page);
        return page;
    }

    Suffix* pageOf(Suffix* slot) const {
        const std::size_t offset =
            reinterpret_cast<std::uintptr_t>(slot) & (slots_ * sizeof(Suffix) - 1);
        return reinterpret_cast<Suffix*>(reinterpret_cast<Byte*>(slot) - offset);
    }

    std::size_t slots_;
    Suffix* unused_;
    Suffix* free_ = nullptr;
};

} // namespace suffixscope::sais
