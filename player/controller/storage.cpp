#include "player/controller/storage.h"

#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"

#include <algorithm>

namespace wend::controller {
namespace {

std::uint64_t fnv1a(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

} // namespace

bool MemoryStorage::contains(const Slot& slot) const {
    return saves_.contains({slot.kind, slot.name});
}

std::string MemoryStorage::read(const Slot& slot) const {
    if (!contains(slot)) {
        throw InputError("");
    }
    return saves_.at({slot.kind, slot.name});
}

void MemoryStorage::write(const Slot& slot, const std::string& save) {
    saves_[{slot.kind, slot.name}] = save;
}

void MemoryStorage::remove(const Slot& slot) {
    saves_.erase({slot.kind, slot.name});
}

std::vector<NamedSave> MemoryStorage::namedSaves() const {
    std::vector<NamedSave> found;
    for (const auto& [key, save] : saves_) {
        const auto& [kind, name] = key;
        if (kind == Slot::Kind::Named) {
            found.push_back({name});
        }
    }
    return found;
}

std::string storageKey(const model::Header& game) {
    // An IFID is the same in either case, and a title is not.
    std::string ifid = game.ifid;
    std::transform(ifid.begin(), ifid.end(), ifid.begin(), asciiLower);
    return std::to_string(fnv1a(ifid.empty() ? game.title : ifid));
}

} // namespace wend::controller
