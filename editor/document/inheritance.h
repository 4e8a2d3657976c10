#pragma once

#include "editor/document/project.h"

/// What an entity takes from its kinds.
namespace wend {

/// An entity's field as play will see it, and whether that came from a kind or a default.
struct EffectiveValue {
    Json value;
    bool isOwn = true;
};
EffectiveValue effectiveValue(const Project& project, const model::Element& element, const model::Field& field);
/// The kinds that an entity or a kind inherits from, nearest first.
std::vector<const model::Thing*> kindsOf(const Project& project, const model::Element& element);
/// Whether it sets a field that one of its kinds sets too.
bool overridesKind(const Project& project, const model::Element& element, const model::Field& field);
/// The values or bonuses that its kinds give it, and the actions of theirs that it does not replace.
Json::Object inheritedMembers(const Project& project, const model::Element& element, const model::Field& field);
/// Those and its own, which win. An inherited one keeps its place when it is overridden.
Json::Object effectiveMembers(const Project& project, const model::Element& element, const model::Field& field);
std::vector<Address> inheritedActions(const Project& project, const model::Element& element);
/// What can follow its id and a dot.
std::vector<std::string> valueNames(const Project& project, RecordKey key);

} // namespace wend
