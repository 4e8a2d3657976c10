#include "runtime/saves/earlier_ids.h"

#include "runtime/base/strings.h"

namespace wend {

Index findByEarlierId(const Program& program, model::Collection collection, std::string_view id) {
    if (collection == model::Collection::Variables && id.ends_with(')')) {
        return program.findDerived(std::string(id));
    }
    if (const Index index = program.find(collection, id); index != none) {
        return index;
    }
    const auto renamed =
        program.renamed.find(std::string(nameIn(model::collectionKeys, collection)) + '/' + std::string(id));
    return renamed == program.renamed.end() ? none : program.find(collection, renamed->second);
}

std::optional<ThingId> thingByEarlierId(const Program& program, std::string_view id) {
    if (id == "nowhere") {
        return none;
    }
    if (id == "inventory") {
        return program.protagonist();
    }
    if (const Index entity = findByEarlierId(program, model::Collection::Entities, id); entity != none) {
        return program.firstEntity() + entity;
    }
    const Index location = findByEarlierId(program, model::Collection::Locations, id);
    return location == none ? std::nullopt : std::optional(location);
}

std::string placeToday(const Program& program, std::string_view place) {
    std::string today;
    for (const std::string_view step : split(place, '/')) {
        today += today.empty() ? "" : "/";
        const auto renamed = program.renamed.find(today + std::string(step));
        today += renamed == program.renamed.end() ? step : renamed->second;
    }
    return today;
}

} // namespace wend
