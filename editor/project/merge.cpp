#include "editor/project/merge.h"

#include "runtime/format/project_format.h"

#include <algorithm>
#include <list>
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
    /// Nothing for a list that has no names to go by, such as one of effects.
    static std::optional<Named> of(const Json& json, bool isSetOfWords) {
        Named named;
        for (std::size_t i = 0; json.object() && i < json.object()->size(); ++i) {
            named.add((*json.object())[i].first, (*json.object())[i].second);
        }
        for (std::size_t i = 0; json.array() && i < json.array()->size(); ++i) {
            const Json& item = (*json.array())[i];
            const std::string* name = isSetOfWords ? item.string() : orNull(item.find("id")).string();
            if (!name || !named.add(*name, item)) {
                return std::nullopt;
            }
        }
        return json.isNull() || json.object() || json.array() ? std::optional(std::move(named)) : std::nullopt;
    }

    bool has(std::string_view name) const { return members_.contains(name); }
    const Json& operator[](std::string_view name) const { return orNull(has(name) ? members_.at(name) : nullptr); }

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
    const bool weReordered = ours.namesAlsoIn(base) != base.namesAlsoIn(ours);
    const Named& leading = weReordered ? ours : theirs;
    std::list<std::string_view> order(leading.names.begin(), leading.names.end());
    std::unordered_map<std::string_view, std::list<std::string_view>::iterator> positions;
    for (auto at = order.begin(); at != order.end(); ++at) {
        positions.emplace(*at, at);
    }
    auto next = order.begin();
    for (const std::string_view name : (weReordered ? theirs : ours).names) {
        next = std::next(positions.contains(name) ? positions.at(name) : order.insert(next, name));
    }
    return order;
}

class Merger {
public:
    /// `lost` gathers what theirs had, by its path from the nearest element with an id.
    Json merge(const Json& base, const Json& ours, const Json& theirs, const std::string& place,
               const std::string& path, Json::Object& lost) {
        if (ours == theirs || base == theirs) {
            return ours;
        }
        if (base == ours) {
            return theirs;
        }
        const std::string key = place.substr(place.rfind('/') + 1);
        const bool isSet = key == "tags" || key == "was" || key == "spelling" || key == "features";
        const auto b = Named::of(base, isSet);
        const auto o = Named::of(ours, isSet);
        const auto t = Named::of(theirs, isSet);
        if (!b || !o || !t || (ours.object() && theirs.array()) || (ours.array() && theirs.object())) {
            // Two people moving one card is no reason to stop.
            if (key != "position") {
                conflicts.push_back(place);
                lost.emplace_back(path, theirs.isNull() ? Json("(nothing)") : theirs);
            }
            return ours;
        }
        if (ours.object() || theirs.object()) {
            return mergeMembers(*b, *o, *t, place, path, lost);
        }
        Json::Array items;
        for (const std::string_view name : mergedOrder(*b, *o, *t)) {
            if (Json item = mergeElement((*b)[name], (*o)[name], (*t)[name], place + '/' + std::string(name));
                !item.isNull()) {
                items.push_back(std::move(item));
            }
        }
        return items;
    }

    Json mergeElement(const Json& base, const Json& ours, const Json& theirs, const std::string& place) {
        Json::Object lost;
        Json merged;
        if (ours.isNull() != theirs.isNull() && !base.isNull() && base != ours && base != theirs) {
            conflicts.push_back(place);
            lost.emplace_back("deleted", "One side deleted this, and the other changed it.");
            merged = ours.isNull() ? theirs : ours;
        } else {
            merged = merge(base, ours, theirs, place, {}, lost);
        }
        if (!lost.empty() && merged.object()) {
            merged.object()->emplace_back(conflictKey, std::move(lost));
        }
        return merged;
    }

    std::vector<std::string> conflicts;

private:
    Json mergeMembers(const Named& base, const Named& ours, const Named& theirs, const std::string& place,
                      const std::string& path, Json::Object& lost) {
        Json::Object members;
        for (const std::string_view name : mergedOrder(base, ours, theirs)) {
            const auto below = [name](const std::string& outer) {
                return outer + (outer.empty() ? "" : "/") + std::string(name);
            };
            if (Json value = merge(base[name], ours[name], theirs[name], below(place), below(path), lost);
                !value.isNull()) {
                members.emplace_back(name, std::move(value));
            }
        }
        return members;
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
