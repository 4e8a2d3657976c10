// The part of AccessWalk that follows expressions, and the questions that rules ask of the state.
#include "runtime/search/access_walk.h"

#include <algorithm>

namespace wend {

using compiled::Op;

void AccessWalk::formula(const compiled::Formula* formula, Scope scope) {
    if (formula) {
        expr(formula->root, scope);
    }
}

void AccessWalk::expr(const compiled::Expr& expr, Scope scope) {
    switch (expr.op) {
    case Op::Variable:
    case Op::Member: target(expr, scope); return;
    case Op::Here: read(Aspect::Here); break;
    case Op::Previous: read(Aspect::Previous); break;
    case Op::Turn: read(Aspect::Turn); break;
    case Op::Attacker:
    case Op::Defender: read(Aspect::Agenda); break;
    case Op::Call: call(expr, scope); break;
    case Op::Constant:
    case Op::Parameter:
    case Op::Self:
    case Op::Other:
    case Op::List:
    case Op::Operation:
    case Op::Destination: break;
    }
    for (const compiled::Expr& operand : expr.operands) {
        this->expr(operand, scope);
    }
}

void AccessWalk::call(const compiled::Expr& call, Scope scope) {
    const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front(), scope);
    using Asks = FunctionTraits::Asks;
    const auto [aspect, asks, fails] = traitsOf(call.function);
    if (aspect == Aspect::Dice) {
        change(Aspect::Dice);
    } else if (aspect == Aspect::Stored || aspect == Aspect::Done) {
        read(*aspect, anyIndex);
    } else if (aspect) {
        read(*aspect, isOfThings(*aspect) ? thing : none);
    }
    if (asks == Asks::Count || asks == Asks::Carriage) {
        value(thing, Program::countName);
    }
    if (asks == Asks::Holders || asks == Asks::Carriage) {
        holders(thing);
    }
    if (asks == Asks::Presence) {
        presence(thing);
    }
}

void AccessWalk::variable(Index variable, bool changes) {
    if (variable == none || !isNew("variable", nullptr, variable, changes ? 1 : 0)) {
        return;
    }
    changes ? change(Aspect::Stored, variable) : read(Aspect::Stored, variable);
    formula(program_.variables[variable].min, {});
    formula(program_.variables[variable].max, {});
    entities(anyIndex, [&](ThingId entity) {
        const auto& bonuses = program_.entity(entity).bonuses;
        if (std::any_of(bonuses.begin(), bonuses.end(),
                        [&](const auto& bonus) { return bonus.variable == variable; })) {
            read(Aspect::InUse, entity);
        }
    });
}

void AccessWalk::value(ThingId owner, Index name, bool changes) {
    if (owner == none || name == none || !isNew(changes ? "change value" : "value", nullptr, owner, name)) {
        return;
    }
    const ThingId end = owner == anyIndex ? program_.protagonist() : owner + 1;
    for (ThingId each = std::max(owner, 0); each < end; ++each) {
        if (const Index stored = program_.thing(each).stored(name); stored != none) {
            changes ? change(Aspect::Stored, stored) : read(Aspect::Stored, stored);
        }
    }
    if (changes) {
        read(Aspect::Destroyed, owner);
    }
    if (isNew("bonus", nullptr, name)) {
        entities(anyIndex, [&](ThingId entity) {
            const auto& bonuses = program_.entity(entity).bonuses;
            if (std::any_of(bonuses.begin(), bonuses.end(),
                            [&](const auto& bonus) { return bonus.valueName == name; })) {
                read(Aspect::InUse, entity);
                read(Aspect::Holder, entity);
            }
        });
    }
}

void AccessWalk::target(const compiled::Expr& target, Scope scope) {
    if (target.op == Op::Variable) {
        variable(target.index);
        return;
    }
    expr(target.operands.front(), scope);
    variable(target.variable);
    value(thingOf(target.operands.front(), scope), target.index);
}

void AccessWalk::store(const compiled::Effect& effect, Scope scope) {
    const compiled::Expr& subject = effect.subject->root;
    target(subject, scope);
    if (subject.op == Op::Member) {
        read(Aspect::Destroyed, thingOf(subject.operands.front(), scope));
    }
    for (const Resource written : directWritesOf(program_, effect, scope)) {
        change(written.aspect, written.index);
    }
}

void AccessWalk::holders(ThingId entity) {
    read(Aspect::Holder, entity);
    if (isNew("holders", nullptr)) {
        for (const ThingId container : containers_) {
            read(Aspect::Holder, container);
        }
    }
}

void AccessWalk::presence(ThingId entity) {
    if (!isNew("presence", nullptr, entity)) {
        return;
    }
    read(Aspect::Here);
    entities(entity, [&](ThingId each) {
        read(Aspect::Holder, each);
        read(Aspect::Visible, each);
        value(each, Program::countName);
        formula(program_.entity(each).condition, {each});
    });
    if (isNew("open", nullptr)) {
        for (const ThingId container : containers_) {
            if (program_.entity(container).stored(Program::openName) != none) {
                value(container, Program::openName);
                presence(container);
            }
        }
    }
}

void AccessWalk::load() {
    if (program_.capacity && isNew("load", nullptr)) {
        formula(program_.capacity, {});
        presence(anyIndex);
        entities(anyIndex, [&](ThingId entity) {
            for (const compiled::Action* action : program_.entity(entity).actions) {
                if (action->on == Event::Drop && action->instead) {
                    read(Aspect::Done, action->once);
                    formula(action->condition, {entity, anyIndex});
                }
            }
        });
    }
}

} // namespace wend
