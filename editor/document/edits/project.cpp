#include "editor/document/edits/project.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/script/links.h"

#include <algorithm>
#include <ranges>

namespace wend {

const std::string* holderIdOf(const model::Element* element) {
    if (const auto* location = dynamic_cast<const model::Location*>(element)) {
        return &location->parent;
    }
    const auto* entity = dynamic_cast<const model::Entity*>(element);
    return entity ? &entity->in : nullptr;
}

void Project::reset(model::Game game) {
    game_ = std::move(game);
    entries_.assign(1, {game_.header});
    byId_.clear();
    // With room to spare, a search seldom has to look at another id.
    byId_.reserve(2 * (game_.locations().size() + game_.entities().size()));
    earlierIds_.clear();
    byHolder_.clear();
    byName_.reset();
    spare_ = {};
    std::vector<model::Record> byKey{game_.header};
    for (const model::Collection collection : model::allCollections) {
        std::vector<RecordKey>& order = order_[static_cast<std::size_t>(collection)];
        order.clear();
        for (const model::Record& record : game_.records(collection)) {
            entries_.push_back({record, collection, order.size()});
            order.push_back(keyCount() - 1);
            reindex(order.back(), nullptr, record.get());
            byKey.push_back(record);
        }
    }
    mentions_.rebuild(std::move(byKey));
}

void Project::setSidecars(std::shared_ptr<const Sidecars> sidecars) {
    sidecars_ = std::move(sidecars);
    walkthroughs_ = std::make_shared<Walkthroughs>(sidecarsByName(*sidecars_, walkthroughKind));
}

const model::Element* Project::element(const Address& address) const {
    if (address.record < 0 || address.record >= keyCount()) {
        return nullptr;
    }
    return descend(record(address.record).get(), address.path);
}

bool Project::hasField(const Address& address, std::string_view key) const {
    const model::Element* found = element(address);
    return found && found->table().find(key);
}

std::optional<model::Collection> Project::collectionOf(RecordKey key) const {
    return key <= headerKey || key >= keyCount() ? std::nullopt : std::optional(entries_[key].collection);
}

std::size_t Project::indexOf(RecordKey key) const {
    const Entry& entry = entries_[key];
    const std::vector<RecordKey>& order = keys(entry.collection);
    if (entry.index >= order.size() || order[entry.index] != key) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            entries_[order[i]].index = i;
        }
    }
    return entry.index;
}

RecordKey Project::find(const std::string& id) const {
    // Of several with one id the first in the file counts, as it does in play.
    RecordKey first = noRecord;
    const auto rank = [this](RecordKey key) { return std::pair(entries_[key].collection, indexOf(key)); };
    for (auto [at, end] = byId_.equal_range(id); at != end; ++at) {
        if (first == noRecord || rank(at->second) < rank(first)) {
            first = at->second;
        }
    }
    return first;
}

RecordKey Project::find(const std::string& id, model::Collection collection) const {
    const RecordKey key = find(id);
    return collectionOf(key) == collection ? key : noRecord;
}

std::vector<RecordKey> Project::named(std::string_view name) const {
    if (!byName_) {
        byName_.emplace();
        for (const auto collection : {model::Collection::Locations, model::Collection::Entities}) {
            for (const RecordKey key : keys(collection)) {
                (*byName_)[script::nameKey(model::displayName(*record(key)))].push_back(key);
            }
        }
    }
    const auto found = byName_->find(script::nameKey(name));
    std::vector<RecordKey> all = found == byName_->end() ? std::vector<RecordKey>() : found->second;
    std::ranges::sort(all, {}, [this](RecordKey key) { return std::pair(entries_[key].collection, indexOf(key)); });
    return all;
}

std::vector<RecordKey> Project::heldBy(const std::string& id) const {
    std::vector<RecordKey> held;
    if (const auto found = byHolder_.find(id); found != byHolder_.end()) {
        held.assign(found->second.begin(), found->second.end());
    }
    // Entities first, since they belong to the place itself and its inner locations only follow.
    const auto rank = [this](RecordKey key) {
        return std::pair(entries_[key].collection != model::Collection::Entities, indexOf(key));
    };
    std::sort(held.begin(), held.end(), [&](RecordKey a, RecordKey b) { return rank(a) < rank(b); });
    return held;
}

bool Project::holdsAny(const std::string& id, const std::function<bool(RecordKey)>& matches) const {
    const auto found = byHolder_.find(id);
    return found != byHolder_.end() && std::any_of(found->second.begin(), found->second.end(), matches);
}

RecordKey Project::holderOf(RecordKey key) const {
    const std::string* id = holderIdOf(element(key));
    const RecordKey holder = id && !id->empty() ? find(*id) : noRecord;
    const bool fits =
        collectionOf(holder) == model::Collection::Locations ||
        (collectionOf(holder) == model::Collection::Entities && collectionOf(key) == model::Collection::Entities);
    return fits ? holder : noRecord;
}

RecordKey Project::locationOf(RecordKey key) const {
    // Bounded, since entities can be written as holding each other.
    for (std::size_t depth = 0; depth < limits::hierarchyDepth && get<model::Entity>(key); ++depth) {
        key = holderOf(key);
    }
    return get<model::Location>(key) ? key : noRecord;
}

