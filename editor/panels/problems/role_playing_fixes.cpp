#include "editor/panels/problems/role_playing_fixes.h"

#include "editor/analysis/index/game_place.h"
#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <string>

namespace wend {

namespace {

struct Cures {
    Q_DECLARE_TR_FUNCTIONS(Cures)
};

/// The first kind or entity that has health and is no companion.
RecordKey likelyFoe(const Project& project) {
    for (const model::Collection collection : {model::Collection::Kinds, model::Collection::Entities}) {
        for (const RecordKey key : project.keys(collection)) {
            const std::vector<std::string> values = project.valueNames(key);
            if (std::ranges::count(values, "health") > 0 &&
                !project.get<model::Thing>(key)->companion.value_or(false)) {
                return key;
            }
        }
    }
    return noRecord;
}

Fix cureOfEmptyEncounter(const Project& project, RecordKey encounter) {
    RecordKey foe = project.find(project.get<model::Entity>(encounter)->foes.front().foe);
    if (foe == noRecord) {
        foe = likelyFoe(project);
    }
    const QString label =
        foe == noRecord ? Cures::tr("Make a foe for it") : Cures::tr("Add one “%1”").arg(titleOf(project, foe));
    return {label, [encounter, foe](Edit& edit) {
                RecordKey chosen = foe;
                if (chosen == noRecord) {
                    chosen = addRecord(edit, model::Collection::Kinds, Cures::tr("foe"));
                    edit.set(chosen, "values", Json::Object{{"health", 10}, {"attack", 1}});
                }
                const Address line = Address(encounter).child("foes", 0);
                edit.set(line, "foe", edit.project().element(chosen)->id);
                edit.set(line, "count", 1);
            }};
}

Fix cureOfNoHealth(const Project& project) {
    const auto* own = project.get<model::Variable>(project.find("health"));
    const bool hasOne = own && own->value.number() && *own->value.number() > 0;
    const QString label = hasOne ? Cures::tr("Use the variable “%1”").arg(titleOf(project, project.find("health")))
                                 : Cures::tr("Give the player 20 health");
    return {label, [hasOne](Edit& edit) {
                RecordKey health = edit.project().find("health");
                if (!hasOne) {
                    health = addRecord(edit, model::Collection::Variables, Cures::tr("Health"));
                    edit.set(health, "value", 20);
                    edit.set(health, "max", 20);
                    edit.set(health, "show", true);
                }
                edit.set(Address(headerKey).child("protagonist", 0), "health", edit.project().element(health)->id);
            }};
}

std::optional<Fix> cureOfArgument(const Project& project, const FieldAddress& at, const std::string& parameter) {
    const auto& call = *project.get<model::Effect>(at.element);
    const auto* routine = project.get<model::Routine>(project.find(call.subject));
    if (!routine) {
        return std::nullopt;
    }
    const auto giving = [&](const QString& label, const Json& value) {
        return Fix{label, [at, all = withMember(call.arguments, parameter, value)](Edit& edit) {
                       edit.set(at.element, at.key, all);
                   }};
    };
    const auto wanted = std::ranges::find(routine->parameters, parameter, &model::Parameter::id);
    if (wanted == routine->parameters.end()) {
        return giving(Cures::tr("Remove it"), {});
    }
    if (wanted->type == "number") {
        return giving(Cures::tr("Give it 0"), 0);
    }
    if (wanted->type == "yes_or_no") {
        return giving(Cures::tr("Give it “no”"), false);
    }
    if (wanted->type == "text") {
        return giving(Cures::tr("Give it an empty text"), "\"\"");
    }
    return std::nullopt;
}

} // namespace

std::optional<Fix> rolePlayingFixFor(const Project& project, const Problem& problem) {
    const FieldAddress at = project.resolve(GamePlace(problem.place));
    const auto* entity = project.get<model::Entity>(at.element.record);
    if (problem.code == "empty-encounter" && entity && !entity->foes.empty()) {
        return cureOfEmptyEncounter(project, at.element.record);
    }
    if (problem.code == "empty-foe" && project.get<model::Foe>(at.element)) {
        return Fix{Cures::tr("Remove the line"), [at](Edit& edit) { edit.remove(at.element); }};
    }
    if (problem.code == "no-player-health") {
        return cureOfNoHealth(project);
    }
    const bool isInEffect = project.get<model::Effect>(at.element) != nullptr;
    if (problem.code == "bad-parameter" && isInEffect && at.key == "with" && problem.complaint.suggestion.empty()) {
        return cureOfArgument(project, at, GamePlace(problem.place).lastStep());
    }
    if (problem.code == "cycle" && isInEffect) {
        return Fix{Cures::tr("Remove this call"), [at](Edit& edit) { edit.remove(at.element); }};
    }
    if (const auto* formula = project.get<model::NamedFormula>(at.element); formula && problem.code == "cycle") {
        const Json plain = formula->condition.text.empty() ? Json(0) : Json(true);
        return Fix{Cures::tr("Make this one %1 for now").arg(toQt(compactJson(plain))),
                   [at, plain](Edit& edit) { edit.set(at.element, at.key, plain); }};
    }
    return std::nullopt;
}

} // namespace wend
