// The part of UsageWalk that follows expressions and texts.
#include "editor/analysis/prover/abstraction/relevance_walk.h"

#include <algorithm>
#include <cmath>

namespace wend::proof {

using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

/// Whether a player might rather that these effects did not run.
bool isHarmful(const Program& program, const compiled::Block& effects, int depth = 0) {
    return std::any_of(effects.begin(), effects.end(), [&](const compiled::Effect* effect) {
        switch (effect->kind) {
        case EffectKind::End: return program.endings[effect->index].outcome != Outcome::Win;
        case EffectKind::Fight: return true;
        case EffectKind::Travel: return effect->to->root.op == Op::Previous;
        case EffectKind::Set:
        case EffectKind::Add:
            return effect->subject->root.op == Op::Variable && effect->subject->root.index == program.health &&
                   stepOf(*effect).value_or(-1) < 0;
        case EffectKind::Call:
            return depth < 3 && isHarmful(program, program.routines[effect->index].effects, depth + 1);
        default: return isHarmful(program, effect->then, depth) || isHarmful(program, effect->otherwise, depth);
        }
    });
}

bool onlyTells(const compiled::Block& effects) {
    return std::all_of(effects.begin(), effects.end(),
                       [](const compiled::Effect* effect) { return effect->kind == EffectKind::Say; });
}

} // namespace

UsageWalk::Wish UsageWalk::wishOf(const compiled::Block& then, const compiled::Block& otherwise) const {
    const bool elseMayHelp = !onlyTells(otherwise) && !isHarmful(program_, otherwise);
    return elseMayHelp || isHarmful(program_, then) ? Wish::Either : Wish::True;
}

void UsageWalk::allowDrop(ThingId entity) {
    for (ThingId each : entitiesOf(program_, entity)) {
        for (; program_.isEntity(each); each = program_.entity(each).start) {
            usage_.droppable.insert(each);
        }
    }
}

void UsageWalk::note(Fact fact, Reading reading) {
    const bool isFirst = !usage_.isRead(fact);
    usage_.readings[fact].push_back(std::move(reading));
    if (isFirst && fact.aspect == Aspect::Stored && fact.index < std::ssize(program_.variables)) {
        const bool wasOnScreen = std::exchange(isOnScreen_, true);
        read(program_.variables[fact.index].min, {});
        read(program_.variables[fact.index].max, {});
        isOnScreen_ = wasOnScreen;
    }
}

std::vector<Fact> UsageWalk::factsOf(const Expr& expr, Scope scope) const {
    std::vector<Fact> facts;
    if (expr.op == Op::Variable || expr.op == Op::Member) {
        for (const Index stored : storedOf(program_, expr, scope)) {
            facts.push_back({Aspect::Stored, stored});
        }
    } else if (expr.op == Op::Turn) {
        facts.push_back({Aspect::Turn});
    } else if (expr.op == Op::Call && traitsOf(expr.function).reads == Aspect::Visits) {
        const ThingId place = thingOf(expr.operands.front(), scope);
        for (ThingId each = place == anyIndex ? 0 : place; program_.isLocation(each); ++each) {
            facts.push_back({Aspect::Visits, each});
            if (place != anyIndex) {
                break;
            }
        }
    }
    return facts;
}

void UsageWalk::read(const compiled::Formula* formula, Scope scope, Wish wish) {
    if (formula) {
        read(formula->root, scope, wish);
    }
}

void UsageWalk::read(const Expr& expr, Scope scope, Wish wish) {
    if (readComparison(expr, scope)) {
        return;
    }
    for (const Fact fact : factsOf(expr, scope)) {
        note(fact);
    }
    if (expr.op == Op::Previous) {
        note({Aspect::Previous});
    } else if (expr.op == Op::Call) {
        readCall(expr, scope, wish);
    }
    if (isOperation(expr, Operator::Not) && wish != Wish::Either) {
        wish = wish == Wish::True ? Wish::False : Wish::True;
    } else if (!isOperation(expr, Operator::And) && !isOperation(expr, Operator::Or)) {
        wish = Wish::Either;
    }
    for (const Expr& operand : expr.operands) {
        read(operand, scope, wish);
    }
}

/// Reads `x < 3`, `x % 2` and `contains(x, "a")`, which tell less about x than its whole value.
bool UsageWalk::readComparison(const Expr& expr, Scope scope) {
    const bool compares =
        expr.op == Op::Operation && expr.operation >= Operator::Equal && expr.operation <= Operator::GreaterOrEqual;
    const bool divides = isOperation(expr, Operator::Remainder);
    if (!compares && !divides && !isCall(expr, Function::Contains)) {
        return false;
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Expr& own = expr.operands[side];
        const Expr& rival = expr.operands[1 - side];
        const std::vector<Fact> facts = factsOf(own, scope);
        if (facts.empty()) {
            read(own, scope, Wish::Either);
            continue;
        }
        Reading reading{Reading::Kind::Opaque, {}, nullptr, &rival, scope};
        const std::optional<double> number = constantNumber(rival);
        const bool isText = rival.op == Op::Constant && rival.constant.is(Value::Kind::Text);
        if (compares && (number || isText)) {
            reading = {Reading::Kind::Compared, number ? Value(*number) : rival.constant};
        } else if (divides && side == 0 && number && *number >= 1 && *number <= 1000 &&
                   *number == std::floor(*number)) {
            reading = {Reading::Kind::Periodic, *number};
        } else if (expr.op == Op::Call && side == 0 && isText) {
            reading = {Reading::Kind::Searched, rival.constant};
        }
        for (const Fact fact : facts) {
            note(fact, reading);
        }
        for (const Expr& operand : own.operands) {
            read(operand, scope, Wish::Either);
        }
    }
    return true;
}

