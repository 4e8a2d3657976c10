// The part of RelevanceWalk that follows expressions and texts.
#include "editor/analysis/prover/abstraction/relevance_walk.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

/// Whether a player might rather that these effects did not run.
bool isHarmful(const Program& program, const compiled::Block& effects, int depth = 0) {
    return std::any_of(effects.begin(), effects.end(), [&](const compiled::Effect* effect) {
        const EffectTraits traits = traitsOf(effect->kind);
        if (traits.changes == Aspect::Ending) {
            return program.endings[effect->index].outcome != Outcome::Win;
        }
        if (traits.changes == Aspect::Here) {
            return effect->to->root.op == Op::Previous;
        }
        if (traits.changes == Aspect::Stored && traits.sequel == EffectTraits::Sequel::None) {
            const Expr& target = effect->subject->root;
            return target.op == Op::Variable && target.index == program.health && stepOf(*effect).value_or(-1) < 0;
        }
        if (traits.sequel == EffectTraits::Sequel::Routine) {
            return depth < 3 && isHarmful(program, program.routines[effect->index].effects, depth + 1);
        }
        return traits.sequel == EffectTraits::Sequel::Fight || isHarmful(program, effect->then, depth) ||
               isHarmful(program, effect->otherwise, depth);
    });
}

bool onlyTells(const compiled::Block& effects) {
    return std::all_of(effects.begin(), effects.end(),
                       [](const compiled::Effect* effect) { return effect->kind == EffectKind::Say; });
}

/// The location alone, every location for `anyIndex`, or else nothing.
std::vector<ThingId> locationsOf(const Program& program, ThingId thing) {
    if (thing != anyIndex) {
        return program.isLocation(thing) ? std::vector{thing} : std::vector<ThingId>();
    }
    std::vector<ThingId> all(program.locations.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

RelevanceWalk::Polarity RelevanceWalk::polarityOf(const compiled::Block& then, const compiled::Block& otherwise) const {
    const bool elseMayHelp = !onlyTells(otherwise) && !isHarmful(program_, otherwise);
    return elseMayHelp || isHarmful(program_, then) ? Polarity::Mixed : Polarity::Positive;
}

void RelevanceWalk::allowDrop(ThingId entity) {
    for (ThingId each : entitiesOf(program_, entity)) {
        for (; program_.isEntity(each); each = program_.entity(each).start) {
            relevance_.droppable.insert(each);
        }
    }
}

void RelevanceWalk::note(Fact fact, Reading reading) {
    const bool isFirst = !relevance_.isRead(fact);
    relevance_.readings[fact].push_back(std::move(reading));
    if (isFirst && fact.aspect == Aspect::Stored && fact.index < std::ssize(program_.variables)) {
        const bool wasOnScreen = std::exchange(isOnScreen_, true);
        read(program_.variables[fact.index].min, {});
        read(program_.variables[fact.index].max, {});
        isOnScreen_ = wasOnScreen;
    }
}

std::vector<Fact> RelevanceWalk::factsOf(const Expr& expr, Scope scope) const {
    std::vector<Fact> facts;
    if (expr.op == Op::Variable || expr.op == Op::Member) {
        for (const Index stored : storedOf(program_, expr, scope)) {
            facts.push_back({Aspect::Stored, stored});
        }
    } else if (expr.op == Op::Turn) {
        facts.push_back({Aspect::Turn});
    } else if (isCall(expr, Function::Visits)) {
        for (const ThingId location : locationsOf(program_, thingOf(expr.operands.front(), scope))) {
            facts.push_back({Aspect::Visits, location});
        }
    }
    return facts;
}

void RelevanceWalk::read(const compiled::Formula* formula, Scope scope, Polarity polarity) {
    if (formula) {
        read(formula->root, scope, polarity);
    }
}

void RelevanceWalk::read(const Expr& expr, Scope scope, Polarity polarity) {
    if (readComparison(expr, scope)) {
        return;
    }
    for (const Fact fact : factsOf(expr, scope)) {
        note(fact);
    }
    if (expr.op == Op::Previous) {
        note({Aspect::Previous});
    } else if (expr.op == Op::Call) {
        readCall(expr, scope, polarity);
    }
    if (isOperation(expr, Operator::Not) && polarity != Polarity::Mixed) {
        polarity = polarity == Polarity::Positive ? Polarity::Negative : Polarity::Positive;
    } else if (!isOperation(expr, Operator::And) && !isOperation(expr, Operator::Or)) {
        polarity = Polarity::Mixed;
    }
    for (const Expr& operand : expr.operands) {
        read(operand, scope, polarity);
    }
}

/// Reads `x < 3`, `x % 2` and `contains(x, "a")`, which tell less about x than its whole value.
bool RelevanceWalk::readComparison(const Expr& expr, Scope scope) {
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
            read(own, scope, Polarity::Mixed);
            continue;
        }
        Reading reading{Reading::Kind::Opaque, {}, nullptr, &rival, scope};
        const std::optional<double> number = constantNumber(rival);
        const bool isText = rival.op == Op::Constant && rival.constant.is(Value::Kind::Text);
        if (compares && (number || isText)) {
            reading = {Reading::Kind::Compared, number ? Value(asPrinted(*number)) : rival.constant};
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
            read(operand, scope, Polarity::Mixed);
        }
    }
    return true;
}

