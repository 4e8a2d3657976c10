#include "editor/analysis/prover/abstraction/relevance_walk.h"

#include <algorithm>

namespace wend::prover {

using compiled::Effect;
using compiled::Op;
using Sequel = EffectTraits::Sequel;

std::span<const Reading> Relevance::readingsOf(Fact fact) const {
    const auto found = readings.find(fact);
    return found == readings.end() ? std::span<const Reading>() : found->second;
}

std::span<const Writing> Relevance::writingsOf(Fact fact) const {
    const auto found = writings.find(fact);
    return found == writings.end() ? std::span<const Writing>() : found->second;
}

Relevance relevanceOf(const GameIndex& index) {
    const Program& program = index.program();
    Relevance relevance;
    for (bool hasGrown = true; hasGrown;) {
        Relevance next = RelevanceWalk(program, relevance).run();
        hasGrown = next.readings.size() != relevance.readings.size() || next.screenMayFail != relevance.screenMayFail;
        relevance = std::move(next);
    }
    for (const auto& [resource, writer] : index.writes()) {
        // What an effect changes in passing, as `destroy` does a holder, is known from its own aspect.
        if (!writer.isPlayed || !writer.effect || traitsOf(writer.effect->kind).changes != resource.aspect) {
            continue;
        }
        const bool isStored = resource.aspect == Aspect::Stored;
        for (const Index each : isStored ? std::vector{resource.index} : entitiesOf(program, resource.index)) {
            relevance.writings[{resource.aspect, each}].push_back({writer.effect, writer.scope});
        }
    }
    return relevance;
}

void RelevanceWalk::builtIn(Index stored) {
    if (stored != none) {
        note({Aspect::Stored, stored}, {Reading::Kind::BuiltIn});
        relevance_.writings[{Aspect::Stored, stored}].emplace_back();
    }
}

bool RelevanceWalk::block(const compiled::Block& effects, Scope scope) {
    bool isRelevant = false;
    for (const Effect* each : effects) {
        if (effect(*each, scope)) {
            relevance_.relevantEffects.insert(each);
            isRelevant = true;
        }
    }
    return isRelevant;
}

bool RelevanceWalk::change(const Effect& effect, Scope scope) {
    const bool mayFail = failures_.mayFail(effect, scope);
    bool isRelevant = mayFail || (effect.expression && rollsDice(effect.expression->root));
    for (const Index stored : storedOf(program_, effect.subject->root, scope)) {
        isRelevant = isRelevant || earlier_.isRead({Aspect::Stored, stored});
    }
    if (mayFail) {
        read(effect.subject, scope);
    }
    if (isRelevant && !stepOf(effect)) {
        read(effect.expression, scope);
    }
    return isRelevant;
}

bool RelevanceWalk::routine(Index routine, Scope scope) {
    // One that is met again before it is done calls itself, which can fail.
    const auto [entry, isNew] = routines_.try_emplace({routine, scope.self, scope.other}, true);
    if (isNew) {
        const bool textMayFail = readText(program_.routines[routine].text, scope);
        entry->second = block(program_.routines[routine].effects, scope) || textMayFail;
    }
    return entry->second;
}

bool RelevanceWalk::effect(const Effect& effect, Scope scope) {
    const EffectTraits traits = traitsOf(effect.kind);
    const bool hasMoreParts =
        effect.text || effect.to || !effect.then.empty() || !effect.otherwise.empty() || !effect.among.empty();
    if (traits.changes == Aspect::Stored && traits.sequel == Sequel::None && !hasMoreParts) {
        return change(effect, scope);
    }
    if (traits.changes || effect.subject || effect.to || !effect.among.empty()) {
        act(effect, traits, scope);
        return true;
    }
    if (traits.sequel == Sequel::Routine) {
        return routine(effect.index, scope);
    }
    const bool textMayFail = traits.describes ? earlier_.screenMayFail : readText(effect.text, scope);
    const bool thenMatters = block(effect.then, scope);
    const bool elseMatters = block(effect.otherwise, scope);
    const compiled::Formula* expression = effect.expression;
    const bool mayBeTooLate = traits.sequel == Sequel::Timer && !constantNumber(expression->root);
    if (thenMatters || elseMatters || mayBeTooLate || failures_.mayFail(expression, scope) ||
        (expression && rollsDice(expression->root))) {
        read(expression, scope, polarityOf(effect.then, effect.otherwise));
        return true;
    }
    return textMayFail;
}

/// The effects that always count.
void RelevanceWalk::act(const Effect& effect, const EffectTraits& traits, Scope scope) {
    read(traits.sequel == Sequel::Answer ? nullptr : effect.subject, scope);
    read(effect.to, scope);
    read(effect.expression, scope);
    readText(effect.text, scope);
    for (const compiled::Chance& chance : effect.among) {
        read(chance.weight, scope);
    }
    forEachInnerBlock(effect, [&](const compiled::Block& inner) { block(inner, scope); });
    const ThingId subject = thingOf(effect.subject, scope);
    if (traits.changes == Aspect::Holder && effect.to->root.op != Op::Here && effect.to->root.op != Op::Previous) {
        for (const ThingId receiver : entitiesOf(program_, thingOf(effect.to->root, scope))) {
            relevance_.receivers.insert(receiver);
        }
    }
    if (traits.sequel == Sequel::Fight) {
        for (const ThingId each : entitiesOf(program_, subject)) {
            foe(each);
        }
    } else if (traits.sequel == Sequel::Talk) {
        if (effect.index != none && subject != anyIndex) {
            dialogue(effect.index, subject);
        }
        for (const ThingId each : entitiesOf(program_, subject)) {
            dialogue(effect.index != none ? effect.index : program_.entity(each).dialogue, each);
        }
    } else if (traits.sequel == Sequel::Answer) {
        question(effect, scope);
    }
}

void RelevanceWalk::question(const Effect& ask, Scope scope) {
    for (const compiled::Expr& owner : ask.subject->root.operands) {
        read(owner, scope, Polarity::Mixed);
    }
    relevance_.screenMayFail = relevance_.screenMayFail || failures_.mayFail(ask.subject, scope);
}

/// `shared` is what the scope is known to be wherever this same option is offered.
void RelevanceWalk::playerOption(const compiled::Option& option, Scope scope, bool isAction, bool mayGate,
                                 Scope shared) {
    PlayerOption found{&option, scope.self, isAction, {}};
    relevance_.screenMayFail = relevance_.screenMayFail || failures_.mayFail(option.condition, scope);
    isOnScreen_ = true;
    isInGate_ = mayGate;
    for (const compiled::Expr* part : conjunctsOf(option.condition)) {
        if (const std::optional<Term> term = mayGate ? termOf(*part, shared) : std::nullopt) {
            note(term->fact, {term->bars ? Reading::Kind::Bar : Reading::Kind::Gate, {}, &option, nullptr, scope});
            found.terms.push_back(*term);
        } else {
            read(*part, scope, Polarity::Positive);
        }
    }
    isOnScreen_ = isInGate_ = false;
    if (mayGate) {
        relevance_.options.push_back(std::move(found));
    }
    readText(option.label, scope);
    readText(option.text, scope);
    readText(option.locked, scope);
    block(option.effects, scope);
}

void RelevanceWalk::actions(ThingId owner) {
    for (const compiled::Action* action : program_.thing(owner).actions) {
        const bool isChoice = action->on == Event::Choice;
        if (action->on == Event::Drop) {
            allowDrop(owner);
        }
        if (!isChoice || (action->withKind != none && !action->labelNamesOther)) {
            // Each is also shown where there is no `other`: as a locked choice, or as the label of a built-in move.
            readText(action->label, {owner});
            readText(action->locked, {owner});
        }
        for (const ThingId other : othersOf(program_, *action, owner)) {
            const Scope scope{owner, other};
            if (action->withEntity != none && isChoice) {
                note({Aspect::Holder, other}, {Reading::Kind::Gate, {}, action, nullptr, scope});
            } else if (action->withEntity != none || action->withKind != none) {
                note({Aspect::Holder, other});
                relevance_.sensed.insert(other);
                if (!isChoice) {
                    relevance_.mayHinder.insert(other);
                }
            }
            if (isChoice) {
                playerOption(*action, scope, true, true, {owner, action->withKind != none ? anyIndex : other});
                continue;
            }
            const Polarity polarity = action->instead ? Polarity::Mixed : polarityOf(action->effects);
            if (polarity == Polarity::Mixed && (action->withEntity != none || action->withKind != none)) {
                allowDrop(other);
            }
            // Whether a drop would be refused decides whether the player is overloaded.
            if (action->on == Event::Drop && action->instead) {
                readOnScreen(action->condition, scope, polarity);
            } else {
                read(action->condition, scope, polarity);
            }
            readText(action->label, scope);
            readText(action->text, scope);
            block(action->effects, scope);
        }
    }
}

void RelevanceWalk::dialogue(Index dialogue, ThingId partner) {
    if (dialogue == none || !dialogues_.emplace(dialogue, partner).second) {
        return;
    }
    for (const compiled::Node& node : program_.dialogues[dialogue].nodes) {
        relevance_.screenMayFail = relevance_.screenMayFail || failures_.mayFail(node.speaker, {partner});
        readText(node.text, {partner});
        block(node.effects, {partner});
        // With no choice on offer a dialogue runs on, so losing a choice can be a gain.
        const bool alwaysWaits = std::any_of(node.choices.begin(), node.choices.end(), [](const auto& choice) {
            return !choice.condition && choice.once == none;
        });
        for (const compiled::Choice& choice : node.choices) {
            playerOption(choice, {partner}, false, alwaysWaits, {anyIndex, anyIndex});
        }
        for (const compiled::Next& next : node.next) {
            read(next.condition, {partner}, Polarity::Positive);
        }
    }
}

void RelevanceWalk::foe(ThingId foe) {
    if (!relevance_.foes.insert(foe).second) {
        return;
    }
    const compiled::Combat& combat = program_.entity(foe).combat;
    builtIn(program_.entity(foe).stored(Program::healthName));
    relevance_.writings[{Aspect::Destroyed, foe}].emplace_back();
    for (const compiled::Formula* formula : {combat.damage, combat.flee, combat.contest}) {
        read(formula, {foe});
    }
    if (combat.offers.back()) {
        note({Aspect::Previous}, {Reading::Kind::BuiltIn});
    }
}

void RelevanceWalk::entity(ThingId thing) {
    const compiled::Entity& entity = program_.entity(thing);
    readText(entity.description, {thing});
    readOnScreen(entity.condition, {thing}, Polarity::Positive);
    readOnScreen(entity.price, {thing});
    read(entity.follows, {thing}, Polarity::Positive);
    read(entity.roams, {thing});
    builtIn(entity.count);
    dialogue(entity.dialogue, thing);
    if (entity.fights) {
        foe(thing);
    }
    if (entity.isShop()) {
        relevance_.receivers.insert(thing);
        builtIn(entity.shop.currency);
        readOnScreen(entity.shop.condition, {thing}, Polarity::Positive);
        for (const ThingId ware : entitiesOf(program_, anyIndex)) {
            readOnScreen(program_.entity(ware).price ? entity.shop.buys : nullptr, {thing, ware}, Polarity::Positive);
        }
    }
    if (const Index lid =
            program_.isEntity(entity.start) ? program_.entity(entity.start).stored(Program::openName) : none;
        lid != none) {
        note({Aspect::Stored, lid}, {Reading::Kind::Lid});
    }
}

void RelevanceWalk::messages() {
    for (const MessageInfo& info : wend::messages()) {
        const compiled::Text* text = program_.wording[static_cast<std::size_t>(info.message)];
        if (!text || !findMember(program_.source.header->messages, info.key)) {
            continue;
        }
        const bool hasOther = info.text.find("{other}") != std::string_view::npos || info.message == Message::Bought ||
                              info.message == Message::Sold || info.message == Message::Buy ||
                              info.message == Message::Sell;
        const bool hasSelf = hasOther || info.text.find("self") != std::string_view::npos;
        // Which messages a move shows can turn on whether other texts came out empty.
        if (readText(text, {hasSelf ? anyIndex : none, hasOther ? anyIndex : none})) {
            relevance_.isUnpredictable = true;
        }
    }
}

Relevance RelevanceWalk::run() {
    block(program_.setup, {});
    readText(program_.intro, {});
    readOnScreen(program_.capacity, {}, Polarity::Positive);
    builtIn(program_.health);
    messages();
    for (const Index stat : program_.stats) {
        if (failures_.mayFail(compiled::Expr{.op = Op::Variable, .index = stat}, {})) {
            note({Aspect::Stored, stat});
            relevance_.screenMayFail = true;
        }
    }
    const bool hasWanderers = std::any_of(program_.entities.begin(), program_.entities.end(),
                                          [](const compiled::Entity& entity) { return !entity.wanders.empty(); });
    for (ThingId place = 0; place < program_.firstEntity(); ++place) {
        readText(program_.location(place).description, {place});
        for (const compiled::Exit& exit : program_.location(place).exits) {
            playerOption(exit, {place}, false, !hasWanderers, {place});
            // A link in a text works out where an exit leads; `previous` cannot fail there.
            if (exit.computed && exit.computed->root.op != Op::Previous) {
                readOnScreen(exit.computed, {place});
            } else {
                read(exit.computed, {place});
            }
        }
    }
    for (ThingId thing = 0; thing <= program_.protagonist(); ++thing) {
        actions(thing);
        if (program_.isEntity(thing)) {
            entity(thing);
        }
    }
    for (const compiled::Option& rule : program_.rules) {
        const bool textMayFail = readText(rule.text, {});
        if (block(rule.effects, {}) || textMayFail || failures_.mayFail(rule.condition, {}) ||
            (rule.condition && rollsDice(rule.condition->root))) {
            read(rule.condition, {}, polarityOf(rule.effects));
            relevance_.relevantRules.insert(&rule);
        }
    }
    for (const compiled::Ending& ending : program_.endings) {
        readText(ending.text, {});
    }
    for (const ThingId receiver : relevance_.receivers) {
        if (const Index lid = program_.entity(receiver).stored(Program::openName); lid != none) {
            note({Aspect::Stored, lid});
        }
    }
    return std::move(relevance_);
}

} // namespace wend::prover
