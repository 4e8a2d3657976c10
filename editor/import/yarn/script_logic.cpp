#include "editor/import/yarn/script_logic.h"

#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <cmath>

namespace wend::importing::yarn {
namespace {

/// Yarn's numbers have 32 bits.
constexpr double largestExactNumber = 16'777'216;

using FormulaVisitor = std::function<void(Formula&, bool isCondition)>;

void forEachFormulaIn(std::vector<Span>& spans, const FormulaVisitor& visit) {
    for (Span& span : spans) {
        if (span.value) {
            visit(*span.value, false);
        }
        for (auto& [condition, inner] : span.forms) {
            if (condition) {
                visit(*condition, true);
            }
            forEachFormulaIn(inner, visit);
        }
    }
}

void forEachFormula(Script& script, const FormulaVisitor& visit) {
    const auto inStatement = [&](Statement& statement) {
        if (statement.condition) {
            visit(*statement.condition, true);
        }
        visit(statement.formula, false);
        forEachFormulaIn(statement.spans, visit);
    };
    for (Node& node : script.nodes) {
        if (node.when) {
            inStatement(*node.when);
        }
        forEachStatement(node.body, inStatement);
    }
}

} // namespace

void forEachStatement(Statements& statements, const std::function<void(Statement&)>& visit) {
    for (Statement& statement : statements) {
        visit(statement);
        forEachStatement(statement.body, visit);
    }
}

ScriptLogic::ScriptLogic(Script& script, Draft& draft, Objection objected, Preparation prepare)
    : draft_(draft), objected_(std::move(objected)), prepare_(std::move(prepare)), variables_(draft, Dialect::Yarn),
      translator_(variables_, [this](const Term& call) { return visits(call); }),
      meanings_(script.constants.begin(), script.constants.end()) {
    // A variable may be used above the line that tells its enum.
    for (int round = 0; round < 2; ++round) {
        forEachFormula(script, [&](Formula& formula, bool) {
            forEachTerm(formula.term, [&](Term& term) { nameEnums(term, script); });
        });
    }
    for (Node& node : script.nodes) {
        titles_[node.title] |= node.isTracked;
        forEachStatement(node.body, [this](Statement& statement) {
            // One that is declared as a calculation is worked out wherever it is read.
            if (const Term& term = statement.formula.term; statement.kind == Statement::Kind::Declare &&
                                                           term.isCall("=", 2) && !term.operands[1].isLiteral() &&
                                                           term.operands[1].kind != Term::Kind::Word) {
                meanings_[term.operands[0].text] = term.operands[1];
                statement.kind = Statement::Kind::Comment;
                statement.formula = {};
            }
        });
    }
    forEachFormula(script, [this](Formula& formula, bool isCondition) {
        try {
            std::size_t budget = limits::expressionTerms;
            substitute(formula.term, budget);
        } catch (const Unconvertible& error) {
            formula = {formula.source, {}, error.what()};
        }
        variables_.observe(formula.term, isCondition ? Sort::Boolean : Sort::Unknown);
        forEachTerm(formula.term, [this](const Term& term) {
            if (term.isCall("visits", 1) && term.operands[0].kind == Term::Kind::Text &&
                !findTitle(term.operands[0].text).empty() && titles_[findTitle(term.operands[0].text)]) {
                counters_.try_emplace(findTitle(term.operands[0].text));
            }
        });
    });
    variables_.inferTypes();
}

/// Makes `.Apple` `Food.Apple`, if only that enum has the case, or the other side of its operator is of that enum.
void ScriptLogic::nameEnums(Term& term, const Script& script) {
    const auto isShort = [](const Term& side) { return side.kind == Term::Kind::Word && side.text.starts_with('.'); };
    const auto fits = [&](const auto& constant) { return constant.first.ends_with(term.text); };
    if (isShort(term) && std::ranges::count_if(script.constants, fits) == 1) {
        term.text = std::ranges::find_if(script.constants, fits)->first;
    }
    for (std::size_t i = 0; term.operands.size() == 2 && i < 2; ++i) {
        Term& side = term.operands[i];
        const Term& other = term.operands[1 - i];
        const std::string name =
            other.kind == Term::Kind::Word ? other.text.substr(0, other.text.find('.')) : enums_[other.text];
        if (isShort(side)) {
            side.text.insert(0, name);
        } else if (side.kind == Term::Kind::Variable && !name.empty()) {
            enums_[side.text] = name;
        }
    }
}

void ScriptLogic::substitute(Term& term, std::size_t& budget) const {
    if (budget-- == 0) {
        throw Unconvertible("This expression is too large, or a smart variable in it depends on itself.");
    }
    if ((term.kind == Term::Kind::Word || term.kind == Term::Kind::Variable) && meanings_.contains(term.text)) {
        term = meanings_.at(term.text);
        substitute(term, budget);
        return;
    }
    for (Term& operand : term.operands) {
        substitute(operand, budget);
    }
}

std::string ScriptLogic::findTitle(std::string title) const {
    if (!titles_.contains(title)) {
        // Upgrading from Yarn 1 does this to a title, and often not to what names it.
        std::ranges::replace(title, '.', '_');
    }
    return titles_.contains(title) ? title : "";
}

std::string ScriptLogic::counterOf(const std::string& title) {
    const auto found = counters_.find(title);
    if (found != counters_.end() && found->second.empty()) {
        found->second = draft_.addVariable("visits to " + title, 0).id;
    }
    return found == counters_.end() ? "" : found->second;
}

std::optional<std::string> ScriptLogic::visits(const Term& call) {
    if (!call.isCall("visits", 1) || call.operands[0].kind != Term::Kind::Text) {
        return std::nullopt;
    }
    const std::string& asked = call.operands[0].text;
    if (const std::string title = findTitle(asked); !title.empty()) {
        return titles_[title] ? counterOf(title) : "0";
    }
    objected_(Case::Kind::Logic,
              "The node " + inQuotes(asked) + " is not in these files, so it counts as never visited.",
              "visited(" + inQuotes(asked) + ')');
    return "0";
}

template <class Work>
auto ScriptLogic::attempt(const Formula& formula, const Work& work) -> std::optional<decltype(work())> {
    try {
        auto result = formula.objection.empty() ? work() : throw Unconvertible(formula.objection);
        const Translator::Extras extras = translator_.takeExtras();
        std::ranges::for_each(extras.preparation, prepare_);
        std::ranges::for_each(extras.cautions, [&](const std::string& message) {
            objected_(Case::Kind::Detail, message, formula.source);
        });
        if (anyTerm(formula.term, [](const Term& term) { return std::abs(term.number) > largestExactNumber; })) {
            objected_(Case::Kind::Detail, "Wend keeps all the digits of this number, and Yarn about seven.",
                      formula.source);
        }
        return result;
    } catch (const Unconvertible& error) {
        translator_.takeExtras();
        objected_(Case::Kind::Logic, error.what(), formula.source);
        return std::nullopt;
    }
}

std::optional<Code> ScriptLogic::value(const Formula& formula, Sort wanted) {
    return attempt(formula, [&] { return translator_.value(formula.term, wanted); });
}

std::optional<model::Effect> ScriptLogic::assignment(const Formula& formula) {
    return attempt(formula, [&] { return translator_.effects(formula.term).front(); });
}

void ScriptLogic::declare(const Formula& formula) {
    if (assignment(formula)) {
        const Term& first = formula.term.operands[1];
        Json& held = variables_[formula.term.operands[0].text].value;
        if (held.string()) {
            held = first.text;
        } else if (held.boolean()) {
            held = first.number != 0;
        } else if (held.number()) {
            held = first.number;
        }
    }
}

std::string ScriptLogic::text(const Statement& line) {
    for (const std::string& caution : line.cautions) {
        objected_(Case::Kind::Detail, caution, line.source);
    }
    return text(line.spans);
}

std::string ScriptLogic::text(const std::vector<Span>& spans) {
    std::string markup;
    for (const Span& span : spans) {
        markup += escapedText(span.words) + span.markup;
        const auto print = [&] {
            // Yarn writes "True", and Wend "true".
            return variables_.typeOf(span.value->term).sort == Sort::Boolean
                       ? std::vector{translator_.condition(span.value->term)}
                       : translator_.printed(span.value->term);
        };
        const auto pieces = span.value ? attempt(*span.value, print) : std::nullopt;
        for (const Code& piece : pieces.value_or(std::vector<Code>())) {
            switch (piece.sort) {
            case Sort::Unknown: markup += escapedText(piece.text); break;
            case Sort::Boolean: markup += "{if " + piece.text + "}True{else}False{end}"; break;
            default: markup += '{' + piece.text + '}';
            }
        }
        TextBranches forms;
        for (const auto& [condition, inner] : span.forms) {
            const std::string test = condition ? value(*condition, Sort::Boolean).value_or(Code{"false"}).text : "";
            forms.emplace_back(test, text(inner));
        }
        markup += conditionalText(forms);
    }
    return markup;
}

} // namespace wend::importing::yarn
