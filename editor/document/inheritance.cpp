#include "editor/document/inheritance.h"

#include "runtime/base/limits.h"

namespace wend {

std::vector<const model::Thing*> kindsOf(const Project& project, const model::Element& element) {
    std::vector<const model::Thing*> kinds;
    const auto* thing = dynamic_cast<const model::Thing*>(&element);
    while (thing && !thing->kind.empty() && kinds.size() < limits::hierarchyDepth) {
        thing = project.get<model::Kind>(project.find(thing->kind));
        if (thing) {
            kinds.push_back(thing);
        }
    }
    return kinds;
}

std::vector<std::string> valueNames(const Project& project, RecordKey key) {
    std::vector<std::string> names;
    const auto add = [&](const Json::Object& values) {
        for (const Json::Member& value : values) {
            if (std::find(names.begin(), names.end(), value.first) == names.end()) {
                names.push_back(value.first);
            }
        }
    };
    if (const auto* location = project.get<model::Location>(key)) {
        add(location->values);
    } else if (const auto* thing = project.get<model::Thing>(key)) {
        std::vector<const model::Thing*> lineage = kindsOf(project, *thing);
        lineage.insert(lineage.begin(), thing);
        for (const model::Thing* each : lineage) {
            add(each->values);
            add(each->count ? Json::Object{{"count", 0}} : Json::Object());
        }
    }
    return names;
}

bool overridesKind(const Project& project, const model::Element& element, const model::Field& field) {
    if (!field.is(model::trait::inherited) || field.children || field.get(element).isNull()) {
        return false;
    }
    const std::vector<const model::Thing*> kinds = kindsOf(project, element);
    return std::any_of(kinds.begin(), kinds.end(),
                       [&](const model::Thing* kind) { return !field.get(*kind).isNull(); });
}

Json::Object inheritedMembers(const Project& project, const model::Element& element, const model::Field& field) {
    Json::Object members;
    for (const model::Thing* kind : kindsOf(project, element)) {
        const Json own = field.get(*kind);
        for (const Json::Member& member : own.object() ? *own.object() : Json::Object()) {
            if (!findMember(members, member.first)) {
                members.push_back(member);
            }
        }
    }
    return members;
}

Json::Object effectiveMembers(const Project& project, const model::Element& element, const model::Field& field) {
    Json::Object members = inheritedMembers(project, element, field);
    const Json own = field.get(element);
    for (const Json::Member& member : own.object() ? *own.object() : Json::Object()) {
        const auto same = std::find_if(members.begin(), members.end(),
                                       [&](const Json::Member& other) { return other.first == member.first; });
        (same == members.end() ? members.emplace_back() : *same) = member;
    }
    return members;
}

std::vector<Address> inheritedActions(const Project& project, const model::Element& element) {
    std::vector<Address> actions;
    std::unordered_set<std::string_view> replaced;
    if (const auto* thing = dynamic_cast<const model::Thing*>(&element)) {
        for (const model::Action& action : thing->actions) {
            replaced.insert(action.id);
        }
    }
    for (const model::Thing* kind : kindsOf(project, element)) {
        for (std::size_t i = 0; i < kind->actions.size(); ++i) {
            if (replaced.insert(kind->actions[i].id).second) {
                actions.push_back(Address(project.find(kind->id)).child("actions", i));
            }
        }
    }
    return actions;
}

EffectiveValue effectiveValue(const Project& project, const model::Element& element, const model::Field& field) {
    Json own = field.get(element);
    if (!own.isNull() || !field.is(model::trait::inherited)) {
        return {std::move(own), true};
    }
    for (const model::Thing* kind : kindsOf(project, element)) {
        if (Json inherited = field.get(*kind); !inherited.isNull()) {
            return {std::move(inherited), false};
        }
    }
    return {field.get(model::entityDefaults()), false};
}

} // namespace wend
