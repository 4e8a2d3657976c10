// The part of SliceWalk that follows expressions, and what the engine itself reads of a kept thing.
#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/story/slice_walk.h"
#include "runtime/search/direct_writes.h"
#include "runtime/search/traits.h"

#include <algorithm>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;
using Use = Slice::Use;

void SliceWalk::keep(std::vector<bool>& kept, Index index) {
    if (index != none && !kept[index]) {
        kept[index] = hasGrown_ = true;
    }
}

void SliceWalk::keepThing(ThingId thing) {
    for (const ThingId entity : entitiesOf(program_, thing)) {
        keep(slice_.things, entity);
    }
}

void SliceWalk::keepValue(Index stored) {
    if (stored == none || slice_.values[stored]) {
        return;
    }
    keep(slice_.values, stored);
    // The values of a destroyed thing no longer change.
    keepThing(ownerOfValue_[stored]);
    if (stored < std::ssize(program_.variables)) {
        read(program_.variables[stored].min, Use::Value, {{}, true, true});
        read(program_.variables[stored].max, Use::Value, {{}, true, true});
    }
}

void SliceWalk::needValue(Index stored) {
    if (stored != none && aside_.ofValue(stored) != none) {
        slice_.needed.insert(aside_.ofValue(stored));
    } else {
        keepValue(stored);
    }
}

void SliceWalk::keepSlotOf(ThingId thing) {
    for (const ThingId entity : entitiesOf(program_, thing)) {
        keep(slice_.slots, program_.entity(entity).slot);
    }
}

void SliceWalk::keepAllFoes() {
    hasGrown_ = !std::exchange(keepsAllFoes_, true) || hasGrown_;
}

void SliceWalk::noteBlur(const Expr& expr, Reason reason) {
    slice_.blurs.insert(reason);
    forEachTerm(expr, [&](const Expr& term) {
        if (term.op == Op::Variable && aside_.ofValue(term.index) == reason::hardship) {
            slice_.blurredValues.insert(term.index);
        }
    });
}

void SliceWalk::read(const compiled::Formula* formula, Use use, const Context& context) {
    if (!formula) {
        return;
    }
    slice_.formulas.emplace(formula, use);
    const Reason reason = use == Use::Condition ? none : aside_.ofExpression(formula->root);
    if (reason == none) {
        read(formula->root, use == Use::Condition, context);
    } else if (use == Use::Weight) {
        noteBlur(formula->root, reason);
    } else {
        slice_.needed.insert(reason);
    }
}

void SliceWalk::read(const Expr& expr, bool isCondition, const Context& context) {
    if (const Reason reason = aside_.ofCondition(expr, isCondition); reason != none) {
        noteBlur(expr, reason);
        return;
    }
    switch (expr.op) {
    case Op::Variable:
    case Op::Member:
        for (const Index stored : storedOf(program_, expr, context.scope)) {
            needValue(stored);
        }
        break;
    case Op::Previous: slice_.readsPrevious = true; break;
    case Op::Turn: slice_.readsTurn = true; break;
    case Op::Attacker:
    case Op::Defender:
        if (context.isAnyTime) {
            keepAllFoes();
        }
        break;
    case Op::Call: readCall(expr, context); break;
    case Op::Constant:
    case Op::Parameter:
    case Op::Self:
    case Op::Other:
    case Op::Here:
    case Op::List:
    case Op::Operation:
    case Op::Destination: break;
    }
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        read(expr.operands[i], SetAside::isConditionWithin(expr, i), context);
    }
}

void SliceWalk::readCall(const Expr& call, const Context& context) {
    const FunctionTraits traits = traitsOf(call.function);
    const ThingId first = call.operands.empty() ? none : thingOf(call.operands.front(), context.scope);
    if (traits.asks != FunctionTraits::Asks::Nothing) {
        keepThing(first);
    }
    const bool isWorded = traits.asks == FunctionTraits::Asks::Count && !program_.source.header->messages.empty();
    // What holds a kept thing is kept, so the second thing of `inside` needs nothing.
    switch (isWorded ? Aspect::Stored : traits.reads.value_or(Aspect::Dice)) {
    case Aspect::InUse: keepSlotOf(first); [[fallthrough]];
    case Aspect::Holder:
    case Aspect::Visible:
    case Aspect::Destroyed:
    case Aspect::PatrolStep: keepThing(first); break;
    case Aspect::Visits:
        for (ThingId location = 0; first == anyIndex && location < program_.firstEntity(); ++location) {
            slice_.visits[location] = true;
        }
        if (program_.isLocation(first)) {
            slice_.visits[first] = true;
        }
        break;
    case Aspect::Previous: slice_.readsPrevious = true; break;
    case Aspect::Turn: slice_.readsTurn = true; break;
    case Aspect::Moved: slice_.readsMoved = true; break;
    case Aspect::Agenda:
        if (context.isAnyTime) {
            keepAllFoes();
        }
        break;
    case Aspect::Here:
    case Aspect::Ending:
    case Aspect::Dice: break;
    case Aspect::Stored:
    case Aspect::Done: throw NoStoryGame("A condition asks for words that the game's own wording can change.");
    }
}

