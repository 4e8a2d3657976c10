#include "runtime/rules/evaluate.h"

#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/stats.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

using compiled::Expr;
using compiled::Op;
using script::Operator;

double finite(const Play& play, double number) {
    if (!std::isfinite(number)) {
        play.fail("The number has grown too large.");
    }
    // Adding zero turns -0 into 0, so that equal states pack to equal bytes.
    return number + 0.0;
}

Value ownThing(const Play& play, ThingId thing, const char* word) {
    if (thing == none) {
        play.fail(inQuotes(word) + " means nothing at this point in the game.");
    }
    return Value::ofThing(thing);
}

Value combatant(const Play& play, bool attacker) {
    const ThingId thing = play.foe == none || play.foeAttacks == attacker ? play.foe : play.program.protagonist();
    return ownThing(play, thing, attacker ? "attacker" : "defender");
}

Value destination(Play& play, const Value& id) {
    if (!id.is(Value::Kind::Text)) {
        return Value::ofThing(asThing(play, id));
    }
    if (id.text() == "inventory" || id.text() == "nowhere") {
        return Value::ofThing(id.text() == "nowhere" ? none : play.program.protagonist());
    }
    ThingId thing = play.program.findThing(id.text());
    // A variable in an old save may hold an id that has since been renamed.
    if (const auto renamed = play.program.renamed.find("locations/" + id.text());
        thing == none && renamed != play.program.renamed.end()) {
        thing = play.program.findThing(renamed->second);
    }
    if (thing == none) {
        play.fail("There is no location with the id " + inQuotes(id.text()) + ".");
    }
    return Value::ofThing(thing);
}

double arithmetic(const Play& play, Operator op, double left, double right) {
    if (op == Operator::Multiply) {
        return finite(play, decimalProduct(left, right));
    }
    if (right == 0) {
        play.fail("This divides by zero.");
    }
    return finite(play, op == Operator::Divide ? decimalQuotient(left, right) : decimalRemainder(left, right));
}

double order(Play& play, const Value& left, const Value& right) {
    return compareAsPrinted(asNumber(play, left), asNumber(play, right));
}

Value operate(Play& play, const Expr& expr, Scope scope) {
    const Value left = evaluate(play, expr.operands.front(), scope);
    switch (expr.operation) {
    case Operator::Not: return !asFlag(play, left);
    case Operator::Negate: return 0 - asNumber(play, left);
    case Operator::And: return asFlag(play, left) && asFlag(play, evaluate(play, expr.operands.back(), scope));
    case Operator::Or: return asFlag(play, left) || asFlag(play, evaluate(play, expr.operands.back(), scope));
    default: break;
    }
    const Value right = evaluate(play, expr.operands.back(), scope);
    switch (expr.operation) {
    case Operator::Equal:
    case Operator::NotEqual: {
        const bool equal = left.kind() == right.kind() ? readsTheSame(left, right)
                                                       : readsTheSame(storable(play, left), storable(play, right));
        return equal == (expr.operation == Operator::Equal);
    }
    case Operator::Less: return order(play, left, right) < 0;
    case Operator::LessOrEqual: return order(play, left, right) <= 0;
    case Operator::Greater: return order(play, left, right) > 0;
    case Operator::GreaterOrEqual: return order(play, left, right) >= 0;
    case Operator::Add: return sumOf(play, left, right);
    case Operator::Subtract: return differenceOf(play, left, right);
    default: return arithmetic(play, expr.operation, asNumber(play, left), asNumber(play, right));
    }
}

Value listOf(Play& play, const Expr& expr, Scope scope) {
    Value::Items items;
    for (const Expr& item : expr.operands) {
        items.push_back(storable(play, evaluate(play, item, scope)));
        require(play, items.back(), type::plain);
    }
    return items;
}

} // namespace

Value evaluate(Play& play, const Expr& expr, Scope scope) {
    if (expr.op == Op::Constant) {
        return expr.constant;
    }
    const RecursionGuard guard(play);
    switch (expr.op) {
    case Op::Variable: return readVariable(play, expr.index);
    case Op::Member: return read(play, locate(play, expr, scope));
    case Op::Parameter: return play.parameters[expr.index];
    case Op::Self: return ownThing(play, scope.self, "self");
    case Op::Other: return ownThing(play, scope.other, "other");
    case Op::Here: return Value::ofThing(play.world.here());
    case Op::Previous: return Value::ofThing(play.world.get(Global::Previous));
    case Op::Attacker:
    case Op::Defender: return combatant(play, expr.op == Op::Attacker);
    case Op::Turn: return play.world.get(Global::Turn);
    case Op::List: return listOf(play, expr, scope);
    case Op::Operation: return operate(play, expr, scope);
    case Op::Call: return callFunction(play, expr, scope);
    case Op::Destination: return destination(play, evaluate(play, expr.operands.front(), scope));
    case Op::Constant: break;
    }
    return expr.constant;
}

