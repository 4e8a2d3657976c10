#include "editor/analysis/prover/abstraction/monotone_facts.h"

#include <algorithm>

namespace wend::proof {

using compiled::Expr;
using compiled::Op;

namespace {

template <class Items, class Predicate>
bool holdsForAll(const Items& items, const Predicate& predicate) {
    return std::all_of(items.begin(), items.end(), predicate);
}

Expr withoutParts(const Expr& expr, const std::set<const Expr*>& parts) {
    if (parts.contains(&expr)) {
        return {.constant = true};
    }
    if (!isOperation(expr, script::Operator::And)) {
        return expr;
    }
    return {.op = expr.op,
            .operation = expr.operation,
            .operands = {withoutParts(expr.operands.front(), parts), withoutParts(expr.operands.back(), parts)}};
}

class LatchFinder {
public:
    LatchFinder(Plan& plan, Program& program, const Usage& usage, const std::set<Fact>& demoted)
        : plan_(plan), program_(program), usage_(usage), demoted_(demoted) {
        for (const ThingId thing : entitiesOf(program, anyIndex)) {
            const compiled::Entity& entity = program.entity(thing);
            holders_.insert(entity.start);
            // The engine asks whether these are present in the middle of a move, when latches are off.
            const bool isWatched = entity.isAgent() || entity.price || usage.foes.contains(thing) ||
                                   usage.sensed.contains(thing) || usage.receivers.contains(thing) || program.capacity;
            for (ThingId each = thing; isWatched && program.isEntity(each); each = program.entity(each).start) {
                watched_.insert(each);
            }
            if (const Index lid = entity.stored(Program::openName); lid != none) {
                lids_[lid] = thing;
            }
        }
    }

    void run() {
        for (const auto& [fact, readings] : usage_.readings) {
            if ((fact.aspect == Aspect::Stored && isSwitch(fact)) ||
                (fact.aspect == Aspect::Visits && onlyGates(fact))) {
                add(fact, std::any_of(readings.begin(), readings.end(),
                                      [](const Reading& reading) { return reading.kind == Reading::Kind::Lid; }));
            }
        }
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            if (isOnlyRevealed(thing)) {
                add({Aspect::Visible, thing}, true);
            }
            addKey(thing);
        }
        std::set<std::pair<const compiled::Option*, ThingId>> done;
        for (const PlayerOption& option : usage_.options) {
            if (option.option->once != none) {
                add({Aspect::Done, option.option->once, option.owner});
            }
            if (done.emplace(option.option, option.isAction ? option.owner : none).second) {
                rewrite(option);
            }
        }
    }

private:
    bool add(Fact fact, bool unveils = false) {
        if (demoted_.contains(fact) || plan_.latchNumbers.contains(fact)) {
            return false;
        }
        const auto number = static_cast<Index>(plan_.latches.size());
        plan_.latchNumbers[fact] = number;
        plan_.latches.push_back(fact);
        if (unveils) {
            plan_.unveilers.push_back(number);
        }
        return true;
    }

    bool onlyGates(Fact fact) const {
        return holdsForAll(usage_.readingsOf(fact), [&](const Reading& reading) {
            const bool isPlainLid = reading.kind == Reading::Kind::Lid && !watched_.contains(lids_.at(fact.index)) &&
                                    program_.initialValues[fact.index] == Value(false);
            return reading.kind == Reading::Kind::Gate || reading.kind == Reading::Kind::Bar || isPlainLid;
        });
    }

    bool isSwitch(Fact fact) const {
        const Value& initial = program_.initialValues[fact.index];
        return initial.is(Value::Kind::Boolean) && usage_.isWritten(fact) && onlyGates(fact) &&
               holdsForAll(usage_.writingsOf(fact), [&](const Writing& writing) {
                   return writing.effect && writing.effect->kind == EffectKind::Set &&
                          writing.effect->expression->root.op == Op::Constant &&
                          writing.effect->expression->root.constant == Value(!initial.flag());
               });
    }

    bool isOnlyRevealed(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        const Fact fact{Aspect::Visible, thing};
        return !entity.visible && !watched_.contains(thing) && usage_.isWritten(fact) && onlyGates(fact) &&
               holdsForAll(entity.actions,
                           [](const compiled::Action* action) { return action->on != Event::Reveal; }) &&
               holdsForAll(usage_.writingsOf(fact),
                           [](const Writing& writing) { return writing.effect->kind == EffectKind::Reveal; });
    }

    /// Nothing happens to it but that it is carried about.
    bool isInert(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        return !entity.isAgent() && !entity.isStack() && entity.joins == none && !entity.price && !entity.consumable &&
               !entity.destructible && !usage_.foes.contains(thing);
    }

    bool hasFixedHome(ThingId thing) const {
        ThingId home = program_.entity(thing).start;
        for (; program_.isEntity(home); home = program_.entity(home).start) {
            if (!isInert(home) || program_.entity(home).portable || usage_.isWritten({Aspect::Holder, home}) ||
                usage_.isWritten({Aspect::Destroyed, home})) {
                return false;
            }
        }
        return home != program_.protagonist();
    }

