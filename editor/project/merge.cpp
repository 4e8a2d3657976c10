#include "editor/project/merge.h"

#include "runtime/format/project_format.h"

#include <algorithm>
#include <list>
#include <optional>
#include <unordered_map>

namespace wend {
namespace {

const Json& orNull(const Json* value) {
    static const Json nothing;
    return value ? *value : nothing;
}

/// A list or an object as members by name. Absent, it has none.
class Named {
public:
    /// Nothing for what must be merged as one value, such as a text or a list of effects.
    static std::optional<Named> of(const Json& json, bool isSetOfWords) {
        Named named;
        if (const Json::Object* members = json.object()) {
            for (const auto& [key, value] : *members) {
                if (key != conflictKey) {
                    named.add(key, value);
                }
            }
        } else if (const Json::Array* items = json.array()) {
            for (const Json& item : *items) {
                const std::string* name = isSetOfWords ? item.string() : orNull(item.find("id")).string();
                // An effect may have an id, but what it does depends on those before it.
                const bool isEffect = item.find("do") != nullptr;
                if (!name || isEffect || !named.add(*name, item)) {
                    return std::nullopt;
                }
            }
        } else if (!json.isNull()) {
            return std::nullopt;
        }
        return named;
    }

    bool has(std::string_view name) const { return members_.contains(name); }
    const Json& operator[](std::string_view name) const { return orNull(has(name) ? members_.at(name) : nullptr); }
    bool isOrderedLike(const Named& other) const { return namesAlsoIn(other) == other.namesAlsoIn(*this); }

    std::vector<std::string_view> namesAlsoIn(const Named& other) const {
        std::vector<std::string_view> common;
        std::copy_if(names.begin(), names.end(), std::back_inserter(common),
                     [&](std::string_view name) { return other.has(name); });
        return common;
    }

    std::vector<std::string_view> names;

private:
    bool add(std::string_view name, const Json& value) {
        names.push_back(name);
        return members_.emplace(name, &value).second;
    }

    std::unordered_map<std::string_view, const Json*> members_;
};

/// The order of the side that changed it, with each addition of the other after what it followed there.
std::list<std::string_view> mergedOrder(const Named& base, const Named& ours, const Named& theirs) {
    const bool weReordered = !ours.isOrderedLike(base);
    const Named& leading = weReordered ? ours : theirs;
    const Named& following = weReordered ? theirs : ours;
    std::list<std::string_view> order(leading.names.begin(), leading.names.end());
    std::unordered_map<std::string_view, std::list<std::string_view>::iterator> positions;
    for (auto at = order.begin(); at != order.end(); ++at) {
        positions.emplace(*at, at);
    }
    auto next = order.begin();
    for (const std::string_view name : following.names) {
        next = std::next(positions.contains(name) ? positions.at(name) : order.insert(next, name));
    }
    return order;
}

/// A value's place in the game, and its path from the nearest element with an id, whose notes take its conflicts.
struct MergeSite {
    std::string place;
    std::string path;
    ConflictNotes& notes;

    MergeSite member(std::string_view key) const {
        const auto below = [key](const std::string& outer) {
            return outer + (outer.empty() ? "" : "/") + std::string(key);
        };
        return {below(place), below(path), notes};
    }

    bool isSetOfWords() const {
        return path == "tags" || path == "protagonist/tags" || path == "was" || path == "spelling" ||
               path == "features";
    }

    /// Other records move about in the file as they are edited, so their order is nothing to stop for.
    bool hasSignificantOrder() const { return !isSetOfWords() && (place != path || place == "rules"); }
};

class Merger {
public:
    /// Null for an element that is deleted.
    Json mergeElement(const Json& base, const Json& ours, const Json& theirs, const std::string& place) {
        if (ours == theirs || base == theirs) {
            return ours;
        }
        if (base == ours) {
            return theirs;
        }
        ConflictNotes notes;
        Json merged;
        if (ours.isNull() || theirs.isNull()) {
            merged = ours.isNull() ? theirs : ours;
            notes = conflictNotesOf(merged);
            conflicts.push_back(place);
            addConflictNote(notes, "deleted", "One side deleted this, and the other changed it.");
        } else if (base.find(conflictKey)) {
            notes = mergeConflictNotes(base, ours, theirs);
            merged = mergeValue(withDisputedFieldsUnknown(base, ours, theirs), ours, theirs, {place, {}, notes});
        } else {
            notes = mergeConflictNotes(base, ours, theirs);
            merged = mergeValue(base, ours, theirs, {place, {}, notes});
        }
        if (Json::Object* members = merged.object()) {
            std::erase_if(*members, [](const Json::Member& member) { return member.first == conflictKey; });
            if (!notes.empty()) {
                members->emplace_back(conflictKey, std::move(notes));
            }
        }
        return merged;
    }

    std::vector<std::string> conflicts;

private:
    Json mergeValue(const Json& base, const Json& ours, const Json& theirs, const MergeSite& site) {
        if (ours == theirs || base == theirs) {
            return ours;
        }
        if (base == ours) {
            return theirs;
        }
        const auto inBase = Named::of(base, site.isSetOfWords());
        const auto inOurs = Named::of(ours, site.isSetOfWords());
        const auto inTheirs = Named::of(theirs, site.isSetOfWords());
        const bool hasObject = ours.object() || theirs.object();
        const bool hasList = ours.array() || theirs.array();
        if (inBase && inOurs && inTheirs && hasObject != hasList) {
            return hasObject ? mergeMembers(*inBase, *inOurs, *inTheirs, site)
                             : mergeItems(*inBase, *inOurs, *inTheirs, site);
        }
        // Two people moving one card is no reason to stop.
        if (site.path != "position") {
            conflicts.push_back(site.place);
            addConflictNote(site.notes, site.path, theirs.isNull() ? Json(nothingNote) : theirs);
        }
        return ours;
    }

    Json mergeMembers(const Named& base, const Named& ours, const Named& theirs, const MergeSite& site) {
        Json::Object members;
        for (const std::string_view name : mergedOrder(base, ours, theirs)) {
            if (Json value = mergeValue(base[name], ours[name], theirs[name], site.member(name)); !value.isNull()) {
                members.emplace_back(name, std::move(value));
            }
        }
        return members;
    }

    Json mergeItems(const Named& base, const Named& ours, const Named& theirs, const MergeSite& site) {
        const bool bothReordered = !ours.isOrderedLike(base) && !theirs.isOrderedLike(base);
        if (site.hasSignificantOrder() && bothReordered && !ours.isOrderedLike(theirs)) {
            conflicts.push_back(site.place);
            addConflictNote(site.notes, site.path + " (order)", Json::Array(theirs.names.begin(), theirs.names.end()));
        }
        Json::Array items;
        for (const std::string_view name : mergedOrder(base, ours, theirs)) {
            if (Json item = mergeElement(base[name], ours[name], theirs[name], site.member(name).place);
                !item.isNull()) {
                items.push_back(std::move(item));
            }
        }
        return items;
    }
};

} // namespace

Merge mergeGames(const model::Game& base, const model::Game& ours, const model::Game& theirs) {
    const auto jsonOf = [](const model::Game& game) { return parseJson(format::writeProject(game)); };
    Merger merger;
    const Json merged = merger.mergeElement(jsonOf(base), jsonOf(ours), jsonOf(theirs), {});
    return {format::readProject(compactJson(merged)), std::move(merger.conflicts)};
}

} // namespace wend