Value evaluate(Play& play, const compiled::Formula& formula, Scope scope) {
    const ScopedValue place(play.place, formula.place);
    return evaluate(play, formula.root, scope);
}

bool holds(Play& play, const compiled::Formula* condition, Scope scope) {
    if (!condition) {
        return true;
    }
    const ScopedValue place(play.place, condition->place);
    return asFlag(play, evaluate(play, condition->root, scope));
}

bool passes(Play& play, const compiled::Formula* condition, Scope scope) {
    const bool held = holds(play, condition, scope);
    if (!held && play.observer) {
        play.observer->didNotHold(play, *condition, scope);
    }
    return held;
}

double amountOf(Play& play, const compiled::Formula& formula, Scope scope) {
    const ScopedValue place(play.place, formula.place);
    return asNumber(play, evaluate(play, formula.root, scope));
}

ThingId entityOf(Play& play, const compiled::Formula& formula, Scope scope) {
    const ScopedValue place(play.place, formula.place);
    return asEntity(play, evaluate(play, formula.root, scope));
}

void require(Play& play, const Value& value, Types wanted) {
    if ((typeOf(value) & wanted) == 0) {
        play.fail("This gives " + describeTypes(typeOf(value)) + ", but " + describeTypes(wanted) + " is needed.");
    }
}

double asNumber(Play& play, const Value& value) {
    if (!value.is(Value::Kind::Number)) {
        require(play, value, type::number);
    }
    return value.number();
}

int asWhole(Play& play, const Value& value) {
    const double number = std::floor(asPrinted(asNumber(play, value)));
    if (std::abs(number) > limits::largestRandom) {
        play.fail(formatNumber(number) + " is too large here; the limit is " + std::to_string(limits::largestRandom) +
                  ".");
    }
    return static_cast<int>(number);
}

bool asFlag(Play& play, const Value& value) {
    if (!value.is(Value::Kind::Boolean)) {
        require(play, value, type::boolean);
    }
    return value.flag();
}

ThingId asThing(Play& play, const Value& value) {
    require(play, value, type::thing);
    return value.thing();
}

ThingId asEntity(Play& play, const Value& value) {
    const ThingId thing = asThing(play, value);
    if (!play.program.isEntity(thing)) {
        play.fail(inQuotes(play.program.idOf(thing)) + " is not an entity.");
    }
    return thing;
}

Value storable(const Play& play, Value value) {
    return value.is(Value::Kind::Thing) ? Value(std::string(play.program.idOf(value.thing()))) : std::move(value);
}

Value::Items::const_iterator findItem(const Value::Items& items, const Value& wanted) {
    return std::find_if(items.begin(), items.end(), [&](const Value& item) { return readsTheSame(item, wanted); });
}

Value sumOf(Play& play, const Value& left, const Value& right) {
    if (left.is(Value::Kind::Text)) {
        require(play, right, type::text);
        const std::size_t size = left.text().size() + right.text().size();
        if (size > limits::textBytes) {
            play.fail("The text has grown past " + std::to_string(limits::textBytes) + " bytes.");
        }
        play.spend(size / 16);
        return left.text() + right.text();
    }
    if (left.is(Value::Kind::List)) {
        require(play, right, type::list);
        Value::Items items = left.items();
        items.insert(items.end(), right.items().begin(), right.items().end());
        if (items.size() > limits::listLength) {
            play.fail("The list has grown past " + std::to_string(limits::listLength) + " items.");
        }
        play.spend(items.size());
        return items;
    }
    return finite(play, decimalSum(asNumber(play, left), asNumber(play, right)));
}

Value differenceOf(Play& play, const Value& left, const Value& right) {
    if (!left.is(Value::Kind::List)) {
        return finite(play, decimalSum(asNumber(play, left), -asNumber(play, right)));
    }
    require(play, right, type::list);
    Value::Items items = left.items();
    for (const Value& unwanted : right.items()) {
        play.spend(items.size() / 4 + 1);
        if (const auto found = findItem(items, unwanted); found != items.end()) {
            items.erase(found);
        }
    }
    return items;
}

} // namespace wend
