#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/story/slice_walk.h"
#include "runtime/search/direct_writes.h"
#include "runtime/search/traits.h"

#include <algorithm>

namespace wend::prover {

using compiled::Effect;
using compiled::Op;
using Sequel = EffectTraits::Sequel;
using Use = Slice::Use;

namespace {

/// Whether the player can leave a dialogue from each of its lines, whatever is so.
bool canAlwaysBeLeft(const compiled::Dialogue& dialogue) {
    std::vector<bool> canLeave(dialogue.nodes.size());
    const auto leadsOut = [&](const auto& step) { return step.to == none || canLeave[step.to]; };
    const auto isSureWayOut = [&](const compiled::Choice& choice) {
        return !choice.condition && choice.once == none && leadsOut(choice);
    };
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (std::size_t i = 0; i < canLeave.size(); ++i) {
            const compiled::Node& node = dialogue.nodes[i];
            const bool allLeadOut = std::all_of(node.choices.begin(), node.choices.end(), leadsOut) &&
                                    std::all_of(node.next.begin(), node.next.end(), leadsOut);
            if (!canLeave[i] && (allLeadOut || std::any_of(node.choices.begin(), node.choices.end(), isSureWayOut))) {
                canLeave[i] = hasGrown = true;
            }
        }
    }
    return std::count(canLeave.begin(), canLeave.end(), false) == 0;
}

enum class Occasion : std::uint8_t { AnyFight, OwnFight, NoFight };

/// In which fights an event can happen, by way of effects too.
Occasion occasionOf(Event event) {
    switch (event) {
    case Event::Use:
    case Event::Unuse:
    case Event::Reveal:
    case Event::Hide:
    case Event::Destroy: return Occasion::AnyFight;
    case Event::Fight:
    case Event::Attack:
    case Event::Defend:
    case Event::Flee:
    case Event::Strike:
    case Event::Defeat: return Occasion::OwnFight;
    // A journey ends the fight first.
    case Event::Enter:
    case Event::Leave:
    // These take a move that no fight with another foe offers.
    case Event::Choice:
    case Event::Inspect:
    case Event::Take:
    case Event::Drop:
    case Event::Talk:
    case Event::Buy:
    case Event::Sell: break;
    }
    return Occasion::NoFight;
}

} // namespace

Slice sliceOf(const Program& program, const SetAside& aside, const Detail& detail, const compiled::Formula* goal,
              bool keepsEveryMove) {
    return SliceWalk(program, aside, detail, keepsEveryMove).run(goal);
}

SliceWalk::SliceWalk(const Program& program, const SetAside& aside, const Detail& detail, bool keepsEveryMove)
    : program_(program), aside_(aside), detail_(detail), keepsEveryMove_(keepsEveryMove),
      keepsAllFoes_(detail.hardship != Hardship::None), ownerOfValue_(program.initialValues.size(), none) {
    const auto things = static_cast<std::size_t>(program.protagonist()) + 1;
    slice_.values.resize(program.initialValues.size());
    slice_.things.resize(things);
    slice_.slots.assign(program.slots.size(), keepsEveryMove);
    slice_.dialogues.resize(program.dialogues.size());
    slice_.visits.resize(program.locations.size());
    slice_.isMoved.resize(things);
    slice_.valueWriters.assign(program.initialValues.size(), none);
    slice_.thingWriters.assign(things, none);
    for (ThingId owner = 0; owner <= program.protagonist(); ++owner) {
        slice_.things[owner] = keepsEveryMove || !program.isEntity(owner);
        for (const compiled::OwnValue own : program.thing(owner).values) {
            ownerOfValue_[own.stored] = owner;
        }
    }
}

bool SliceWalk::block(const compiled::Block& effects, const Context& context) {
    bool matters = false;
    for (const Effect* each : effects) {
        matters = effect(*each, context) || matters;
    }
    return matters;
}

bool SliceWalk::changesValue(const Effect& effect, const Context& context) {
    bool matters = false;
    bool wounds = false;
    for (const Index stored : storedOf(program_, effect.subject->root, context.scope)) {
        const ThingId foe = aside_.foeOfHealth(stored);
        // Healing never fells a foe; and one that `fights` falls at once, so there is none to revive.
        const bool onlyHeals = foe != none && program_.entity(foe).fights && stepOf(effect).value_or(-1) >= 0;
        wounds = wounds || (foe != none && slice_.things[foe] && !onlyHeals);
        matters = matters || slice_.values[stored];
        if (slice_.valueWriters[stored] == none) {
            slice_.valueWriters[stored] = context.scope.self;
        }
    }
    if (wounds) {
        slice_.wounds.insert(&effect);
        if (traitsOf(effect.kind).sequel != Sequel::None) {
            slice_.needed.insert(reason::hardship);
        }
    }
    const bool isBlow = wounds && effect.subject->root.operands.front().op == Op::Defender;
    storyEffects_ += matters || (wounds && !isBlow) ? 1 : 0;
    return matters || wounds;
}

