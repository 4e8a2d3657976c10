#include "player/web/engine/browser_storage.h"

#include "runtime/base/input_error.h"
#include "runtime/base/json.h"

#include <algorithm>
#include <utility>

namespace wend {

using controller::Slot;

BrowserStorage::BrowserStorage(Host& host, const model::Header& game)
    : host_(host), gameKey_(controller::storageKey(game)) {}

std::string BrowserStorage::saveKey(const Slot& slot) const {
    switch (slot.kind) {
    case Slot::Kind::Autosave: return gameKey_ + "/autosave";
    case Slot::Kind::Previous: return gameKey_ + "/previous";
    case Slot::Kind::Trophies: return gameKey_ + "/trophies";
    case Slot::Kind::Named: break;
    }
    return gameKey_ + "/save/" + slot.name;
}

std::string BrowserStorage::timeKey(const std::string& name) const {
    return gameKey_ + "/time/" + name;
}

bool BrowserStorage::contains(const Slot& slot) const {
    return host_.getItem(saveKey(slot)).has_value();
}

std::string BrowserStorage::read(const Slot& slot) const {
    std::optional<std::string> save = host_.getItem(saveKey(slot));
    if (!save) {
        throw InputError("");
    }
    return std::move(*save);
}

void BrowserStorage::write(const Slot& slot, const std::string& save) {
    if (!host_.setItem(saveKey(slot), save)) {
        throw InputError("");
    }
    if (slot.kind == Slot::Kind::Named) {
        host_.setItem(timeKey(slot.name), std::to_string(static_cast<std::int64_t>(host_.now())));
    }
}

void BrowserStorage::remove(const Slot& slot) {
    if (!host_.removeItem(saveKey(slot))) {
        throw InputError("");
    }
    if (slot.kind == Slot::Kind::Named) {
        host_.removeItem(timeKey(slot.name));
    }
}

std::vector<controller::NamedSave> BrowserStorage::namedSaves() const {
    // The latest that JavaScript's Date can hold.
    constexpr double latestTime = 8.64e15;
    std::vector<controller::NamedSave> found;
    for (const std::string& name : host_.keysUnder(saveKey(Slot::named("")))) {
        const double time = parseNumber(host_.getItem(timeKey(name)).value_or("")).value_or(0);
        found.push_back({name, static_cast<std::int64_t>(std::clamp(time, 0.0, latestTime))});
    }
    return found;
}

} // namespace wend
