#include "runtime/program/lowering.h"

#include <cmath>

namespace wend::lowering {

using compiled::Expr;

namespace {

void fillParameters(Expr& expr, const std::vector<Expr>& arguments) {
    if (expr.op == compiled::Op::Parameter) {
        expr = arguments[expr.index];
        return;
    }
    for (Expr& operand : expr.operands) {
        fillParameters(operand, arguments);
    }
}

void fillParameters(std::vector<compiled::Piece>& pieces, const std::vector<Expr>& arguments) {
    for (compiled::Piece& piece : pieces) {
        for (Expr& expr : piece.expressions) {
            fillParameters(expr, arguments);
        }
        for (std::vector<compiled::Piece>& branch : piece.branches) {
            fillParameters(branch, arguments);
        }
    }
}

/// Today's id first.
std::vector<std::string> everyIdOf(const model::Element& element) {
    std::vector<std::string> ids{element.id};
    ids.insert(ids.end(), element.was.begin(), element.was.end());
    return ids;
}

std::string flagId(std::string_view function, const std::string& record, const std::string& part) {
    return std::string(function) + '(' + record + (part.empty() ? "" : '.' + part) + ')';
}

} // namespace

Expr variable(Index index) {
    Expr expr;
    expr.op = compiled::Op::Variable;
    expr.index = index;
    return expr;
}

Expr constant(Value value) {
    Expr expr;
    expr.constant = std::move(value);
    return expr;
}

Expr operation(script::Operator op, Expr left, Expr right) {
    Expr expr;
    expr.op = compiled::Op::Operation;
    expr.operation = op;
    expr.operands.push_back(std::move(left));
    expr.operands.push_back(std::move(right));
    return expr;
}

Expr negation(Expr condition) {
    Expr expr;
    expr.op = compiled::Op::Operation;
    expr.operation = script::Operator::Not;
    expr.operands.push_back(std::move(condition));
    return expr;
}

Expr call(Function function, std::vector<Expr> arguments) {
    Expr expr;
    expr.op = compiled::Op::Call;
    expr.function = function;
    expr.operands = std::move(arguments);
    return expr;
}

Expr allOf(const std::vector<Expr>& conditions) {
    if (conditions.size() < 2) {
        return conditions.empty() ? constant(true) : conditions.front();
    }
    // In halves, so that a long list does not nest too deep to be worked out.
    const auto middle = conditions.begin() + std::ssize(conditions) / 2;
    return operation(script::Operator::And, allOf({conditions.begin(), middle}), allOf({middle, conditions.end()}));
}

Expr equals(Index index, Value value) {
    return operation(script::Operator::Equal, variable(index), constant(std::move(value)));
}

Index declare(Program& program, Trail& trail, std::string id, std::string name, Value value) {
    const auto index = static_cast<Index>(program.variables.size());
    program.derivedVariables.emplace(id, index);
    program.variables.push_back({std::move(id), std::move(name)});
    program.variables.back().owner = trail.place();
    program.initialValues.push_back(std::move(value));
    return index;
}

Index declareFlag(Program& program, Trail& trail, std::string_view function, std::string name,
                  const model::Element& record, const model::Element* part) {
    const std::vector<std::string> partIds = part ? everyIdOf(*part) : std::vector<std::string>(1);
    const Index index = declare(program, trail, flagId(function, record.id, partIds.front()), std::move(name), false);
    for (const std::string& recordId : everyIdOf(record)) {
        for (const std::string& partId : partIds) {
            program.renamed.emplace("variables/" + flagId(function, recordId, partId), program.variables[index].id);
        }
    }
    program.renamed.erase("variables/" + program.variables[index].id);
    return index;
}

int wholeNumber(Trail& trail, std::string_view key, double number, int low, int high) {
    if (number >= low && number <= high && number == std::floor(number)) {
        return static_cast<int>(number);
    }
    const auto step = trail.enter(key);
    trail.error("out-of-range",
                translatable("This should be a whole number from %1 to %2.", {numeral(low), numeral(high)}));
    return low;
}

const compiled::Formula* Builder::formula(Expr root) const {
    return &program_.formulas.emplace_back(compiled::Formula{std::move(root), place_});
}

const compiled::Text* Builder::text(std::vector<compiled::Piece> pieces) const {
    return &program_.texts.emplace_back(compiled::Text{std::move(pieces), place_});
}

const compiled::Text* Builder::words(std::string words) const {
    std::vector<compiled::Piece> pieces(1);
    pieces.front().words = std::move(words);
    return text(std::move(pieces));
}

const compiled::Text* Builder::worded(Message message, const std::vector<Expr>& arguments) const {
    const compiled::Text* wording = program_.wording[static_cast<std::size_t>(message)];
    if (!wording) {
        return nullptr;
    }
    compiled::Text& filled = program_.texts.emplace_back(*wording);
    fillParameters(filled.pieces, arguments);
    return &filled;
}

compiled::Effect& Builder::effect(EffectKind kind) const {
    compiled::Effect& made = program_.effects.emplace_back();
    made.kind = kind;
    made.place = place_;
    return made;
}

const compiled::Effect* Builder::set(Index target, Expr value) const {
    compiled::Effect& made = effect(EffectKind::Set);
    made.subject = formula(variable(target));
    made.expression = formula(std::move(value));
    return &made;
}

const compiled::Effect* Builder::add(Index target, double amount) const {
    compiled::Effect& made = effect(EffectKind::Add);
    made.subject = formula(variable(target));
    made.expression = formula(constant(amount));
    return &made;
}

const compiled::Effect* Builder::when(Expr condition, compiled::Block then, compiled::Block otherwise) const {
    compiled::Effect& made = effect(EffectKind::If);
    made.expression = formula(std::move(condition));
    made.then = std::move(then);
    made.otherwise = std::move(otherwise);
    return &made;
}

const compiled::Effect* Builder::say(const compiled::Text* text) const {
    compiled::Effect& made = effect(EffectKind::Say);
    made.text = text;
    return &made;
}

const compiled::Effect* Builder::notice(Message message, const std::string& name) const {
    compiled::Effect& made = effect(EffectKind::Say);
    made.text = worded(message, {constant(name)});
    made.manner = compiled::Manner::Notice;
    return &made;
}

compiled::Effect& Builder::move(ThingId entity, ThingId to) const {
    compiled::Effect& made = effect(EffectKind::Move);
    made.subject = formula(constant(Value::ofThing(entity)));
    made.to = formula(constant(Value::ofThing(to)));
    return made;
}

const compiled::Effect* Builder::run(Index routine) const {
    compiled::Effect& made = effect(EffectKind::Call);
    made.index = routine;
    return &made;
}

compiled::Effect& Builder::waiting(EffectKind kind, Trail& trail) const {
    // It is alone in its place, so a save needs no contents to know it by.
    static const model::Effect unwritten;
    compiled::Effect& made = effect(kind);
    made.anchor = trail.anchor(made);
    program_.anchors.back().writtenEffect = &unwritten;
    return made;
}

Index Builder::routine(std::string id, compiled::Block effects) const {
    compiled::Option& made = program_.routines.emplace_back();
    made.id = std::move(id);
    made.place = place_;
    made.effects = std::move(effects);
    return static_cast<Index>(program_.routines.size() - 1);
}

Index Builder::dialogue(std::string_view id, std::vector<compiled::Node> nodes) const {
    const auto index = static_cast<Index>(program_.dialogues.size());
    const Index start = nodes.empty() ? none : 0;
    program_.dialogues.push_back({std::string(id), start, std::move(nodes)});
    program_.symbols.emplace(id, compiled::Symbol{model::Collection::Dialogues, index});
    return index;
}

void replaceWith(Program& program, compiled::Effect& effect, compiled::Block effects) {
    compiled::Effect plain;
    plain.place = effect.place;
    if (effects.size() == 1 && effects.front() == &program.effects.back()) {
        plain = program.effects.back();
        program.effects.pop_back();
    } else if (!effects.empty()) {
        plain.kind = EffectKind::If;
        plain.expression = Builder(program, effect.place).formula(constant(true));
        plain.then = std::move(effects);
    }
    effect = std::move(plain);
}

} // namespace wend::lowering