void SliceWalk::readFoe(ThingId foe) {
    const compiled::Entity& entity = program_.entity(foe);
    const Context context{{foe}};
    const Index health = entity.stored(Program::healthName);
    if (detail_.hardship != Hardship::None) {
        needValue(health);
        read(entity.combat.damage, Use::Value, context);
        read(entity.combat.contest, Use::Value, context);
    } else if (health != none && (!program_.initialValues[health].is(Value::Kind::Number) ||
                                  program_.initialValues[health].number() < 1)) {
        slice_.needed.insert(reason::hardship);
    }
    read(entity.combat.flee, Use::Condition, context);
}

void SliceWalk::readEntity(ThingId thing) {
    const compiled::Entity& entity = program_.entity(thing);
    const Context context{{thing}, true, true};
    keepThing(entity.start);
    keepThing(entity.joins);
    needValue(entity.count);
    needValue(entity.stored(Program::openName));
    for (const compiled::Formula* condition : {entity.condition, entity.follows, entity.roams, entity.shop.condition}) {
        read(condition, Use::Condition, context);
    }
    slice_.hasClock = slice_.hasClock || entity.isRoamer();
    // A ware in use is not for sale, and a stack in a slot is not used up.
    if ((entity.startsInUse && program_.isEntity(entity.start)) || entity.isStack() || !entity.portable) {
        keepSlotOf(thing);
    }
    if (aside_.isFoe(thing)) {
        readFoe(thing);
    }
}

/// If money is followed, so is all that can be bought or sold. Any shop may buy a kept thing, and sell it back.
void SliceWalk::readTrade() {
    std::vector<ThingId> shops = entitiesOf(program_, anyIndex);
    std::vector<ThingId> wares = shops;
    std::erase_if(shops, [&](ThingId thing) { return !program_.entity(thing).isShop(); });
    std::erase_if(wares, [&](ThingId thing) { return !program_.entity(thing).price; });
    const bool followsMoney = !shops.empty() && aside_.ofValue(aside_.money()) == none;
    const bool isMoneyKept = std::any_of(
        shops.begin(), shops.end(), [&](ThingId shop) { return slice_.values[program_.entity(shop).shop.currency]; });
    if (!isMoneyKept) {
        std::erase_if(wares, [&](ThingId ware) { return !slice_.things[ware]; });
    }
    for (std::size_t i = 0; !wares.empty() && i < shops.size(); ++i) {
        const compiled::Shop& terms = program_.entity(shops[i]).shop;
        keepThing(shops[i]);
        keepValue(followsMoney ? terms.currency : none);
        for (std::size_t j = 0; terms.buys && j < wares.size(); ++j) {
            read(terms.buys, Use::Condition, {{shops[i], wares[j]}});
        }
    }
    for (std::size_t i = 0; !shops.empty() && i < wares.size(); ++i) {
        keepThing(wares[i]);
        if (followsMoney) {
            read(program_.entity(wares[i]).price, Use::Value, {{wares[i]}});
        } else {
            slice_.blurs.insert(aside_.ofValue(aside_.money()));
        }
    }
}

/// Whatever adds to a kept value is kept, and so is all that can take its place in a slot.
void SliceWalk::readBonuses() {
    std::set<Index> keptNames;
    for (ThingId owner = program_.firstEntity(); owner < program_.protagonist(); ++owner) {
        for (const compiled::OwnValue own : program_.thing(owner).values) {
            keptNames.insert(slice_.values[own.stored] ? own.name : none);
        }
    }
    // A fighter that lacks a value has it from bonuses alone.
    for (const auto& [formula, use] : slice_.formulas) {
        forEachTerm(formula->root, [&](const Expr& term) {
            const bool isOfFighter = term.op == Op::Member && (term.operands.front().op == Op::Attacker ||
                                                               term.operands.front().op == Op::Defender);
            keptNames.insert(isOfFighter && aside_.ofExpression(term) == none ? term.index : none);
        });
    }
    keptNames.erase(none);
    const bool effectsEquip = std::any_of(program_.effects.begin(), program_.effects.end(), [](const auto& effect) {
        return traitsOf(effect.kind).changes == Aspect::InUse;
    });
    for (const ThingId thing : entitiesOf(program_, anyIndex)) {
        const compiled::Entity& entity = program_.entity(thing);
        const bool mayServeAgent =
            effectsEquip || !entity.portable || (entity.startsInUse && program_.isEntity(entity.start));
        bool matters = entity.slot != none && slice_.slots[entity.slot];
        for (const compiled::Bonus& bonus : entity.bonuses) {
            matters = matters || (bonus.variable != none && slice_.values[bonus.variable]) ||
                      (mayServeAgent && keptNames.contains(bonus.valueName));
            // Losing it could fell a foe with no blow at all.
            if (mayServeAgent && bonus.valueName == Program::healthName && detail_.hardship == Hardship::None) {
                slice_.needed.insert(reason::hardship);
            }
        }
        if (matters) {
            keepThing(thing);
            keepSlotOf(thing);
        }
    }
}

} // namespace wend::prover
