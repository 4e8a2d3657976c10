#include "editor/analysis/words/condition_parts.h"

#include "editor/analysis/words/predicates.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace wend {
namespace {

using script::Expression;
using script::Operator;
using Parts = std::vector<ConditionPart>;
using PartKind = ConditionPart::Kind;

struct WordsOfName {
    std::string_view name;
    std::string_view words;
};

constexpr auto ownNames = std::to_array<WordsOfName>({
    {"inventory", "Inventory"},
    {"nowhere", "Nowhere"},
    {"here", "Here"},
    {"previous", "The previous location"},
    {"self", "itself"},
    {"protagonist", "the player"},
    {"attacker", "the attacker"},
    {"defender", "the target"},
    {"other", "the other thing"},
});

/// Functions that can be the subject of a comparison. The words are followed by the argument, if there is one.
constexpr auto measures = std::to_array<WordsOfName>({
    {"visits", "the number of visits to"},
    {"length", "the length of"},
    {"day", "the day"},
    {"hour", "the hour"},
    {"minute", "the minute"},
    {"daytime", "the time of day"},
});

std::string_view wordsIn(std::span<const WordsOfName> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &WordsOfName::name);
    return found == table.end() ? std::string_view() : found->words;
}

bool isNameOrMember(const Expression& term) {
    return term.kind == Expression::Kind::Name || term.kind == Expression::Kind::Member;
}

bool isMeasure(const Expression& term) {
    return term.kind == Expression::Kind::Call && !wordsIn(measures, term.text).empty() && term.operands.size() <= 1 &&
           std::ranges::all_of(term.operands, isNameOrMember);
}

bool isComparedMeasure(const Predicate& predicate, const Expression& subject) {
    return predicate.compares() && isMeasure(subject);
}

bool applies(const Expression& expression, Operator operation) {
    return expression.kind == Expression::Kind::Operation && expression.op == operation;
}

bool joinsClauses(const Expression& expression) {
    return applies(expression, Operator::And) || applies(expression, Operator::Or);
}

class PartWriter {
public:
    explicit PartWriter(std::string_view source) : source_(source) {}

    void addCondition(const Expression& condition) {
        if (!joinsClauses(condition)) {
            addClause(condition);
            return;
        }
        addOperand(condition.operands[0], condition.op);
        parts.push_back({PartKind::Joiner, condition.op == Operator::Or ? "or" : "and"});
        addOperand(condition.operands[1], condition.op);
    }

    void addTerm(const Expression& term) {
        if (!isMeasure(term)) {
            add(isNameOrMember(term) || isRollSum(term) ? PartKind::Name : PartKind::Formula, term);
            return;
        }
        parts.push_back({PartKind::Words, std::string(wordsIn(measures, term.text))});
        for (const Expression& argument : term.operands) {
            add(PartKind::Name, argument);
        }
    }

    Parts parts;

private:
    void add(PartKind kind, const Expression& term) { parts.push_back({kind, std::string(term.span.in(source_))}); }

    void addOperand(const Expression& operand, Operator joiner) {
        if (joinsClauses(operand) && operand.op != joiner) {
            addInBrackets(operand);
        } else {
            addCondition(operand);
        }
    }

    void addInBrackets(const Expression& condition) {
        parts.push_back({PartKind::Joiner, "("});
        addCondition(condition);
        parts.push_back({PartKind::Joiner, ")"});
    }

    static std::optional<PredicateMatch> sentenceFor(const Expression& clause) {
        const std::optional<PredicateMatch> match = matchPredicate(clause);
        return match ? match : matchPredicate(clause, isComparedMeasure);
    }

    void addClause(const Expression& clause) {
        if (const std::optional<PredicateMatch> match = sentenceFor(clause)) {
            addSentence(*match);
        } else if (applies(clause, Operator::Not) &&
                   (joinsClauses(clause.operands.front()) || sentenceFor(clause.operands.front()))) {
            parts.push_back({PartKind::Joiner, "not"});
            addInBrackets(clause.operands.front());
        } else {
            add(PartKind::Formula, clause);
        }
    }

    void addSentence(const PredicateMatch& match) {
        if (match.subject) {
            addTerm(*match.subject);
        }
        parts.push_back({PartKind::Words, match.predicate->words});
        if (match.value) {
            add(isNameOrMember(*match.value) ? PartKind::Name : PartKind::Value, *match.value);
        }
        if (match.predicate->unit) {
            parts.push_back({PartKind::Words, match.predicate->unit});
        }
    }

    std::string_view source_;
};

Parts partsBy(void (PartWriter::*write)(const Expression&), std::string_view source) {
    if (source.empty()) {
        return {};
    }
    try {
        PartWriter writer(source);
        (writer.*write)(script::parseExpression(source));
        return std::move(writer.parts);
    } catch (const script::SourceError&) {
        return {{PartKind::Formula, std::string(source)}};
    }
}

} // namespace

Parts partsOfCondition(std::string_view source) {
    return partsBy(&PartWriter::addCondition, source);
}

Parts partsOfTerm(std::string_view source) {
    return partsBy(&PartWriter::addTerm, source);
}

std::string_view wordsForOwnName(std::string_view name) {
    return wordsIn(ownNames, name);
}

std::vector<std::string_view> wordsOfConditions() {
    std::vector<std::string_view> all{"and", "or", "not", "a roll of %1"};
    for (const Predicate& predicate : predicates()) {
        all.emplace_back(predicate.words);
        if (predicate.unit) {
            all.emplace_back(predicate.unit);
        }
    }
    for (const auto table : {std::span<const WordsOfName>(ownNames), std::span<const WordsOfName>(measures)}) {
        for (const WordsOfName& row : table) {
            all.push_back(row.words);
        }
    }
    return all;
}

} // namespace wend
