// The names in an expression that stand for other expressions: named formulas, and a routine's parameters.

#include "runtime/program/named_formulas.h"

#include "runtime/base/limits.h"
#include "runtime/program/expression_compiler.h"
#include "runtime/program/field_compiler.h"
#include "runtime/program/lowering.h"
#include "runtime/script/names.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace wend {

namespace {

const model::Source& bodyOf(const model::NamedFormula& formula) {
    return formula.condition.text.empty() ? formula.amount : formula.condition;
}

std::size_t termsIn(const compiled::Expr& expr) {
    std::size_t terms = 1;
    for (const compiled::Expr& operand : expr.operands) {
        terms += termsIn(operand);
    }
    return terms;
}

/// Checks each formula after those that it names, so that a mistake is filed once, where it was made.
class NamedFormulaCheck {
public:
    NamedFormulaCheck(Program& program, Trail& trail)
        : program_(program), trail_(trail), depths_(program.source.formulas().size(), unseen) {
        program.rolePlaying.soundFormulas.resize(depths_.size());
    }

    void run() {
        for (Index formula = 0; formula < std::ssize(depths_); ++formula) {
            visit(formula);
        }
    }

private:
    static constexpr int unseen = -1;

    std::vector<Index> formulasNamedIn(const std::string& source) const {
        std::vector<script::Span> names;
        try {
            script::collectNames(script::parseExpression(source), names);
        } catch (const script::SourceError&) {
            return {};
        }
        std::vector<Index> named;
        named.reserve(names.size());
        for (const script::Span name : names) {
            named.push_back(program_.find(model::Collection::Formulas, name.in(source)));
        }
        std::erase(named, none);
        return named;
    }

    void refuse(Index formula, const char* code, Complaint complaint) {
        const model::NamedFormula& source = program_.source.formulas()[formula];
        const auto record = trail_.enter(model::Collection::Formulas, formula);
        const auto field = trail_.enter(model::fieldOf(source, &bodyOf(source)).key);
        trail_.error(code, std::move(complaint));
    }

    void refuseCycle(Index formula, Index named) {
        std::string loop = program_.source.formulas()[formula].id;
        for (auto link = std::find(open_.begin(), open_.end(), named); link != open_.end(); ++link) {
            loop += " > " + program_.source.formulas()[*link].id;
        }
        Complaint complaint = translatable("This goes round in a circle: %1.", {verbatim(loop)});
        complaint.sentences.push_back(translatable("Write one of these out without the next."));
        refuse(formula, "cycle", std::move(complaint));
    }

    void visit(Index formula) {
        if (depths_[formula] != unseen) {
            return;
        }
        depths_[formula] = 0;
        open_.push_back(formula);
        for (const Index named : formulasNamedIn(bodyOf(program_.source.formulas()[formula]).text)) {
            if (std::find(open_.begin(), open_.end(), named) != open_.end()) {
                refuseCycle(formula, named);
                open_.pop_back();
                return;
            }
            if (open_.size() > limits::scriptDepth) {
                depths_[formula] = static_cast<int>(open_.size());
                break;
            }
            visit(named);
            if (program_.rolePlaying.soundFormulas[named]) {
                depths_[formula] = std::max(depths_[formula], depths_[named] + 1);
            }
        }
        open_.pop_back();
        program_.rolePlaying.soundFormulas[formula] = compiles(formula);
    }

    const compiled::Formula* compile(Index formula) {
        const model::NamedFormula& source = program_.source.formulas()[formula];
        const auto record = trail_.enter(model::Collection::Formulas, formula);
        Surroundings wherever;
        wherever.self = type::thing;
        wherever.other = wherever.combat = true;
        return FieldCompiler(program_, trail_, source, wherever).formula(bodyOf(source));
    }

    bool compiles(Index formula) {
        const model::NamedFormula& source = program_.source.formulas()[formula];
        if (source.condition.text.empty() == source.amount.text.empty()) {
            refuse(formula, "missing-field", translatable("Give this formula a condition or a number, and not both."));
            return false;
        }
        if (depths_[formula] > static_cast<int>(limits::scriptDepth)) {
            refuse(formula, "too-large",
                   translatable("This is nested more than %1 deep.", {numeral(limits::scriptDepth)}));
            return false;
        }
        const compiled::Formula* expanded = compile(formula);
        if (expanded && termsIn(expanded->root) > limits::expressionTerms) {
            refuse(formula, "too-large",
                   translatable("With the formulas that it names written out, this has more than %1 terms. Keep a part "
                                "of it in a variable.",
                                {numeral(limits::expressionTerms)}));
            return false;
        }
        return expanded != nullptr;
    }

    Program& program_;
    Trail& trail_;
    /// How many formulas lie beneath each.
    std::vector<int> depths_;
    std::vector<Index> open_;
};

} // namespace

void checkNamedFormulas(Program& program, Trail& trail) {
    NamedFormulaCheck(program, trail).run();
}

Types typesOfParameter(ParameterType type) {
    switch (type) {
    case ParameterType::Text: return type::text;
    case ParameterType::Flag: return type::boolean;
    case ParameterType::Entity: return type::entity | type::offstage;
    case ParameterType::Location: return type::location;
    case ParameterType::Number:
    case ParameterType::Stat: break;
    }
    return type::number;
}

std::optional<TypedExpr> ExpressionCompiler::parameter(const script::Expression& expression) const {
    for (const compiled::Parameter& each : surroundings_.routineParameters) {
        if (each.id == expression.text) {
            return TypedExpr{lowering::standInFor(each), typesOfParameter(each.type)};
        }
    }
    return std::nullopt;
}

TypedExpr ExpressionCompiler::namedFormula(const script::Expression& expression, Index formula) const {
    const model::NamedFormula& source = program_.source.formulas()[formula];
    const Types types = source.condition.text.empty() ? type::number : type::boolean;
    if (!program_.rolePlaying.soundFormulas[formula]) {
        // Its own problem has been filed.
        return {{}, type::number | type::boolean};
    }
    Surroundings inside = surroundings_;
    inside.parameters = {};
    inside.routineParameters = {};
    const std::string& body = bodyOf(source).text;
    TypedExpr expanded;
    try {
        expanded = ExpressionCompiler(program_, inside, body).compile(script::parseExpression(body), types);
    } catch (const CheckError& error) {
        Complaint complaint = translatable("The formula %1 cannot be used here.", {quotedName(source.id)});
        complaint.sentences.push_back(error.complaint.sentences.back());
        throw CheckError(error.code, complaint, expression.span);
    }
    namedTerms_ += termsIn(expanded.expr);
    if (namedTerms_ > limits::namedTermsInField) {
        throw CheckError("too-large",
                         translatable("With the formulas that it names written out, this has more than %1 terms. Keep "
                                      "a part of it in a variable.",
                                      {numeral(limits::namedTermsInField)}),
                         expression.span);
    }
    return {std::move(expanded.expr), types};
}

} // namespace wend
