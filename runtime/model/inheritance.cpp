#include "runtime/model/inheritance.h"

#include "runtime/base/limits.h"
#include "runtime/model/game.h"

namespace wend::model {
namespace {

std::optional<Json> valueIfSet(const Element& element, const Field& field) {
    Json value = field.get(element);
    return value.isNull() ? std::nullopt : std::optional(std::move(value));
}

void inheritMembers(Json::Object& members, const Json& own) {
    if (!own.object()) {
        return;
    }
    for (const Json::Member& member : *own.object()) {
        inheritByName(members, members.size(), member,
                      [](const Json::Member& each) { return std::string_view(each.first); });
    }
}

} // namespace

Lineage::Lineage(const Element& element, const FindKind& findKind) : element_(element) {
    const auto* heir = dynamic_cast<const Thing*>(&element);
    while (heir && !heir->kind.empty() && kinds_.size() < limits::hierarchyDepth) {
        heir = findKind(heir->kind);
        if (!heir || heir == &element || inheritsFrom(heir)) {
            break;
        }
        kinds_.insert(kinds_.begin(), heir);
    }
}

bool Lineage::inheritsFrom(const Element* kind) const {
    return std::find(kinds_.begin(), kinds_.end(), kind) != kinds_.end();
}

std::optional<Json> Lineage::inheritedValue(const Field& field) const {
    std::optional<Json> value;
    for (const Thing* kind : kinds_) {
        inherit(value, valueIfSet(*kind, field));
    }
    return value;
}

EffectiveValue Lineage::value(const Field& field) const {
    Json own = field.get(element_);
    if (!own.isNull() || !field.is(trait::inherited)) {
        return {std::move(own), true};
    }
    return {inheritedValue(field).value_or(field.get(entityDefaults())), false};
}

bool Lineage::overrides(const Field& field) const {
    return field.is(trait::inherited) && !field.children && valueIfSet(element_, field) && inheritedValue(field);
}

Json::Object Lineage::inheritedMembers(const Field& field) const {
    Json::Object members;
    for (const Thing* kind : kinds_) {
        inheritMembers(members, field.get(*kind));
    }
    return members;
}

Json::Object Lineage::members(const Field& field) const {
    Json::Object members = inheritedMembers(field);
    inheritMembers(members, field.get(element_));
    return members;
}

std::vector<Lineage::InheritedAction> Lineage::inheritedActions() const {
    if (kinds_.empty()) {
        return {};
    }
    std::vector<InheritedAction> actions;
    const auto addActionsOf = [&](const Thing& thing) {
        const std::size_t inheritedCount = actions.size();
        for (std::size_t i = 0; i < thing.actions.size(); ++i) {
            inheritByName(actions, inheritedCount, InheritedAction{&thing, i}, [](const InheritedAction& each) {
                return std::string_view(each.kind->actions[each.index].id);
            });
        }
    };
    for (const Thing* kind : kinds_) {
        addActionsOf(*kind);
    }
    addActionsOf(static_cast<const Thing&>(element_));
    std::erase_if(actions, [this](const InheritedAction& action) { return action.kind == &element_; });
    return actions;
}

} // namespace wend::model
