#include "editor/widgets/forms/needed_fields.h"

#include "editor/document/edits/features.h"
#include "runtime/base/letter_case.h"
#include "runtime/model/references.h"
#include "runtime/program/wording.h"

#include <algorithm>

namespace wend {
namespace {

bool isNeededByAction(const Project& project, const Address& address, std::string_view key) {
    const auto& action = *project.get<model::Action>(address);
    const bool isOnThing = project.get<model::Thing>(address.record) != nullptr;
    if (action.on != "choice") {
        return key == "instead" && isOnThing;
    }
    if (key == "locked") {
        return !action.condition.text.empty() || !action.with.empty();
    }
    if (key == "target" || key == "paid_in") {
        return action.combat;
    }
    if (key == "cost") {
        return !action.paidIn.empty();
    }
    return (key == "with" && isOnThing) || (key == "combat" && address.record == headerKey);
}

bool isNeededByThing(const Project& project, const model::Thing& thing, std::string_view key) {
    const auto effective = [&](std::string_view field) {
        return project.lineage(thing).value(*thing.table().find(field)).value;
    };
    const auto isPortable = [&] { return effective("portable") == Json(true); };
    const auto* entity = dynamic_cast<const model::Entity*>(&thing);
    if (entity && !entity->foes.empty()) {
        return key == "repeats" || key == "loot";
    }
    if (key == "fights" && isFoeInEncounter(project, thing)) {
        return false;
    }
    if (key == "gender" || key == "proper") {
        return key == "gender" || Wording(project.game()).of("capital_nouns") == "yes";
    }
    if (key == "loot" || key == "experience" || key == "companion") {
        return findMember(project.lineage(thing).members(*thing.table().find("values")), "health") != nullptr;
    }
    if (key == "mortal") {
        return effective("companion") == Json(true);
    }
    if (key == "kind") {
        return project.game().kinds().size() > (dynamic_cast<const model::Kind*>(&thing) ? 1 : 0);
    }
    if (key == "price" || key == "slot" || key == "weight" || key == "count" || key == "consumable") {
        return isPortable();
    }
    if (key == "bonus") {
        return effective("slot").string() != nullptr;
    }
    if (key == "values" || key == "fights") {
        return !isPortable();
    }
    if (key == "shop" && !isPortable() && !project.heldBy(thing.id).empty()) {
        return true;
    }
    if (key != "dialogue" && key != "schedule" && key != "shop" && key != "follows") {
        return false;
    }
    // A person talks or fights beside the player. Before either is set, a name such as "Oda" is the only sign.
    return effective("dialogue").string() || effective("companion") == Json(true) ||
           (startsWithCapital(thing.name.value_or("")) && !isPortable() && effective("fights") != Json(true));
}

/// Whether the engine prints its name after a number, as that of money or of what an action costs.
bool isCounted(const Project& project, const model::Variable& variable) {
    bool isFound = false;
    for (const RecordKey key : project.mentioning(variable.id)) {
        model::forEachElement(*project.record(key), [&](const model::Element& element) {
            for (const std::string_view name : {"currency", "paid_in", "item"}) {
                const model::Field* field = element.table().find(name);
                isFound = isFound || (field && field->get(element) == Json(variable.id));
            }
        });
    }
    return isFound;
}

} // namespace

bool isFoeInEncounter(const Project& project, const model::Element& thing) {
    return std::ranges::any_of(project.mentioning(thing.id), [&](RecordKey key) {
        const auto* encounter = project.get<model::Entity>(key);
        return encounter && std::ranges::count(encounter->foes, thing.id, &model::Foe::foe) > 0;
    });
}

bool isUsuallyNeeded(const Project& project, const Address& address, const model::Field& field) {
    bool isNeeded = field.key == "setup" || field.key == "gallery";
    if (project.get<model::Action>(address)) {
        isNeeded = isNeededByAction(project, address, field.key);
    } else if (const auto* thing = project.get<model::Thing>(address)) {
        isNeeded = isNeededByThing(project, *thing, field.key);
    } else if (const auto* variable = project.get<model::Variable>(address)) {
        isNeeded = field.key == "singular" && isCounted(project, *variable);
    } else if (const auto* choice = project.get<model::Choice>(address)) {
        isNeeded = field.key == "locked" && !choice->condition.text.empty();
    }
    return isNeeded && isRelevant(project, field);
}

} // namespace wend
