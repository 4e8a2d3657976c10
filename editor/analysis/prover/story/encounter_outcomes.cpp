#include "editor/analysis/prover/story/encounter_outcomes.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/story/set_aside.h"
#include "runtime/program/lowering.h"

#include <set>
#include <string>

namespace wend::prover {
namespace {

/// The real routine destroys each foe whose health has run out, and then the encounter if no foe stands. This one can
/// do just the same, since where the real one destroys the encounter, the last blows here find nobody to fell. The
/// encounter no longer asks after its foes, so a foe is kept only if its own fall matters.
compiled::Block settlingByLot(Program& program, const compiled::Encounter& encounter, compiled::Place place) {
    const lowering::Builder build(program, place);
    const auto isIn = [&](ThingId thing) { return lowering::negation(lowering::isOut(program, thing)); };
    const auto mayFall = [&](ThingId thing) { return lowering::both(isIn(thing), eitherWay(reason::luck)); };
    compiled::Block effects;
    compiled::Block lastBlows;
    for (std::size_t i = 0; i < encounter.foes.size(); ++i) {
        const ThingId foe = encounter.foes[i];
        effects.push_back(build.when(mayFall(foe), {encounter.falls[i]}));
        compiled::Expr takesPart = lowering::call(Function::Present, {lowering::thing(foe)});
        if (program.entity(foe).fightsFromOffstage()) {
            // To destroy a foe again does nothing, but one that repeats would leave its loot twice.
            takesPart = encounter.repeats ? isIn(foe) : lowering::constant(true);
        }
        lastBlows.push_back(build.when(std::move(takesPart), {encounter.falls[i]}));
    }
    lastBlows.push_back(encounter.win);
    effects.push_back(build.when(mayFall(encounter.entity), std::move(lastBlows)));
    return effects;
}

/// Of a condition that the compiler made. One that asks whether a companion is there is worth keeping.
bool asksIfAFoeStands(const compiled::Formula& condition) {
    const auto calls = [&](Function function) {
        bool found = false;
        forEachTerm(condition.root, [&](const compiled::Expr& term) { found = found || isCall(term, function); });
        return found;
    };
    bool readsHealth = false;
    forEachTerm(condition.root, [&](const compiled::Expr& term) {
        readsHealth = readsHealth || (term.op == compiled::Op::Member && term.index == Program::healthName);
    });
    return calls(Function::Fighting) || (readsHealth && calls(Function::Destroyed) && !calls(Function::Present));
}

} // namespace

std::set<std::uint32_t> reduceEncountersToOutcomes(Program& program) {
    std::set<std::uint32_t> settlings;
    std::set<std::string, std::less<>> places;
    for (const compiled::Encounter& encounter : program.rolePlaying.encounters) {
        const std::string& id = program.entity(encounter.entity).id;
        const std::string& place = *places.insert("entities/" + id + "/foes").first;
        for (compiled::Option& routine : program.routines) {
            if (routine.id == id && program.placeName(routine.place) == place) {
                routine.effects = settlingByLot(program, encounter, routine.place);
                settlings.insert(routine.place.begin);
            }
        }
    }
    // Any condition may become a draw, and any move be offered more often, without taking anything from the player.
    for (compiled::Effect& effect : program.effects) {
        if (effect.kind == EffectKind::If && effect.expression && places.contains(program.placeName(effect.place)) &&
            asksIfAFoeStands(*effect.expression)) {
            effect.expression = lowering::Builder(program, effect.place).formula(eitherWay(reason::luck));
        }
    }
    for (compiled::Action& action : program.actions) {
        action.condition = action.ability && action.ability->isAttack ? nullptr : action.condition;
    }
    return settlings;
}

std::vector<Index> valuesOfFighters(const Program& program) {
    const compiled::RolePlaying& rules = program.rolePlaying;
    std::vector<Index> values;
    for (const compiled::Encounter& encounter : rules.encounters) {
        for (const std::vector<ThingId>* side : {&encounter.foes, &rules.companions}) {
            for (const ThingId fighter : *side) {
                values.push_back(program.entity(fighter).stored(Program::healthName));
            }
        }
    }
    for (std::size_t i = 0; i < rules.statuses.size(); ++i) {
        const compiled::Status& status = rules.statuses[i];
        values.push_back(status.countsRounds || program.source.statuses()[i].holds ? status.variable : none);
        for (const compiled::Entity& entity : program.entities) {
            values.push_back(entity.stored(status.valueName));
        }
    }
    std::erase(values, none);
    return values;
}

} // namespace wend::prover
