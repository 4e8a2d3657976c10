#include "runtime/program/abilities.h"

#include "runtime/program/lowering.h"
#include "runtime/program/substitution.h"

#include <algorithm>
#include <utility>

namespace wend {

namespace {

compiled::Ability& ownAbility(Program& program, compiled::Action& action) {
    compiled::Ability& ability =
        program.rolePlaying.abilities.emplace_back(action.ability ? *action.ability : compiled::Ability());
    action.ability = &ability;
    return ability;
}

/// The added clause comes first, and the whole keeps the place of what the author wrote.
const compiled::Formula* alsoNeeding(Program& program, compiled::Place place, compiled::Expr clause,
                                     const compiled::Formula* condition) {
    if (!condition) {
        return lowering::Builder(program, place).formula(std::move(clause));
    }
    return lowering::Builder(program, condition->place).formula(lowering::both(std::move(clause), condition->root));
}

} // namespace

void compileCost(Program& program, Trail& trail, const model::Action& source, FieldCompiler& fields,
                 compiled::Action& action) {
    if (source.cost.text.empty()) {
        return;
    }
    const compiled::Formula* cost = fields.formula(source.cost);
    const Index paidIn = fields.index(source.paidIn);
    if (source.paidIn.empty() || (paidIn != none && !program.initialValues[paidIn].is(Value::Kind::Number))) {
        const auto step = fields.enter(&source.paidIn);
        trail.error("missing-field", translatable("A cost is paid in a variable that holds a number. Choose one."));
    }
    if (!cost || paidIn == none) {
        return;
    }
    compiled::Ability& ability = ownAbility(program, action);
    ability.cost = cost;
    ability.paidIn = paidIn;
    if (!action.locked) {
        ability.shownIf = action.condition;
        // The protagonist's actions are compiled before the game's wording is.
        action.locked = fields.message(Message::CannotPay);
    }
    const lowering::Builder build(program, cost->place);
    compiled::Expr condition =
        lowering::operation(script::Operator::GreaterOrEqual, lowering::variable(paidIn), cost->root);
    if (action.condition) {
        condition = lowering::both(action.condition->root, std::move(condition));
    }
    action.condition = lowering::Builder(program, action.condition ? action.condition->place : cost->place)
                           .formula(std::move(condition));
    action.effects.insert(action.effects.begin(),
                          build.add(lowering::variable(paidIn), lowering::opposite(cost->root)));
    program.rolePlaying.hasNotes = true;
}

AimedActions::AimedActions(Program& program) : program_(program) {
    const std::vector<model::Action>& sources = program.source.header->protagonist.actions;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (sources[i].combat) {
            const auto isIt = [&](const compiled::Action& each) {
                return &each == program.protagonistThing.actions[i];
            };
            written_.push_back({&sources[i], &*std::find_if(program.actions.begin(), program.actions.end(), isIt),
                                wordIn<Aim>(aimNames, sources[i].target).value_or(Aim::OneFoe)});
        }
    }
}

void AimedActions::aim(compiled::Action& action, ThingId target) {
    Substitution aimed = Substitution::ofRoles(program_, action.place, none, program_.protagonist(), target);
    action.label = aimed.text(action.label);
    action.condition = aimed.formula(action.condition);
    action.locked = aimed.text(action.locked);
    action.text = aimed.text(action.text);
    action.effects = aimed.block(action.effects);
    if (action.ability) {
        compiled::Ability& ability = ownAbility(program_, action);
        ability.cost = aimed.formula(ability.cost);
        ability.shownIf = aimed.formula(ability.shownIf);
    }
}

compiled::Action& AimedActions::addCopy(const Written& written, ThingId encounter, ThingId target,
                                        const std::string& suffix) {
    const std::string place(program_.placeName(written.action->place));
    const lowering::Builder build(program_, place);
    compiled::Action& copy = build.action({}, Event::Choice, {});
    copy = *written.action;
    copy.place = build.place();
    copy.id += suffix;
    for (const std::string& earlier : written.source->was) {
        program_.renamed.emplace(place.substr(0, place.rfind('/') + 1).append(earlier).append(suffix), copy.id);
    }
    compiled::Ability& ability = ownAbility(program_, copy);
    ability.aim = written.aim;
    ability.encounter = encounter;
    ability.target = target;
    program_.protagonistThing.actions.push_back(&copy);
    return copy;
}

void AimedActions::copyForOne(const Written& written, ThingId encounter, const AimedAt& target, std::size_t number) {
    std::string suffix = "_at_" + std::to_string(number);
    if (written.aim == Aim::OneAlly) {
        suffix = "_on_" + program_.thing(target.who).id;
    }
    compiled::Action& copy = addCopy(written, encounter, target.who, suffix);
    aim(copy, target.who);
    compiled::Ability& ability = ownAbility(program_, copy);
    ability.shownIf = alsoNeeding(program_, copy.place, target.isPossible, ability.shownIf);
    copy.condition = alsoNeeding(program_, copy.place, target.isPossible, copy.condition);
}

void AimedActions::copyForAll(const Written& written, ThingId encounter, const std::vector<AimedAt>& targets) {
    compiled::Action& copy = addCopy(written, encounter, none, {});
    const lowering::Builder build(program_, copy.place);
    const int payments = copy.ability->cost ? 1 : 0;
    const compiled::Block each(copy.effects.begin() + payments, copy.effects.end());
    compiled::Block all;
    for (const AimedAt& target : targets) {
        Substitution aimed = Substitution::ofRoles(program_, copy.place, none, program_.protagonist(), target.who);
        all.push_back(build.when(target.isPossible, aimed.block(each)));
    }
    copy.effects.resize(payments);
    copy.effects.push_back(build.together(std::move(all)));
}

void AimedActions::hold(const compiled::Expr& isHeld) {
    for (const Written& written : written_) {
        compiled::Action& action = *written.action;
        const compiled::Expr isFree = lowering::negation(isHeld);
        compiled::Ability& ability = ownAbility(program_, action);
        ability.shownIf = alsoNeeding(program_, action.place, isFree, ability.shownIf);
        action.condition = alsoNeeding(program_, action.place, isFree, action.condition);
    }
}

void AimedActions::copyFor(ThingId encounter, const std::vector<AimedAt>& foes, const std::vector<AimedAt>& party) {
    for (const Written& written : written_) {
        const bool isHostile = written.aim == Aim::OneFoe || written.aim == Aim::AllFoes;
        const std::vector<AimedAt>& targets = isHostile ? foes : party;
        if (written.aim == Aim::AllFoes || written.aim == Aim::WholeParty) {
            copyForAll(written, encounter, targets);
        } else if (written.aim != Aim::Oneself) {
            for (std::size_t i = 0; i < targets.size(); ++i) {
                copyForOne(written, encounter, targets[i], i + 1);
            }
        }
    }
}

void AimedActions::finish() {
    for (const Written& written : written_) {
        if (written.aim != Aim::OneFoe && written.aim != Aim::AllFoes) {
            aim(*written.action, program_.protagonist());
        }
        if (written.aim != Aim::Oneself && !program_.rolePlaying.encounters.empty()) {
            ownAbility(program_, *written.action).hasCopies = true;
        }
    }
}

} // namespace wend