bool SliceWalk::changesThing(const Effect& effect, const Context& context) {
    const bool moves = traitsOf(effect.kind).changes == Aspect::Holder && thingOf(effect.to, context.scope) != none;
    bool matters = false;
    for (const ThingId entity : entitiesOf(program_, thingOf(effect.subject, context.scope))) {
        matters = matters || slice_.things[entity];
        slice_.isMoved[entity] = slice_.isMoved[entity] || moves;
        if (slice_.thingWriters[entity] == none) {
            slice_.thingWriters[entity] = context.scope.self;
        }
    }
    storyEffects_ += matters ? 1 : 0;
    return matters;
}

bool SliceWalk::effect(const Effect& effect, const Context& context) {
    const EffectTraits traits = traitsOf(effect.kind);
    bool matters = false;
    if (traits.changes == Aspect::Stored) {
        matters = changesValue(effect, context);
    } else if (traits.changes && isOfThings(*traits.changes)) {
        matters = changesThing(effect, context);
    }
    // Every journey and ending counts, and all that changes which moves come next.
    const bool changesGame = traits.changes && *traits.changes != Aspect::Stored && *traits.changes != Aspect::Dice &&
                             !isOfThings(*traits.changes);
    if (changesGame || traits.sequel == Sequel::Answer) {
        matters = true;
        ++storyEffects_;
    }
    if (traits.sequel == Sequel::Routine) {
        matters = routine(effect.index, context) || matters;
    }
    Context inner = context;
    inner.isAnyTime = context.isAnyTime || traits.sequel == Sequel::Timer;
    forEachInnerBlock(effect, [&](const compiled::Block& effects) { matters = block(effects, inner) || matters; });
    if (matters) {
        hasGrown_ = slice_.effects.insert(&effect).second || hasGrown_;
    }
    if (context.isLive && slice_.effects.contains(&effect)) {
        readOperands(effect, context);
    }
    return matters;
}

void SliceWalk::readOperands(const Effect& effect, const Context& context) {
    const EffectTraits traits = traitsOf(effect.kind);
    const std::vector<ThingId> subjects = traits.changes == Aspect::Stored
                                              ? std::vector<ThingId>()
                                              : entitiesOf(program_, thingOf(effect.subject, context.scope));
    if (traits.changes == Aspect::Stored) {
        for (const compiled::Expr& owner : effect.subject->root.operands) {
            slice_.needed.insert(aside_.ofExpression(owner));
            read(owner, false, context);
        }
    } else {
        read(effect.subject, Use::Value, context);
    }
    for (const ThingId subject : subjects) {
        keepThing(subject);
        if (traits.changes == Aspect::InUse) {
            keepSlotOf(subject);
        }
        if (traits.sequel == Sequel::Talk) {
            const Index talk = effect.index != none ? effect.index : program_.entity(subject).dialogue;
            keep(slice_.dialogues, talk);
            dialogue(talk, subject, true);
        }
    }
    if (traits.sequel == Sequel::Talk && !effect.subject) {
        keep(slice_.dialogues, effect.index);
        dialogue(effect.index, none, true);
    }
    read(effect.to, Use::Value, context);
    if (traits.changes == Aspect::Holder && effect.to->root.op != Op::Here && effect.to->root.op != Op::Previous) {
        keepThing(thingOf(effect.to, context.scope));
    }
    if (!slice_.wounds.contains(&effect)) {
        read(effect.expression, effect.kind == EffectKind::If ? Use::Condition : Use::Value, context);
    }
    for (const compiled::Chance& chance : effect.among) {
        read(chance.weight, Use::Weight, context);
    }
    slice_.hasClock = slice_.hasClock || traits.sequel == Sequel::Timer;
    // In a fight that was left out, this would stop it, or wait until it was over.
    if (traits.changes == Aspect::Agenda && context.isAnyTime) {
        keepAllFoes();
    }
}

bool SliceWalk::routine(Index routine, const Context& context) {
    // One that is met again before it is done calls itself, and is kept for that.
    const auto [entry, isNew] = routines_.try_emplace(
        {routine, context.scope.self, context.scope.other, context.isLive, context.isAnyTime}, true);
    if (isNew) {
        entry->second = block(program_.routines[routine].effects, context);
    } else if (entry->second) {
        ++storyEffects_;
    }
    return entry->second;
}

