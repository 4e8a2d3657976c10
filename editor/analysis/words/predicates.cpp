#include "editor/analysis/words/predicates.h"

#include "editor/analysis/words/journal_predicates.h"
#include "runtime/base/translatable.h"
#include "runtime/base/unicode.h"
#include "runtime/program/functions.h"

#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <vector>

namespace wend {
namespace {

using script::Expression;
using script::Operator;

constexpr auto predicateTable = std::to_array<Predicate>({
    {"at least", "turn >= %2", 0, type::number, "turns have passed"},
    {"at most", "turn <= %2", 0, type::number, "turns have passed"},
    {"every", "turn % %2 == 0", 0, type::number, "turns"},
    {"by chance, one time in", "random(1, %2) == 1", 0, type::number},
    {"is carried", "has(%1)", type::entity},
    {"is not carried", "not has(%1)", type::entity},
    {"is present", "present(%1)", type::entity},
    {"is not present", "not present(%1)", type::entity},
    {"is in use", "using(%1)", type::entity},
    {"is not in use", "not using(%1)", type::entity},
    {"is visible", "visible(%1)", type::entity},
    {"is hidden", "not visible(%1)", type::entity},
    {"is destroyed", "destroyed(%1)", type::entity},
    {"is not destroyed", "not destroyed(%1)", type::entity},
    {"has been visited", "visits(%1) > 0", type::location},
    {"has not been visited", "visits(%1) == 0", type::location},
    {"is where the player is", "at(%1)", type::location},
    {"is not where the player is", "not at(%1)", type::location},
    {"is true", "%1", type::boolean},
    {"is false", "not %1", type::boolean},
    {"is at least", "%1 >= %2", type::number},
    {"is at most", "%1 <= %2", type::number},
    {"is more than", "%1 > %2", type::number},
    {"is less than", "%1 < %2", type::number},
    {"is", "%1 == %2", type::number | type::text | type::list},
    {"is not", "%1 != %2", type::number | type::text | type::list},
    {"is (in any case)", "lower(%1) == %2", type::text},
    {"is not (in any case)", "lower(%1) != %2", type::text},
    {"includes", "contains(%1, %2)", type::text | type::list, type::text},
    {"does not include", "not contains(%1, %2)", type::text | type::list, type::text},
    {"is inside", "inside(%1, %2)", type::entity, type::thing},
    {"is not inside", "not inside(%1, %2)", type::entity, type::thing},
    {"is of the kind", "is(%1, %2)", type::entity, type::kind},
});

/// A function with no words of its own borrows its help, as "It is in use." gives "is in use", or else its name.
void addPredicatesOf(const FunctionInfo& function, std::vector<Predicate>& all) {
    static std::deque<std::string> texts;
    const auto kept = [](std::string text) { return texts.emplace_back(std::move(text)).c_str(); };
    const std::vector<Types>& parameters = function.parameters;
    const std::string help(function.help.substr(0, function.help.find('.')));
    std::string words(function.name);
    std::ranges::replace(words, '_', ' ');
    if (parameters.empty()) {
        words = inSmallLetters(help.substr(0, 1)) + help.substr(1);
    } else if (parameters.size() == 1 && help.starts_with("It ")) {
        words = help.substr(3);
    }
    const std::string denial = words.starts_with("is ") ? "is not " + words.substr(3) : "not: " + words;
    const std::string call = std::string(function.name) + std::array{"()", "(%1)", "(%1, %2)"}.at(parameters.size());
    const Types subjects = parameters.empty() ? 0 : parameters[0];
    const Types values = parameters.size() == 2 ? parameters[1] : 0;
    all.push_back({kept(words), kept(call), subjects, values});
    all.push_back({kept(denial), kept("not " + call), subjects, values});
}

bool isNamed(const Expression& expression) {
    return expression.kind == Expression::Kind::Name || expression.kind == Expression::Kind::Member;
}

/// The parts of a clause that stand where a pattern has `_1` and `_2`.
using PatternParts = std::array<const Expression*, 2>;

bool fitsPattern(const Expression& pattern, const Expression& expression, PatternParts& parts) {
    if (pattern.kind == Expression::Kind::Name && pattern.text.starts_with('_')) {
        parts[pattern.text == "_1" ? 0 : 1] = &expression;
        return true;
    }
    const auto fits = [&](const Expression& a, const Expression& b) { return fitsPattern(a, b, parts); };
    return pattern.kind == expression.kind && pattern.op == expression.op && pattern.text == expression.text &&
           pattern.number == expression.number && std::ranges::equal(pattern.operands, expression.operands, fits);
}

/// In the order of the predicates.
const std::vector<Expression>& parsedPatterns() {
    static const std::vector<Expression> patterns = [] {
        std::vector<Expression> all;
        for (const Predicate& predicate : predicates()) {
            const Translatable source{Translatable::Kind::Pattern, predicate.pattern, {verbatim("_1"), verbatim("_2")}};
            all.push_back(script::parseExpression(source.words()));
        }
        return all;
    }();
    return patterns;
}

bool hasNoCapitals(const Expression& value) {
    if (value.kind == Expression::Kind::Text) {
        return value.text == inSmallLetters(value.text);
    }
    return value.kind == Expression::Kind::Call && value.text == "lower";
}

} // namespace

std::span<const Predicate> predicates() {
    static const std::vector<Predicate> all = [] {
        std::vector<Predicate> rows(predicateTable.begin(), predicateTable.end());
        rows.insert(rows.end(), journalPredicates.begin(), journalPredicates.end());
        for (const FunctionInfo& function : functions()) {
            const auto callsIt = [&](const Predicate& predicate) {
                return std::string_view(predicate.pattern).starts_with(std::string(function.name) + '(');
            };
            // Those that count a thing are for the grammar of a text.
            if (function.result == type::boolean && function.parameters.size() <= 2 &&
                function.traits.asks != FunctionTraits::Asks::Count && std::ranges::none_of(rows, callsIt)) {
                addPredicatesOf(function, rows);
            }
        }
        return rows;
    }();
    return all;
}

bool isRollSum(const Expression& expression) {
    const auto isNumber = [](const Expression& each) { return each.kind == Expression::Kind::Number; };
    const std::vector<Expression>& operands = expression.operands;
    if (expression.kind == Expression::Kind::Call) {
        return expression.text == "roll" && operands.size() == 2 && std::ranges::all_of(operands, isNumber);
    }
    return expression.kind == Expression::Kind::Operation &&
           (expression.op == Operator::Add || expression.op == Operator::Subtract) && isRollSum(operands[0]) &&
           (isNamed(operands[1]) || isNumber(operands[1]));
}

bool isPickedSubject(const Predicate& predicate, const Expression& subject) {
    return isNamed(subject) || ((predicate.subjects & type::number) != 0 && isRollSum(subject));
}

std::optional<PredicateMatch> matchPredicate(const Expression& clause, SubjectTest isSubject) {
    for (std::size_t i = 0; i < predicates().size(); ++i) {
        const Predicate& predicate = predicates()[i];
        PatternParts parts{};
        if (!fitsPattern(parsedPatterns()[i], clause, parts)) {
            continue;
        }
        const auto [subject, value] = parts;
        if ((!subject || isSubject(predicate, *subject)) &&
            (!value || !predicate.ignoresCase() || hasNoCapitals(*value))) {
            return PredicateMatch{&predicate, subject, value};
        }
    }
    return std::nullopt;
}

} // namespace wend
