#include "runtime/program/program.h"

#include <algorithm>

namespace wend {

Index compiled::Thing::stored(Index valueName) const {
    for (const OwnValue& value : values) {
        if (value.name == valueName) {
            return value.stored;
        }
    }
    return none;
}

bool Program::hasErrors() const {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::Error; });
}

const compiled::Thing& Program::thing(ThingId thing) const {
    if (isLocation(thing)) {
        return location(thing);
    }
    return isEntity(thing) ? entity(thing) : protagonistThing;
}

std::string_view Program::idOf(ThingId thing) const {
    if (thing == none || thing == protagonist()) {
        return thing == none ? "nowhere" : "inventory";
    }
    return this->thing(thing).id;
}

bool Program::isOfKind(ThingId entityId, Index kind) const {
    Index at = entity(entityId).kind;
    while (at != none && at != kind) {
        at = kinds[at].kind;
    }
    return at != none;
}

bool Program::isWithin(ThingId place, ThingId region) const {
    while (place != none && place != region) {
        place = location(place).parent;
    }
    return place != none;
}

const compiled::Symbol* Program::findSymbol(std::string_view id) const {
    const auto found = symbols.find(id);
    return found == symbols.end() ? nullptr : &found->second;
}

Index Program::find(model::Collection collection, std::string_view id) const {
    const compiled::Symbol* symbol = findSymbol(id);
    return symbol && symbol->collection == collection ? symbol->index : none;
}

ThingId Program::findThing(std::string_view id) const {
    const compiled::Symbol* symbol = findSymbol(id);
    if (symbol && symbol->collection == model::Collection::Entities) {
        return firstEntity() + symbol->index;
    }
    return symbol && symbol->collection == model::Collection::Locations ? symbol->index : none;
}

Index Program::findDerived(const std::string& id) const {
    auto found = derivedVariables.find(id);
    if (found == derivedVariables.end()) {
        const auto successor = renamed.find("variables/" + id);
        found = successor == renamed.end() ? found : derivedVariables.find(successor->second);
    }
    return found == derivedVariables.end() ? none : found->second;
}

Index Program::findValueName(std::string_view name) const {
    const auto found = valueNumbers.find(name);
    return found == valueNumbers.end() ? none : found->second;
}

} // namespace wend