bool SliceWalk::dialogue(Index dialogue, ThingId partner, bool isLive) {
    if (dialogue == none) {
        return false;
    }
    const auto [entry, isNew] = dialogues_.try_emplace({dialogue, partner, isLive}, true);
    if (!isNew) {
        return entry->second;
    }
    const Context context{{partner}, isLive && slice_.dialogues[dialogue]};
    if (context.isLive) {
        slice_.talks.emplace(dialogue, partner);
    }
    bool matters = keepsEveryMove_ || !canAlwaysBeLeft(program_.dialogues[dialogue]);
    for (const compiled::Node& node : program_.dialogues[dialogue].nodes) {
        matters = block(node.effects, context) || matters;
        for (const compiled::Choice& choice : node.choices) {
            matters = block(choice.effects, context) || matters;
            read(context.isLive ? choice.condition : nullptr, Use::Condition, context);
        }
        for (const compiled::Next& next : node.next) {
            read(context.isLive ? next.condition : nullptr, Use::Condition, context);
        }
    }
    if (matters) {
        keep(slice_.dialogues, dialogue);
    }
    entry->second = matters;
    return matters;
}

void SliceWalk::keepOption(const compiled::Option& option) {
    hasGrown_ = slice_.options.insert(&option).second || hasGrown_;
}

bool SliceWalk::action(const compiled::Action& action, ThingId owner) {
    // An encounter has its own copies of what its foes do.
    if (occasionOf(action.on) == Occasion::OwnFight && !aside_.isFoe(owner)) {
        return false;
    }
    const bool isAnyTime = occasionOf(action.on) == Occasion::AnyFight;
    const bool isLive = slice_.things[owner];
    const bool isAbility = owner == program_.protagonist() && action.combat;
    bool matters = false;
    const std::size_t before = storyEffects_;
    const std::vector<ThingId> others = othersOf(program_, action, owner);
    for (const ThingId other : others) {
        matters = block(action.effects, {{owner, other}, isLive, isAnyTime}) || matters;
    }
    // An ability that only strikes the foe is part of the odds of the fight, with whatever it costs. One that does more
    // could do it in any fight.
    const ThingId encounter = action.ability ? action.ability->encounter : none;
    if (isAbility && storyEffects_ != before && encounter != none) {
        keepThing(encounter);
    } else if (isAbility && storyEffects_ != before) {
        keepAllFoes();
    }
    // These change what a built-in move does, even with no effects.
    const bool altersMove = action.on != Event::Choice && (action.instead || action.free);
    if ((isAbility ? storyEffects_ != before : matters) || (isLive && altersMove) ||
        (keepsEveryMove_ && action.on == Event::Choice)) {
        keepOption(action);
    }
    if (!isLive || !slice_.options.contains(&action)) {
        return matters;
    }
    for (const ThingId other : others) {
        read(action.condition, Use::Condition, {{owner, other}, true, isAnyTime});
        if (action.withEntity != none || action.withKind != none) {
            keepThing(other);
        }
    }
    if (action.on == Event::Use || action.on == Event::Unuse) {
        keepSlotOf(owner);
    } else if (action.on == Event::Talk) {
        keep(slice_.dialogues, program_.entity(owner).dialogue);
    }
    return matters;
}

void SliceWalk::thing(ThingId owner) {
    bool matters = false;
    for (const compiled::Action* each : program_.thing(owner).actions) {
        matters = action(*each, owner) || matters;
    }
    if (program_.isLocation(owner)) {
        for (const compiled::Exit& exit : program_.location(owner).exits) {
            read(exit.condition, Use::Condition, {{owner}});
            read(exit.computed, Use::Value, {{owner}});
            block(exit.effects, {{owner}});
        }
    }
    if (!program_.isEntity(owner)) {
        return;
    }
    const compiled::Entity& entity = program_.entity(owner);
    matters = dialogue(entity.dialogue, owner, slice_.things[owner]) || matters;
    // A fight that offers no attack may never end.
    const bool isKeptFoe =
        entity.fights && (keepsAllFoes_ || (!entity.combat.offers.front() && entity.encounter == none) ||
                          detail_.isResolved(reason::ofFoe(owner)));
    if (matters || isKeptFoe || (entity.joins != none && slice_.things[entity.joins])) {
        keepThing(owner);
    }
    if (slice_.things[owner]) {
        readEntity(owner);
    }
}

void SliceWalk::pass(const compiled::Formula* goal) {
    routines_.clear();
    dialogues_.clear();
    read(goal, Use::Condition, {{}, true, true});
    block(program_.setup, {});
    if (program_.health != none && aside_.ofValue(program_.health) != reason::hardship) {
        needValue(program_.health);
    }
    for (const compiled::Option& rule : program_.rules) {
        const Context context{{}, true, true};
        if (block(rule.effects, context)) {
            keepOption(rule);
            read(rule.condition, Use::Condition, context);
            slice_.hasClock = true;
        }
    }
    for (ThingId owner = 0; owner <= program_.protagonist(); ++owner) {
        thing(owner);
    }
    readTrade();
    readBonuses();
}

Slice SliceWalk::run(const compiled::Formula* goal) && {
    do {
        hasGrown_ = false;
        pass(goal);
    } while (hasGrown_);
    slice_.needed.erase(none);
    slice_.hasClock = slice_.hasClock || slice_.readsTurn;
    return std::move(slice_);
}

} // namespace wend::prover