void RelevanceWalk::readAspect(Aspect aspect, ThingId thing) {
    switch (aspect) {
    case Aspect::Holder:
    case Aspect::Visible:
    case Aspect::Destroyed:
    case Aspect::InUse:
    case Aspect::PatrolStep:
        for (const ThingId entity : entitiesOf(program_, thing)) {
            note({aspect, entity});
        }
        break;
    case Aspect::Visits:
        for (const ThingId location : locationsOf(program_, thing)) {
            note({aspect, location});
        }
        break;
    case Aspect::Turn:
    case Aspect::Previous: note({aspect}); break;
    case Aspect::Moved:
        // A move clears it before anything runs, so only a screen can see what the last move left.
        if (isOnScreen_) {
            note({aspect});
        }
        break;
    case Aspect::Agenda: relevance_.readsBracing = true; break;
    // The search always keeps the first two, and tries every roll.
    case Aspect::Here:
    case Aspect::Ending:
    case Aspect::Dice: break;
    // Which of these a function reads cannot be told, so nothing is ruled out in a game that calls it.
    case Aspect::Stored:
    case Aspect::Done: relevance_.isUnpredictable = true; break;
    }
}

void RelevanceWalk::readCall(const Expr& call, Scope scope, Polarity polarity) {
    using Asks = FunctionTraits::Asks;
    const FunctionTraits traits = traitsOf(call.function);
    const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front(), scope);
    // `visits` is read as a fact of its own, by `factsOf`.
    if (traits.reads && call.function != Function::Visits) {
        readAspect(*traits.reads, thing);
    }
    if (traits.asks == Asks::Presence) {
        const std::vector<ThingId> asked = entitiesOf(program_, thing);
        relevance_.sensed.insert(asked.begin(), asked.end());
        readAspect(Aspect::Visible, thing);
    }
    if (traits.reads == Aspect::Holder) {
        const bool holdsIfCarried = call.function == Function::Has || call.function == Function::Present;
        if (!holdsIfCarried || !isInGate_ || polarity != Polarity::Positive) {
            const std::vector<ThingId> asked = entitiesOf(program_, thing);
            relevance_.mayHinder.insert(asked.begin(), asked.end());
        }
        const bool asksWhereItLies =
            traits.asks == Asks::Holders && thingOf(call.operands.back(), scope) != program_.protagonist();
        if (!isInText_ && (polarity != Polarity::Positive || asksWhereItLies)) {
            allowDrop(thing);
        }
    }
    // These words come from messages, which a game can make depend on anything.
    if ((call.function == Function::The || call.function == Function::A) && !isInText_ &&
        !program_.source.header->messages.empty()) {
        relevance_.isUnpredictable = true;
    }
}

std::optional<Term> RelevanceWalk::termOf(const Expr& expr, Scope scope) const {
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

void RelevanceWalk::readOnScreen(const compiled::Formula* formula, Scope scope, Polarity polarity) {
    const bool wasOnScreen = std::exchange(isOnScreen_, true);
    read(formula, scope, polarity);
    isOnScreen_ = wasOnScreen;
    relevance_.screenMayFail = relevance_.screenMayFail || failures_.mayFail(formula, scope);
}

/// A text changes nothing, so what it reads counts only if it can fail, and so undo the move.
bool RelevanceWalk::readText(const compiled::Text* text, Scope scope) {
    const Failures::OfText found = text ? failures_.ofText(*text, scope) : Failures::OfText();
    if (!found.mayFail) {
        return false;
    }
    relevance_.screenMayFail = true;
    relevance_.isUnpredictable = relevance_.isUnpredictable || found.byChance;
    const bool wasOnScreen = std::exchange(isOnScreen_, true);
    isInText_ = true;
    for (const Expr* expr : found.expressions) {
        read(*expr, scope, Polarity::Mixed);
    }
    isInText_ = false;
    isOnScreen_ = wasOnScreen;
    return true;
}

} // namespace wend::prover
