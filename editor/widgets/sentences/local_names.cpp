#include "editor/widgets/sentences/local_names.h"

#include "editor/widgets/sentences/picker.h"
#include "runtime/program/named_formulas.h"

#include <set>

namespace wend {

namespace {

bool isInFight(const Project& project, const Address& context) {
    // The context may be an effect that is still being typed, and so is not there yet.
    for (Address at = context;; at = at.parent()) {
        if (const auto* action = project.get<model::Action>(at)) {
            const Event event = wordIn<Event>(eventNames, action->on).value_or(Event::Choice);
            return action->combat || event >= Event::Attack;
        }
        if (project.get<model::Combat>(at)) {
            return true;
        }
        if (at.isRecord()) {
            return false;
        }
    }
}

/// The names of the numbers that any fighter has.
std::set<std::string> valuesOfFighters(const Project& project) {
    std::set<std::string> names;
    for (const model::Collection collection : {model::Collection::Kinds, model::Collection::Entities}) {
        const model::Field& field = *model::tableOf(collection).find("values");
        for (const model::Record& record : project.game().records(collection)) {
            const Json::Object values = project.lineage(*record).members(field);
            for (const auto& [name, value] : values) {
                if (value.number() && findMember(values, "health")) {
                    names.insert(name);
                }
            }
        }
    }
    return names;
}

} // namespace

Types typesTakenBy(const model::Parameter& parameter) {
    const Types types =
        typesOfParameter(wordIn<ParameterType>(parameterTypeNames, parameter.type).value_or(ParameterType::Number));
    return types & ~type::offstage;
}

std::vector<LocalName> localNames(const Project& project, const Address& context) {
    std::vector<LocalName> names;
    if (const auto* routine = project.get<model::Routine>(context.record)) {
        for (const model::Parameter& parameter : routine->parameters) {
            names.push_back({parameter.id, typesTakenBy(parameter), parameter.type == "stat", Picker::tr("parameter")});
        }
    }
    if (isInFight(project, context)) {
        const std::set<std::string> values = valuesOfFighters(project);
        for (const std::string side : {"defender", "attacker"}) {
            names.push_back({side, type::entity, false, Picker::tr("in this fight")});
            for (const std::string& value : values) {
                names.push_back(
                    {std::string(side).append(".").append(value), type::number, true, Picker::tr("in this fight")});
            }
        }
    }
    return names;
}

Types typeOfSpecialName(const Project& project, const std::string& name) {
    if (name == "attacker" || name == "defender") {
        return type::entity;
    }
    if (name.starts_with("attacker.") || name.starts_with("defender.")) {
        return valuesOfFighters(project).contains(name.substr(name.find('.') + 1)) ? type::number : 0;
    }
    const RecordKey key = project.find(name);
    if (const auto* formula = project.get<model::NamedFormula>(key)) {
        return formula->amount.text.empty() ? type::boolean : type::number;
    }
    if (key != noRecord) {
        return project.get<model::Status>(key) ? type::boolean : 0;
    }
    for (const model::Routine& routine : project.game().routines()) {
        for (const model::Parameter& parameter : routine.parameters) {
            if (parameter.id == name) {
                return typesTakenBy(parameter);
            }
        }
    }
    return 0;
}

} // namespace wend
