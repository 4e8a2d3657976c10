#include "runtime/program/expression_compiler.h"

#include "runtime/base/input_error.h"
#include "runtime/base/plurals.h"
#include "runtime/base/strings.h"
#include "runtime/program/derived_names.h"
#include "runtime/program/lowering.h"

namespace wend {
namespace {

using compiled::Expr;
using compiled::Op;
using model::Collection;
using script::Expression;
using script::Operator;

TypedExpr leaf(Op op, Types types, Index index = none) {
    TypedExpr typed;
    typed.expr.op = op;
    typed.expr.index = index;
    typed.types = types;
    return typed;
}

TypedExpr constantOf(Value value, Types types) {
    TypedExpr typed = leaf(Op::Constant, types);
    typed.expr.constant = std::move(value);
    return typed;
}

bool overlap(Types a, Types b) {
    return (a & b) != 0;
}

} // namespace

Translatable ExpressionCompiler::shown(const Expression& expression) const {
    const std::string_view source = expression.span.in(source_);
    return expression.kind == Expression::Kind::Text && source.size() < 60 ? verbatim(source) : quotedName(source);
}

TypedExpr ExpressionCompiler::compile(const Expression& expression) const {
    switch (expression.kind) {
    case Expression::Kind::Number: return constantOf(expression.number, type::number);
    case Expression::Kind::Boolean: return constantOf(expression.number != 0, type::boolean);
    case Expression::Kind::Text: return constantOf(expression.text, type::text);
    case Expression::Kind::Name: return name(expression);
    case Expression::Kind::Member: return member(expression);
    case Expression::Kind::Call: return call(expression);
    case Expression::Kind::Operation: return operation(expression);
    case Expression::Kind::List: break;
    }
    TypedExpr list = leaf(Op::List, type::list);
    for (const Expression& item : expression.operands) {
        list.expr.operands.push_back(compile(item, type::plain | type::thing).expr);
    }
    return list;
}

TypedExpr ExpressionCompiler::compile(const Expression& expression, Types wanted) const {
    TypedExpr typed = compile(expression);
    if (!overlap(typed.types, wanted)) {
        Complaint complaint = translatable("%1 is %2, but %3 is needed here.",
                                           {shown(expression), typesInWords(typed.types), typesInWords(wanted)});
        if (wanted == type::boolean && typed.types == type::entity) {
            complaint.sentences.push_back(
                translatable("To test whether it is carried, write has(%1).", {verbatim(expression.span.in(source_))}));
        } else if (wanted == type::boolean && typed.types == type::number) {
            complaint.sentences.push_back(translatable("Compare it with something, as in \"> 0\"."));
        }
        throw CheckError("type", complaint, expression.span);
    }
    return typed;
}

TypedExpr ExpressionCompiler::target(const Expression& expression) const {
    TypedExpr typed = compile(expression);
    const compiled::Parameter* given = lowering::parameterBehind(typed.expr, surroundings_.routineParameters);
    if ((typed.expr.op != Op::Variable && typed.expr.op != Op::Member) ||
        (given && given->type != ParameterType::Stat)) {
        throw CheckError(
            "type",
            translatable("%1 cannot be changed. Name a variable, or a value such as lamp.lit.", {shown(expression)}),
            expression.span);
    }
    return typed;
}

std::optional<TypedExpr> ExpressionCompiler::word(const Expression& expression) const {
    const std::string& word = expression.text;
    const auto needs = [&](bool available, const Translatable& where) {
        if (!available) {
            throw CheckError("out-of-place",
                             translatable("%1 means nothing here; it works only %2.", {quotedName(word), where}),
                             expression.span);
        }
    };
    if (word == "self") {
        needs(surroundings_.self != 0,
              translatable("in what belongs to a location, an entity, a dialogue or a routine"));
        return leaf(Op::Self, surroundings_.self);
    }
    if (word == "other") {
        needs(surroundings_.other, translatable("in an action that needs something carried, and in trade"));
        return leaf(Op::Other,
                    surroundings_.parameters.empty() && surroundings_.self != type::thing ? type::entity : type::thing);
    }
    if (word == "attacker" || word == "defender") {
        needs(surroundings_.combat, translatable("in the formulas and actions of combat"));
        return leaf(word == "attacker" ? Op::Attacker : Op::Defender, type::entity | type::offstage);
    }
    if (word == "here" || word == "previous") {
        return leaf(word == "here" ? Op::Here : Op::Previous, type::location);
    }
    if (word == "inventory" || word == "protagonist" || word == "nowhere") {
        return constantOf(Value::ofThing(word == "nowhere" ? none : program_.protagonist()), type::offstage);
    }
    return word == "turn" ? std::optional(leaf(Op::Turn, type::number)) : std::nullopt;
}

TypedExpr ExpressionCompiler::name(const Expression& expression) const {
    Index position = 0;
    for (const std::string_view parameter : words(surroundings_.parameters)) {
        const bool number = parameter.starts_with('#');
        if (parameter.substr(number ? 1 : 0) == expression.text) {
            return leaf(Op::Parameter, number ? type::number : type::text, position);
        }
        ++position;
    }
    if (std::optional<TypedExpr> given = parameter(expression)) {
        return std::move(*given);
    }
    const compiled::Symbol* symbol = program_.findSymbol(expression.text);
    if (!symbol) {
        if (auto known = word(expression)) {
            return std::move(*known);
        }
        if (auto pronoun = pronounWord(speaker(), expression.text)) {
            return std::move(*pronoun);
        }
        constexpr auto values = model::target::variable | model::target::entity | model::target::location |
                                model::target::kind | model::target::routine | model::targetOf(Collection::Formulas);
        const Complaint complaint = translatable("Nothing in the game has the id %1.", {quotedName(expression.text)});
        throw CheckError("unknown-name",
                         surroundings_.hints ? nearestId(program_, expression.text, values).addedTo(complaint)
                                             : complaint,
                         expression.span);
    }
    switch (symbol->collection) {
    case Collection::Variables: return leaf(Op::Variable, typeOf(program_.initialValues[symbol->index]), symbol->index);
    case Collection::Locations: return constantOf(Value::ofThing(symbol->index), type::location);
    case Collection::Entities: return constantOf(Value::ofThing(program_.firstEntity() + symbol->index), type::entity);
    case Collection::Kinds: return constantOf(symbol->index, type::kind);
    case Collection::Formulas: return namedFormula(expression, symbol->index);
    case Collection::Statuses:
        return {lowering::isPositive(lowering::variable(program_.rolePlaying.statuses[symbol->index].variable)),
                type::boolean};
    default:
        throw CheckError(
            "type",
            translatable("%1 is %2, which has no value.",
                         {shown(expression), withArticle(listedTerm(model::tableOf(symbol->collection).noun))}),
            expression.span);
    }
}

TypedExpr ExpressionCompiler::member(const Expression& expression) const {
    const Expression& ownerSyntax = expression.operands.front();
    TypedExpr owner = compile(ownerSyntax, type::thing);
    TypedExpr access = leaf(Op::Member, 0, program_.findValueName(expression.text));

    const compiled::Thing* known = owner.expr.op == Op::Self ? surroundings_.owner : nullptr;
    if (owner.expr.op == Op::Constant && owner.types != type::offstage) {
        known = &program_.thing(owner.expr.constant.thing());
    }
    const bool mayHaveMore = !known || (owner.expr.op == Op::Self && surroundings_.ownerIsKind);
    if (const Index stored = known ? known->stored(access.expr.index) : none; stored != none) {
        access.types = typeOf(program_.initialValues[stored]);
    } else if (mayHaveMore && access.expr.index != none && owner.types != type::offstage) {
        access.types = program_.valueTypes[access.expr.index];
    }
    if (overlap(owner.types, type::offstage)) {
        Index variable = program_.find(Collection::Variables, expression.text);
        variable = variable == none && expression.text == "health" ? program_.health : variable;
        // The presets and the formulas read a variable by its name, which a change of its id must not silence.
        if (const auto renamed = variable == none ? program_.renamed.find("variables/" + std::string(expression.text))
                                                  : program_.renamed.end();
            renamed != program_.renamed.end()) {
            variable = program_.find(Collection::Variables, renamed->second);
        }
        access.types |= variable == none ? 0 : typeOf(program_.initialValues[variable]);
        access.expr.variable = variable;
    }
    if (access.types == 0 && !surroundings_.builtIn) {
        NearestWord nearest(expression.text);
        for (Index name = 0; name < static_cast<Index>(program_.valueNames.size()); ++name) {
            if (program_.valueTypes[name] != 0 && (mayHaveMore || known->stored(name) != none)) {
                nearest.consider(program_.valueNames[name]);
            }
        }
        throw CheckError("unknown-value",
                         nearest.addedTo(translatable("%1 has no value called %2.",
                                                      {shown(ownerSyntax), quotedName(expression.text)})),
                         expression.span);
    }
    access.types = access.types == 0 ? type::number : access.types;
    access.expr.operands.push_back(std::move(owner.expr));
    return access;
}

void ExpressionCompiler::checkCount(const Expression& call, const FunctionInfo& info) const {
    const std::size_t given = call.operands.size();
    const std::size_t least = info.parameters.size() - (info.endsInOptional ? 1 : 0);
    if (given >= least && (given <= info.parameters.size() || info.variadic)) {
        return;
    }
    Translatable count = least == 1 ? translatable("1 value") : translatable("%1 values", {numeral(least)});
    if (info.variadic) {
        count = translatable("%1 or more values", {numeral(least)});
    }
    throw CheckError("type", translatable("%1() takes %2, not %3.", {verbatim(call.text), count, numeral(given)}),
                     call.span);
}

void ExpressionCompiler::checkCase(const Expression& argument) const {
    const std::vector<std::string_view>& cases = speaker().grammar.cases();
    if (surroundings_.builtIn || argument.kind != Expression::Kind::Text || wordIn<std::size_t>(cases, argument.text)) {
        return;
    }
    NearestWord nearest(argument.text);
    for (const std::string_view known : cases) {
        nearest.consider(known);
    }
    throw CheckError("unknown-name",
                     nearest.addedTo(translatable("The language has no case called %1.", {quotedName(argument.text)})),
                     argument.span);
}

TypedExpr ExpressionCompiler::call(const Expression& expression) const {
    const FunctionInfo* info = findFunction(expression.text);
    if (!info || info->function == Function::Name || info->function == Function::Gendered) {
        if (std::optional<TypedExpr> derived = derivedCall(speaker(), *this, expression)) {
            return std::move(*derived);
        }
    }
    if (!info) {
        NearestWord nearest(expression.text);
        for (const FunctionInfo& known : functions()) {
            nearest.consider(known.name);
        }
        throw CheckError(
            "unknown-function",
            nearest.addedTo(translatable("There is no function called %1.", {quotedName(expression.text)})),
            expression.span);
    }
    const std::size_t given = expression.operands.size();
    const std::size_t wanted = info->parameters.size();
    checkCount(expression, *info);
    if (info->endsInOptional && given == wanted) {
        checkCase(expression.operands.back());
    }
    if (info->rollsDice() && !surroundings_.dice) {
        throw CheckError("dice",
                         translatable("Dice cannot be rolled here, since this is worked out again for every screen. "
                                      "Roll in an effect, and keep the result in a variable."),
                         expression.span);
    }
    TypedExpr result = leaf(Op::Call, info->result);
    result.expr.function = info->function;
    if (info->function == Function::Plural) {
        result.expr.index = PluralRules(speaker().language()).number();
    }
    Types alternatives = 0;
    for (std::size_t i = 0; i < given; ++i) {
        TypedExpr argument = compile(expression.operands[i], info->parameters[std::min(i, wanted - 1)]);
        alternatives |= i > 0 ? argument.types : 0;
        if (i == 0 && info->function == Function::Slice) {
            result.types &= argument.types;
        }
        result.expr.operands.push_back(std::move(argument.expr));
    }
    result.types = info->function == Function::When ? alternatives : result.types;
    return result;
}

TypedExpr ExpressionCompiler::operation(const Expression& expression) const {
    Types wanted = type::number;
    switch (expression.op) {
    case Operator::Or:
    case Operator::And:
    case Operator::Not: wanted = type::boolean; break;
    case Operator::Equal:
    case Operator::NotEqual: wanted = type::any; break;
    case Operator::Add: wanted = type::number | type::text | type::list; break;
    case Operator::Subtract: wanted = type::number | type::list; break;
    default: break;
    }
    TypedExpr result = leaf(Op::Operation, 0);
    result.expr.operation = expression.op;
    result.expr.operands.reserve(expression.operands.size());
    std::array<Types, 2> types{};
    for (const Expression& operand : expression.operands) {
        TypedExpr typed = compile(operand, wanted);
        types[result.expr.operands.size()] = typed.types;
        result.expr.operands.push_back(std::move(typed.expr));
    }
    result.types = resultOf(expression, types[0], types[1]);
    return result;
}

Types ExpressionCompiler::resultOf(const Expression& expression, Types left, Types right) const {
    Types result = 0;
    switch (expression.op) {
    case Operator::Add: result = left & right & (type::number | type::text | type::list); break;
    case Operator::Subtract: result = left & right & (type::number | type::list); break;
    case Operator::Multiply:
    case Operator::Divide:
    case Operator::Remainder:
    case Operator::Negate: return type::number;
    case Operator::Equal:
    case Operator::NotEqual: {
        // A thing compares with any other thing, and with a text that holds an id.
        const auto widened = [](Types types) {
            return overlap(types, type::thing) ? types | type::thing | type::text : types;
        };
        result = overlap(widened(left), widened(right)) ? type::boolean : 0;
        break;
    }
    default: return type::boolean;
    }
    if (result == 0) {
        throw CheckError("type",
                         translatable("%1 cannot join %2, which is %3, with %4, which is %5.",
                                      {quotedName(symbolOf(expression.op)), shown(expression.operands[0]),
                                       typesInWords(left), shown(expression.operands[1]), typesInWords(right)}),
                         expression.span);
    }
    return result;
}

NearestWord nearestId(const Program& program, std::string_view id, model::Targets targets) {
    NearestWord nearest(id);
    for (const auto& [known, symbol] : program.symbols) {
        if ((model::targetOf(symbol.collection) & targets) != 0) {
            nearest.consider(known);
        }
    }
    return nearest;
}

std::string nearestIdHint(const Program& program, std::string_view id, model::Targets targets) {
    return nearestId(program, id, targets).hint();
}

Translatable withArticle(const Translatable& noun) {
    return noun.words().find_first_of("aeiou") == 0 ? translatable("an %1", {noun}) : translatable("a %1", {noun});
}

std::string withArticle(std::string_view noun) {
    return withArticle(verbatim(noun)).words();
}

compiled::Formula compileLooseExpression(const Program& program, std::string_view source, Types wanted) {
    Surroundings surroundings;
    surroundings.combat = true;
    try {
        return {ExpressionCompiler(program, surroundings, source).compile(script::parseExpression(source), wanted).expr,
                {}};
    } catch (const script::SourceError& error) {
        throw InputError(error.what());
    }
}

} // namespace wend
