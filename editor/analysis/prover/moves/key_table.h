#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace wend::prover {

/// Stores runs of items that never move, and grows without copying.
template <class Item>
class Arena {
public:
    Item* allocate(std::size_t count) {
        if (count > room_) {
            room_ = std::max(count, std::clamp<std::size_t>(items_, 256, 1U << 18U));
            next_ = blocks_.emplace_back(room_).data();
            items_ += room_;
        }
        room_ -= count;
        next_ += count;
        return next_ - count;
    }
    std::size_t bytes() const { return items_ * sizeof(Item); }

private:
    std::vector<std::vector<Item>> blocks_;
    Item* next_ = nullptr;
    std::size_t room_ = 0;
    std::size_t items_ = 0;
};

/// Numbers strings of bytes in the order that they are first added. Threads may read it while nobody adds to it.
class KeyTable {
public:
    static constexpr std::uint32_t absent = ~0U;

    static std::uint32_t hashOf(std::string_view key) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
    }
    std::uint32_t find(std::string_view key, std::uint32_t hash) const { return slots_[slotFor(key, hash)].number; }
    /// Gives its number, which is the old size if it is new.
    std::uint32_t add(std::string_view key, std::uint32_t hash);
    std::uint32_t add(std::string_view key) { return add(key, hashOf(key)); }

    std::string_view operator[](std::uint32_t number) const;
    std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }
    /// With room for the next doubling of the slots.
    std::size_t bytes() const {
        return text_.bytes() + keys_.size() * sizeof(char*) + slots_.size() * sizeof(Slot) * 3;
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = absent;
    };

    std::size_t slotFor(std::string_view key, std::uint32_t hash) const;

    Arena<char> text_;
    /// Each points at a length, which the bytes follow.
    std::deque<const char*> keys_;
    std::vector<Slot> slots_ = std::vector<Slot>(64);
};

} // namespace wend::prover