void UsageWalk::readCall(const Expr& call, Scope scope, Wish wish) {
    const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front(), scope);
    const auto noteEach = [&](Aspect aspect) {
        for (const ThingId entity : entitiesOf(program_, thing)) {
            note({aspect, entity});
        }
    };
    using Asks = FunctionTraits::Asks;
    const auto [aspect, asks] = traitsOf(call.function);
    // `factsOf` sees to visits. A move clears `moved` before anything runs, so only a screen can see what the last
    // left.
    if (aspect && isOfThings(*aspect) && aspect != Aspect::Visits) {
        noteEach(*aspect);
    } else if (aspect == Aspect::Turn || aspect == Aspect::Previous || (aspect == Aspect::Moved && isOnScreen_)) {
        note({*aspect});
    }
    usage_.readsBracing = usage_.readsBracing || aspect == Aspect::Agenda;
    if (asks == Asks::Presence) {
        for (const ThingId entity : entitiesOf(program_, thing)) {
            usage_.sensed.insert(entity);
        }
        noteEach(Aspect::Visible);
    }
    const bool onlyHelps = isInGate_ && wish == Wish::True && asks != Asks::Holders;
    if (aspect == Aspect::Holder && !onlyHelps) {
        const std::vector<ThingId> asked = entitiesOf(program_, thing);
        usage_.mayHinder.insert(asked.begin(), asked.end());
    }
    const bool asksWhereItLies =
        asks == Asks::Holders && thingOf(call.operands.back(), scope) != program_.protagonist();
    if (aspect == Aspect::Holder && !isInText_ && (wish != Wish::True || asksWhereItLies)) {
        allowDrop(thing);
    }
    // These words come from messages, which a game can make depend on anything.
    if ((call.function == Function::The || call.function == Function::A) && !isInText_ &&
        !program_.source.header->messages.empty()) {
        usage_.isUnpredictable = true;
    }
}

std::optional<Term> UsageWalk::termOf(const Expr& expr, Scope scope) const {
    const Expr* core = &expr;
    bool wanted = true;
    if (isOperation(expr, Operator::Not)) {
        core = &expr.operands.front();
        wanted = false;
    } else if (isOperation(expr, Operator::Equal) && expr.operands.back().op == Op::Constant &&
               expr.operands.back().constant.is(Value::Kind::Boolean)) {
        core = &expr.operands.front();
        wanted = expr.operands.back().constant.flag();
    }
    const ThingId thing = core->operands.empty() ? none : thingOf(core->operands.front(), scope);
    if (core->op == Op::Variable || (core->op == Op::Member && thing >= 0)) {
        const std::vector<Index> stored = storedOf(program_, *core, scope);
        if (stored.size() == 1 && program_.initialValues[stored[0]].is(Value::Kind::Boolean)) {
            return Term{&expr, {Aspect::Stored, stored[0]}, wanted == program_.initialValues[stored[0]].flag()};
        }
    } else if (isCall(*core, Function::Has) && program_.isEntity(thing) && wanted) {
        return Term{&expr, {Aspect::Holder, thing}};
    } else if (isCall(*core, Function::Visible) && program_.isEntity(thing)) {
        return Term{&expr, {Aspect::Visible, thing}, wanted == program_.entity(thing).visible};
    } else if (const bool exceeds = isOperation(expr, Operator::Greater);
               (exceeds || isOperation(expr, Operator::GreaterOrEqual)) && isCall(expr.operands[0], Function::Visits) &&
               constantNumber(expr.operands[1]) == (exceeds ? 0 : 1)) {
        if (const ThingId place = thingOf(expr.operands[0].operands[0], scope); program_.isLocation(place)) {
            return Term{&expr, {Aspect::Visits, place}};
        }
    }
    return std::nullopt;
}

void UsageWalk::readOnScreen(const compiled::Formula* formula, Scope scope, Wish wish) {
    const bool wasOnScreen = std::exchange(isOnScreen_, true);
    read(formula, scope, wish);
    isOnScreen_ = wasOnScreen;
    usage_.screenMayFail = usage_.screenMayFail || failures_.mayFail(formula, scope);
}

/// A text changes nothing, so what it reads counts only if it can fail, and so undo the move.
bool UsageWalk::readText(const compiled::Text* text, Scope scope) {
    const Failures::OfText found = text ? failures_.ofText(*text, scope) : Failures::OfText();
    if (!found.mayFail) {
        return false;
    }
    usage_.screenMayFail = true;
    usage_.isUnpredictable = usage_.isUnpredictable || found.byChance;
    const bool wasOnScreen = std::exchange(isOnScreen_, true);
    isInText_ = true;
    for (const Expr* expr : found.expressions) {
        read(*expr, scope, Wish::Either);
    }
    isInText_ = false;
    isOnScreen_ = wasOnScreen;
    return true;
}

} // namespace wend::proof
