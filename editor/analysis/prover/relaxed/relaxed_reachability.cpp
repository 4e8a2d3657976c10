#include "editor/analysis/prover/relaxed/relaxed_game.h"
#include "runtime/base/numbers.h"

#include <algorithm>

namespace wend::prover {

using compiled::Effect;
using compiled::Op;

RelaxedReachability relaxedReachabilityOf(const Program& program, const Landmarks& landmarks,
                                          const std::set<const compiled::Option*>& waived) {
    const World world(program);
    return RelaxedGame(world, landmarks, waived).run(true);
}

RelaxedReachability relaxedReachabilityOf(const World& world, const Landmarks& landmarks,
                                          const std::set<const compiled::Option*>& waived) {
    return RelaxedGame(world, landmarks, waived).run(false);
}

RelaxedGame::RelaxedGame(const World& world, const Landmarks& landmarks,
                         const std::set<const compiled::Option*>& waived)
    : world_(world), program_(world.program()), landmarks_(landmarks), waived_(waived),
      boosted_(boostedValues(program_)), widenings_(program_.initialValues.size()), entities_(program_.entities.size()),
      isVisited_(program_.locations.size()) {
    found_.possible.resize(landmarks.size());
    for (const Value& value : world.state().stored) {
        values_.push_back(ValueRange::of(program_, value));
    }
    for (const ThingId entity : entitiesOf(program_, anyIndex)) {
        EntityRange& maybe = of(entity);
        maybe.holders = {world.holder(entity)};
        maybe.visible = world.is(entity, Flag::Visible);
        maybe.hidden = !maybe.visible;
        maybe.destroyed = world.is(entity, Flag::Destroyed);
        maybe.touched = world.is(entity, Flag::InUse);
        if (const Index count = program_.entity(entity).count; count != none) {
            values_[count] = ValueRange::unknown();
        }
    }
}

void RelaxedGame::raise(bool& flag) {
    hasGrown_ = !std::exchange(flag, true) || hasGrown_;
}

void RelaxedGame::reach(Index landmark) {
    if (landmark != none && !found_.possible[landmark]) {
        found_.possible[landmark] = true;
        hasGrown_ = true;
    }
}

void RelaxedGame::enter(ThingId location) {
    if (program_.isLocation(location) && !isVisited_[location]) {
        isVisited_[location] = hasGrown_ = true;
        visited_.push_back(location);
        for (; location != none; location = program_.location(location).parent) {
            reach(location);
        }
    }
}

void RelaxedGame::travel(const compiled::Expr& to, Scope scope) {
    if (to.op == Op::Here || to.op == Op::Previous) {
        enter(to.op == Op::Here ? world_.here() : world_.get(Global::Previous));
    } else if (const ThingId fixed = thingOf(to, scope); fixed != anyIndex) {
        enter(fixed);
    } else {
        const ValueRange ids = estimate(to, scope);
        const bool isAny = ids.isUnknown || !program_.renamed.empty();
        for (ThingId each = 0; isAny && each < program_.firstEntity(); ++each) {
            enter(each);
        }
        for (const std::string& id : ids.texts) {
            enter(program_.findThing(id));
        }
    }
}

void RelaxedGame::block(const compiled::Block& effects, Scope scope) {
    for (const Effect* each : effects) {
        effect(*each, scope);
    }
}

void RelaxedGame::effect(const Effect& effect, Scope scope) {
    if (effect.kind == EffectKind::If) {
        const ValueRange holds = effect.expression ? estimate(effect.expression->root, scope) : ValueRange::truth(true);
        block(holds.mayBeTrue() ? effect.then : compiled::Block(), scope);
        block(holds.mayBeFalse() ? effect.otherwise : compiled::Block(), scope);
        return;
    }
    const EffectTraits traits = traitsOf(effect.kind);
    if (traits.changes == Aspect::Stored) {
        change(effect, scope);
    } else if (traits.changes == Aspect::Here) {
        travel(effect.to->root, scope);
    } else if (traits.changes == Aspect::Ending) {
        reach(landmarks_.ending(effect.index));
    } else if (effect.subject) {
        for (const ThingId entity : entitiesOf(program_, thingOf(effect.subject->root, scope))) {
            affect(effect, scope, entity);
        }
    } else if (traits.sequel == EffectTraits::Sequel::Talk) {
        line(effect.index, program_.dialogues[effect.index].start, none);
    } else if (traits.sequel == EffectTraits::Sequel::Routine &&
               called_.emplace(effect.index, scope.self, scope.other).second) {
        block(program_.routines[effect.index].effects, scope);
    }
    forEachInnerBlock(effect, [&](const compiled::Block& inner) { block(inner, scope); });
}

void RelaxedGame::affect(const Effect& effect, Scope scope, ThingId entity) {
    if (world_.is(entity, Flag::Destroyed)) {
        return;
    }
    const EffectTraits traits = traitsOf(effect.kind);
    EntityRange& maybe = of(entity);
    raise(maybe.touched);
    if (traits.changes == Aspect::Holder) {
        const compiled::Expr& to = effect.to->root;
        if (const ThingId holder = thingOf(to, scope); holder != anyIndex) {
            hasGrown_ = maybe.holders.insert(holder).second || hasGrown_;
            return;
        }
        raise(maybe.anywhere);
        if (to.op != Op::Here && to.op != Op::Previous) {
            raise(maybe.carried);
        }
    } else if (traits.changes == Aspect::Visible) {
        raise(traits.turnsOn ? maybe.visible : maybe.hidden);
    } else if (traits.changes == Aspect::Destroyed) {
        raise(maybe.destroyed);
    } else if (traits.sequel == EffectTraits::Sequel::Fight) {
        raise(maybe.fought);
    } else if (const Index dialogue = effect.index != none ? effect.index : program_.entity(entity).dialogue;
               traits.sequel == EffectTraits::Sequel::Talk && dialogue != none) {
        line(dialogue, program_.dialogues[dialogue].start, entity);
    }
}

bool RelaxedGame::tryOption(const compiled::Option& option, Scope scope, ThingId needed) {
    if (option.once != none && world_.tally(Tallies::Done, option.once, scope.self) > 0) {
        return false;
    }
    if (!waived_.contains(&option)) {
        if (needed != none && !of(needed).carried) {
            found_.obstacles.push_back({&option, scope, nullptr, needed});
            return false;
        }
        const std::vector<const compiled::Expr*> parts = conjunctsOf(option.condition);
        for (const compiled::Expr* part : parts) {
            if (!estimate(*part, scope).mayBeTrue()) {
                found_.obstacles.push_back({&option, scope, part});
                return false;
            }
        }
        for (const compiled::Expr* part : parts) {
            found_.preconditions.push_back({&option, scope, part});
        }
        if (needed != none) {
            found_.preconditions.push_back({&option, scope, nullptr, needed});
        }
    }
    reach(landmarks_.at(option.place));
    block(option.effects, scope);
    return true;
}

void RelaxedGame::actions(ThingId owner, bool choices, bool events) {
    for (const compiled::Action* action : program_.thing(owner).actions) {
        if (!(action->on == Event::Choice ? choices : events)) {
            continue;
        }
        const bool needsOther = action->withEntity != none || action->withKind != none;
        for (const ThingId other : othersOf(program_, *action, owner)) {
            tryOption(*action, {owner, other}, needsOther ? other : none);
        }
    }
}

void RelaxedGame::line(Index dialogue, Index node, ThingId partner) {
    if (node != none && knownLines_.emplace(dialogue, node, partner).second) {
        lines_.emplace_back(dialogue, node, partner);
        hasGrown_ = true;
    }
}

void RelaxedGame::location(ThingId place) {
    bool hasWayOut = false;
    for (const compiled::Exit& exit : program_.location(place).exits) {
        hasWayOut = hasWayOut || !exit.condition;
        if (tryOption(exit, {place})) {
            if (exit.computed) {
                travel(exit.computed->root, {place});
            } else {
                enter(exit.to);
            }
        }
    }
    if (!hasWayOut && landmarks_.restCounts()) {
        reach(landmarks_.rest());
    }
}

void RelaxedGame::whereabouts(ThingId thing) {
    const compiled::Entity& entity = program_.entity(thing);
    EntityRange& maybe = of(thing);
    bool isAtHand = maybe.anywhere || maybe.carried;
    for (const ThingId holder : maybe.holders) {
        if (program_.isLocation(holder)) {
            isAtHand = isAtHand || isVisited_[holder];
            if (entity.isRoamer()) {
                raise(maybe.anywhere);
            }
        } else if (holder == program_.protagonist()) {
            raise(maybe.carried);
        } else if (holder != none) {
            const compiled::Entity& container = program_.entity(holder);
            const Index lid = container.stored(Program::openName);
            isAtHand = isAtHand || (of(holder).present && lid != none && values_[lid].mayBeTrue());
            // A ware can be bought. What falls out of a destroyed thing can land in anything that held that.
            if (of(holder).carried || of(holder).destroyed ||
                (of(holder).present && container.isShop() && entity.price && maybe.visible)) {
                raise(maybe.carried);
            }
        }
    }
    // A ware is met, and bought, whether or not it would be present afterwards.
    if (isAtHand && maybe.visible && mayHold(entity.condition, {thing})) {
        raise(maybe.present);
    }
}

void RelaxedGame::entity(ThingId thing) {
    const compiled::Entity& entity = program_.entity(thing);
    EntityRange& maybe = of(thing);
    whereabouts(thing);
    if (maybe.present) {
        reach(thing);
        raise(maybe.touched);
        if (entity.portable) {
            raise(maybe.carried);
        }
        if (entity.dialogue != none) {
            line(entity.dialogue, program_.dialogues[entity.dialogue].start, thing);
        }
        if (entity.isShop()) {
            widen(entity.shop.currency, ValueRange::unknown());
        }
        if (entity.joins != none && !world_.is(entity.joins, Flag::Destroyed)) {
            raise(of(entity.joins).carried);
        }
    }
    const bool isFoe = maybe.fought || (entity.fights && maybe.touched);
    if (isFoe || (maybe.touched && (entity.consumable || entity.destructible))) {
        raise(maybe.destroyed);
    }
    if (isFoe) {
        for (const Index health : {program_.health, entity.stored(Program::healthName)}) {
            if (health != none) {
                widen(health, ValueRange::unknown());
            }
        }
        // After any journey, fleeing leads to where the player has been since.
        const auto mayBeHere = [&](ThingId holder) { return holder == world_.here() || program_.isEntity(holder); };
        if (maybe.anywhere || maybe.carried || std::any_of(maybe.holders.begin(), maybe.holders.end(), mayBeHere)) {
            enter(world_.get(Global::Previous));
        }
    }
    actions(thing, maybe.present, maybe.touched);
}

void RelaxedGame::agenda() {
    const Agenda& agenda = world_.agenda();
    const auto resume = [&](const Waiting& waiting) {
        if (waiting.anchor != none) {
            block(program_.anchors[waiting.anchor].effect->then, waiting.scope);
        }
    };
    for (const Timer& timer : agenda.timers) {
        resume(timer.effect);
    }
    for (const Waiting& question : agenda.questions) {
        effect(*program_.anchors[question.anchor].effect, question.scope);
    }
    std::vector<Encounter> encounters = agenda.queued;
    if (agenda.open) {
        encounters.push_back(*agenda.open);
    }
    for (const Encounter& encounter : encounters) {
        resume(encounter.then);
        if (encounter.partner != none) {
            raise(of(encounter.partner).touched);
        }
        if (encounter.isFight()) {
            raise(of(encounter.partner).fought);
        } else {
            const Index start = program_.dialogues[encounter.dialogue].start;
            line(encounter.dialogue, encounter.node != none ? encounter.node : start, encounter.partner);
        }
    }
}

void RelaxedGame::pass(bool opens) {
    called_.clear();
    found_.obstacles.clear();
    found_.preconditions.clear();
    if (opens) {
        block(program_.setup, {});
    } else {
        agenda();
    }
    // By number, since both lists grow on the way.
    for (std::size_t next = 0; next < visited_.size();) {
        location(visited_[next++]);
    }
    for (std::size_t next = 0; next < lines_.size();) {
        const auto [dialogue, number, partner] = lines_[next++];
        const compiled::Node& node = program_.dialogues[dialogue].nodes[number];
        for (const Index landmark :
             {landmarks_.at(node.place), partner, landmarks_.speaker(landmarks_.at(node.place))}) {
            reach(landmark);
        }
        block(node.effects, {partner});
        for (const compiled::Choice& choice : node.choices) {
            line(dialogue, tryOption(choice, {partner}) ? choice.to : none, partner);
        }
        for (const compiled::Next& step : node.next) {
            line(dialogue, mayHold(step.condition, {partner}) ? step.to : none, partner);
        }
    }
    for (ThingId thing = 0; thing < program_.protagonist(); ++thing) {
        if (program_.isEntity(thing)) {
            entity(thing);
        } else if (found_.possible[thing]) {
            actions(thing, true, true);
        }
    }
    actions(program_.protagonist(), true, false);
    for (const compiled::Option& rule : program_.rules) {
        tryOption(rule, {});
    }
    if (program_.health != none && asPrinted(readValue(program_.health).low) <= 0) {
        reach(landmarks_.ending(program_.death));
    }
}

RelaxedReachability RelaxedGame::run(bool opens) {
    enter(world_.here());
    do {
        hasGrown_ = false;
        pass(opens);
    } while (hasGrown_);
    for (Index landmark = landmarks_.firstEnding(); landmark < landmarks_.size(); ++landmark) {
        found_.mayEnd = found_.mayEnd || found_.possible[landmark];
        found_.mayWin = found_.mayWin || (found_.possible[landmark] && landmarks_.isWin(landmark));
    }
    return std::move(found_);
}

} // namespace wend::prover
