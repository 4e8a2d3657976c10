#include "editor/analysis/words/source_text.h"

#include "runtime/program/widening.h"
#include "runtime/script/expression.h"

#include <string>

namespace wend {
namespace {

using script::Operator;

/// The status whose name compiles to this, as "some of it is left"; null for any other expression.
const compiled::Status* statusTestedBy(const Program& program, const compiled::Expr& expr) {
    if (expr.op != compiled::Op::Operation || expr.operation != Operator::Greater ||
        expr.operands[0].op != compiled::Op::Variable || expr.operands[1].op != compiled::Op::Constant ||
        expr.operands[1].constant != Value(0.0)) {
        return nullptr;
    }
    for (const compiled::Status& status : program.rolePlaying.statuses) {
        if (status.variable == expr.operands[0].index) {
            return &status;
        }
    }
    return nullptr;
}

/// How tightly the outermost operator binds.
int tightnessOf(const compiled::Expr& expr) {
    if (expr.op != compiled::Op::Operation) {
        return 7;
    }
    switch (expr.operation) {
    case Operator::Or: return 0;
    case Operator::And: return 1;
    case Operator::Not: return 2;
    case Operator::Add:
    case Operator::Subtract: return 4;
    case Operator::Multiply:
    case Operator::Divide:
    case Operator::Remainder: return 5;
    case Operator::Negate: return 6;
    default: return 3;
    }
}

std::string operationSource(const Program& program, const compiled::Expr& expr, Scope scope) {
    if (const compiled::Status* status = statusTestedBy(program, expr)) {
        return std::string(status->id);
    }
    const int own = tightnessOf(expr);
    const auto operand = [&](std::size_t index, int least) {
        const std::string source = sourceOf(program, expr.operands[index], scope);
        return tightnessOf(asWritten(expr.operands[index])) < least ? '(' + source + ')' : source;
    };
    const std::string symbol(script::symbolOf(expr.operation));
    if (expr.operands.size() == 1) {
        return symbol + (expr.operation == Operator::Not ? " " : "") + operand(0, own);
    }
    const bool compares = own == 3;
    return operand(0, compares ? own + 1 : own) + ' ' + symbol + ' ' + operand(1, own + 1);
}

std::string operandsSource(const Program& program, const compiled::Expr& expr, Scope scope) {
    if (expr.op == compiled::Op::Call && expr.function == Function::Is) {
        return sourceOf(program, expr.operands[0], scope) + ", " +
               program.kinds[static_cast<Index>(expr.operands[1].constant.number())].id;
    }
    std::string source;
    for (const compiled::Expr& operand : expr.operands) {
        source += (source.empty() ? "" : ", ") + sourceOf(program, operand, scope);
    }
    return source;
}

} // namespace

std::string sourceOf(const Program& program, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Number: return formatNumber(value.number());
    case Value::Kind::Boolean: return value.flag() ? "true" : "false";
    case Value::Kind::Text: return script::textLiteral(value.text());
    case Value::Kind::Thing: return std::string(program.idOf(value.thing()));
    case Value::Kind::List: break;
    }
    std::string items;
    for (const Value& item : value.items()) {
        items += (items.empty() ? "" : ", ") + sourceOf(program, item);
    }
    return '[' + items + ']';
}

std::string sourceOf(const Program& program, const compiled::Expr& expr, Scope scope) {
    if (const compiled::Expr& written = asWritten(expr); &written != &expr) {
        return sourceOf(program, written, scope);
    }
    using enum compiled::Op;
    switch (expr.op) {
    case Constant: return sourceOf(program, expr.constant);
    case Variable: return program.variables[expr.index].id;
    case Member:
        return operandsSource(program, expr, scope) + '.' +
               (expr.index != none ? std::string(program.valueNames[expr.index]) : program.variables[expr.variable].id);
    case Self: return scope.self == none ? "self" : std::string(program.idOf(scope.self));
    case Other: return scope.other == none ? "other" : std::string(program.idOf(scope.other));
    case Here: return "here";
    case Previous: return "previous";
    case Attacker: return "attacker";
    case Defender: return "defender";
    case Turn: return "turn";
    case List: return '[' + operandsSource(program, expr, scope) + ']';
    case Operation: return operationSource(program, expr, scope);
    case Call:
        return std::string(functions()[static_cast<std::size_t>(expr.function)].name) + '(' +
               operandsSource(program, expr, scope) + ')';
    case Parameter:
    case Destination: break;
    }
    return operandsSource(program, expr, scope);
}

std::string sourceOfStored(const Program& program, Index stored) {
    if (stored < std::ssize(program.variables)) {
        return program.variables[stored].id;
    }
    for (ThingId owner = 0; owner < program.protagonist(); ++owner) {
        for (const compiled::OwnValue value : program.thing(owner).values) {
            if (value.stored == stored) {
                return program.thing(owner).id + '.' + std::string(program.valueNames[value.name]);
            }
        }
    }
    return {};
}

std::string conditionThat(const Program& program, const std::string& expression, const Value& value) {
    if (!value.is(Value::Kind::Boolean)) {
        return expression + " == " + sourceOf(program, value);
    }
    const bool isPlain = script::parseExpression(expression).kind != script::Expression::Kind::Operation;
    return value.flag() ? expression : isPlain ? "not " + expression : "not (" + expression + ')';
}

} // namespace wend
