#include "runtime/program/repeating.h"

#include <cstddef>
#include <utility>

namespace wend::repeating {

using compiled::Expr;

const compiled::Effect* markBeaten(const Program& program, const lowering::Builder& build, ThingId fighter, bool isSo) {
    return build.set(lowering::valueOf(program, lowering::thing(fighter), program.rolePlaying.beaten, none),
                     lowering::constant(isSo));
}

compiled::Block fall(const Program& program, const lowering::Builder& build, ThingId foe) {
    compiled::Block effects{markBeaten(program, build, foe, true)};
    for (const compiled::Status& status : program.rolePlaying.statuses) {
        effects.push_back(build.set(lowering::leftOf(program, lowering::thing(foe), status), lowering::constant(0)));
    }
    return effects;
}

compiled::Block win(const Program& program, const lowering::Builder& build, const compiled::Encounter& encounter) {
    compiled::Block effects{markBeaten(program, build, encounter.entity, true), &build.move(encounter.entity, none)};
    for (const ThingId foe : encounter.foes) {
        for (const compiled::OwnValue value : program.entity(foe).values) {
            effects.push_back(build.set(lowering::valueOf(program, lowering::thing(foe), value.name, none),
                                        lowering::constant(program.initialValues[value.stored])));
        }
    }
    return effects;
}

void addReturn(Program& program, ThingId encounter) {
    const ThingId home = program.entity(encounter).start;
    if (home == none) {
        return;
    }
    Expr isDue =
        lowering::both(lowering::valueOf(program, lowering::thing(encounter), program.rolePlaying.beaten, none),
                       lowering::call(Function::Moved, {}));
    if (program.isLocation(home)) {
        isDue =
            lowering::both(std::move(isDue), lowering::negation(lowering::call(Function::At, {lowering::thing(home)})));
    }
    const lowering::Builder build(program, "entities/" + program.entity(encounter).id + "/repeats");
    build.rule(program.entity(encounter).id + " comes back", std::move(isDue),
               {markBeaten(program, build, encounter, false), &build.move(encounter, home)});
}

void keepFoesFromDestruction(Program& program) {
    const Index beaten = program.rolePlaying.beaten;
    for (std::size_t i = 0; beaten != none && i < program.effects.size(); ++i) {
        compiled::Effect& effect = program.effects[i];
        if (effect.kind != EffectKind::Destroy || !effect.subject->root.constant.is(Value::Kind::Thing)) {
            continue;
        }
        const ThingId foe = effect.subject->root.constant.thing();
        if (program.isEntity(foe) && foe >= program.rolePlaying.firstCopy &&
            program.entity(foe).stored(beaten) != none) {
            const lowering::Builder build(program, effect.place);
            lowering::replaceWith(
                program, effect, {build.set(lowering::healthOf(program, lowering::thing(foe)), lowering::constant(0))});
        }
    }
}

} // namespace wend::repeating