bool Project::isWithin(RecordKey inner, RecordKey outer) const {
    for (std::size_t depth = 0; inner != noRecord && depth <= 2 * limits::hierarchyDepth;
         ++depth, inner = holderOf(inner)) {
        if (inner == outer) {
            return true;
        }
    }
    return false;
}

model::Lineage Project::lineage(const model::Element& element) const {
    return {element, [this](const std::string& id) { return get<model::Kind>(find(id)); }};
}

std::vector<Address> Project::inheritedActions(const model::Element& element) const {
    std::vector<Address> actions;
    for (const auto [kind, index] : lineage(element).inheritedActions()) {
        actions.push_back(Address(find(kind->id)).child("actions", index));
    }
    return actions;
}

std::vector<std::string> Project::valueNames(RecordKey key) const {
    std::vector<std::string> names;
    const auto add = [&](const std::string& name) {
        if (std::find(names.begin(), names.end(), name) == names.end()) {
            names.push_back(name);
        }
    };
    if (const auto* location = get<model::Location>(key)) {
        for (const Json::Member& value : location->values) {
            add(value.first);
        }
    } else if (const auto* thing = get<model::Thing>(key)) {
        std::vector<const model::Thing*> owners = lineage(*thing).kinds();
        owners.push_back(thing);
        for (const model::Thing* owner : owners | std::views::reverse) {
            for (const Json::Member& value : owner->values) {
                add(value.first);
            }
            if (owner->count) {
                add("count");
            }
        }
    }
    return names;
}

RecordKey Project::resolveRecord(model::Collection collection, std::string_view step, bool wantsLast) const {
    std::vector<RecordKey> namesakes;
    for (auto [at, end] = byId_.equal_range(std::string(step)); at != end; ++at) {
        if (collectionOf(at->second) == collection) {
            namesakes.push_back(at->second);
        }
    }
    if (!namesakes.empty()) {
        return wantsLast ? std::ranges::max(namesakes) : std::ranges::min(namesakes);
    }
    // A record with no usable id is named by its position.
    const std::vector<RecordKey>& order = keys(collection);
    const double position = parseNumber(step).value_or(-1);
    const bool isInRange = position >= 0 && position < static_cast<double>(order.size());
    return isInRange ? order[static_cast<std::size_t>(position)] : noRecord;
}

FieldAddress Project::resolve(const GamePlace& place) const {
    const std::vector<std::string_view> steps = place.steps();
    Address address(headerKey);
    std::size_t next = 0;
    if (const auto collection = wordIn<model::Collection>(model::collectionKeys, steps[0]);
        collection && steps.size() > 1) {
        // Where an id is taken twice, the later holder is the one to mend.
        address = resolveRecord(*collection, steps[1], steps.back() == "id");
        next = 2;
    }
    for (const model::Element* at = element(address); at && next < steps.size(); at = element(address)) {
        const model::Field* field = at->table().find(steps[next++]);
        if (!field || !field->children) {
            return {address, field ? field->key : ""};
        }
        std::size_t index = 0;
        if (field->type == model::FieldType::List) {
            const std::string_view step = next < steps.size() ? steps[next++] : "/";
            while (index < field->count(*at) && model::placeStep(field->child(*at, index), index) != step) {
                ++index;
            }
        }
        if (index == field->count(*at)) {
            return {address, field->key};
        }
        address = address.child(field->key, index);
    }
    return {address, {}};
}

RecordKey Project::newKey(model::Collection collection) {
    entries_.push_back({nullptr, collection});
    return keyCount() - 1;
}

void Project::reindex(RecordKey key, const model::Element* before, const model::Element* after) {
    if (byName_ && holderIdOf(before)) {
        std::erase((*byName_)[script::nameKey(model::displayName(*before))], key);
    }
    if (byName_ && holderIdOf(after)) {
        (*byName_)[script::nameKey(model::displayName(*after))].push_back(key);
    }
    if (before) {
        auto [at, end] = byId_.equal_range(before->id);
        byId_.erase(std::find_if(at, end, [key](const auto& entry) { return entry.second == key; }));
        for (const std::string& earlier : before->was) {
            earlierIds_.erase(earlierIds_.find(earlier));
        }
    }
    if (const std::string* holder = holderIdOf(before); holder && !holder->empty()) {
        byHolder_[*holder].erase(key);
    }
    if (after) {
        byId_.emplace(after->id, key);
        earlierIds_.insert(after->was.begin(), after->was.end());
    }
    if (const std::string* holder = holderIdOf(after); holder && !holder->empty()) {
        byHolder_[*holder].insert(key);
    }
}

void Project::put(RecordKey key, const model::Record& after, std::size_t index) {
    const model::Record before = record(key);
    mentions_.noteChange(key, before, after);
    if (key == headerKey) {
        entries_[key].record = game_.header = std::static_pointer_cast<const model::Header>(after);
        return;
    }
    std::vector<model::Record>& records = game_.records(entries_[key].collection);
    std::vector<RecordKey>& order = order_[static_cast<std::size_t>(entries_[key].collection)];
    const auto at = static_cast<std::ptrdiff_t>(index);
    if (before && after) {
        records[indexOf(key)] = after;
    } else if (after) {
        records.insert(records.begin() + at, after);
        order.insert(order.begin() + at, key);
        entries_[key].index = index;
    } else {
        records.erase(records.begin() + at);
        order.erase(order.begin() + at);
    }
    entries_[key].record = after;
    reindex(key, before.get(), after.get());
}

} // namespace wend
