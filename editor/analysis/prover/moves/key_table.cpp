#include "editor/analysis/prover/moves/key_table.h"

#include <cstring>
#include <utility>

namespace wend::prover {

std::string_view KeyTable::operator[](std::uint32_t number) const {
    std::uint32_t length = 0;
    std::memcpy(&length, keys_[number], sizeof length);
    return {keys_[number] + sizeof length, length};
}

std::size_t KeyTable::slotFor(std::string_view key, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].number != absent && (slots_[at].hash != hash || (*this)[slots_[at].number] != key)) {
        at = (at + 1) & mask;
    }
    return at;
}

std::uint32_t KeyTable::add(std::string_view key, std::uint32_t hash) {
    Slot& slot = slots_[slotFor(key, hash)];
    if (slot.number != absent) {
        return slot.number;
    }
    slot = {hash, size()};
    const auto length = static_cast<std::uint32_t>(key.size());
    char* kept = text_.allocate(sizeof length + length);
    std::memcpy(kept, &length, sizeof length);
    key.copy(kept + sizeof length, length);
    keys_.push_back(kept);
    if (keys_.size() * 4 > slots_.size() * 3) {
        for (const Slot old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
            std::size_t at = old.hash & (slots_.size() - 1);
            while (old.number != absent && slots_[at].number != absent) {
                at = (at + 1) & (slots_.size() - 1);
            }
            slots_[at] = old.number == absent ? slots_[at] : old;
        }
    }
    return size() - 1;
}

} // namespace wend::prover