    /// The one action that needs a key and uses it up. It can run only once, and then the key might as well be kept.
    std::optional<std::pair<const compiled::Option*, ThingId>> spenderOf(ThingId key) const {
        const compiled::Entity& entity = program_.entity(key);
        const auto readings = usage_.readingsOf({Aspect::Holder, key});
        const auto ends = usage_.writingsOf({Aspect::Destroyed, key});
        if (readings.size() != 1 || ends.size() != 1 || !entity.actions.empty() || !entity.values.empty() ||
            usage_.isRead({Aspect::Destroyed, key}) || usage_.isRead({Aspect::Visible, key}) ||
            (usage_.isWritten({Aspect::Visible, key}) && usage_.isWritten({Aspect::Holder, key}))) {
            return std::nullopt;
        }
        const Reading& need = readings.front();
        const auto& actions =
            need.scope.self < 0 ? program_.protagonistThing.actions : program_.thing(need.scope.self).actions;
        const auto action = std::find(actions.begin(), actions.end(), need.option);
        if (action == actions.end()) {
            return std::nullopt;
        }
        const compiled::Block& effects = (*action)->effects;
        const bool spends = std::find(effects.begin(), effects.end(), ends.front().effect) != effects.end();
        return spends && ends.front().scope == need.scope ? std::optional(std::pair(need.option, need.scope.self))
                                                          : std::nullopt;
    }

    void addKey(ThingId thing) {
        const compiled::Entity& entity = program_.entity(thing);
        const Fact fact{Aspect::Holder, thing};
        const auto isGift = [&](const Writing& move) {
            return thingOf(move.effect->to->root, move.scope) == program_.protagonist();
        };
        const auto isSimple = [](const compiled::Action* action) {
            return action->withEntity == none && action->withKind == none &&
                   (!action->instead || action->on != Event::Take);
        };
        if (program_.capacity || plan_.mayDrop[thing] || !(entity.portable || usage_.isWritten(fact)) ||
            !isInert(thing) || entity.slot != none || entity.startsInUse || entity.condition ||
            holders_.contains(thing) || usage_.receivers.contains(thing) || usage_.isWritten({Aspect::InUse, thing}) ||
            !onlyGates(fact) || !hasFixedHome(thing) || !holdsForAll(usage_.writingsOf(fact), isGift) ||
            !holdsForAll(entity.actions, isSimple)) {
            return;
        }
        const bool isSpent = usage_.isWritten({Aspect::Destroyed, thing});
        const auto spender = isSpent ? spenderOf(thing) : std::nullopt;
        if ((isSpent && !spender) || !add(fact)) {
            return;
        }
        if (spender) {
            spenders_.insert(*spender);
        }
        const bool isToolOfAction =
            !holdsForAll(program_.actions, [&](const auto& action) { return action.withEntity != thing; });
        if (isToolOfAction || !entity.actions.empty() || usage_.isWritten(fact)) {
            plan_.handy.push_back(thing);
        }
    }

    void rewrite(const PlayerOption& found) {
        Guard guard;
        std::set<const Expr*> parts;
        for (const Term& term : found.terms) {
            if (const Index latch = plan_.latchOf(term.fact); latch != none) {
                (term.bars ? guard.bars : guard.needs).push_back(latch);
                parts.insert(term.expr);
            }
        }
        const bool becomesOnce = found.option->once == none && spenders_.contains({found.option, found.owner});
        if (parts.empty() && !becomesOnce) {
            return;
        }
        auto* option = const_cast<compiled::Option*>(found.option);
        if (found.isAction) {
            // Entities of one kind share their actions, and each may have latches of its own.
            auto& actions = const_cast<compiled::Thing&>(program_.thing(found.owner)).actions;
            const auto shared = std::find(actions.begin(), actions.end(), found.option);
            compiled::Action& own = program_.actions.emplace_back(**shared);
            *shared = &own;
            option = &own;
        }
        if (becomesOnce) {
            option->once = static_cast<Index>(program_.anchors.size());
            program_.anchors.push_back({option->place});
            add({Aspect::Done, option->once, found.owner});
        }
        if (!parts.empty()) {
            option->condition = &program_.formulas.emplace_back(
                compiled::Formula{withoutParts(option->condition->root, parts), option->condition->place});
            plan_.guards[option] = std::move(guard);
        }
    }

    Plan& plan_;
    Program& program_;
    const Usage& usage_;
    const std::set<Fact>& demoted_;
    std::set<ThingId> holders_;
    std::set<ThingId> watched_;
    std::map<Index, ThingId> lids_;
    std::set<std::pair<const compiled::Option*, ThingId>> spenders_;
};

} // namespace

void addLatches(Plan& plan, Program& program, const Usage& usage, const std::set<Fact>& demoted) {
    LatchFinder(plan, program, usage, demoted).run();
}

bool onlyGrants(const Plan& plan, const compiled::Effect& effect, Scope scope) {
    if (effect.kind == EffectKind::Reveal) {
        return plan.latchOf({Aspect::Visible, thingOf(effect.subject->root, scope)}) != none;
    }
    if (effect.kind != EffectKind::Set) {
        return false;
    }
    const Expr& target = effect.subject->root;
    const bool isFixed = target.op == Op::Variable || thingOf(target.operands.front(), scope) >= 0;
    const std::vector<Index> stored = storedOf(*plan.program, target, scope);
    return isFixed && stored.size() == 1 && plan.latchOf({Aspect::Stored, stored.front()}) != none;
}

} // namespace wend::proof
