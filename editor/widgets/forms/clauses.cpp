#include "editor/widgets/forms/clauses.h"

#include "editor/document/authoring/authoring.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QStringList>

namespace wend {
namespace {

using script::Expression;
using script::Operator;

constexpr auto predicateTable = std::to_array<Predicate>({
    {QT_TRANSLATE_NOOP("Fields", "is carried"), "has(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is not carried"), "not has(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is present"), "present(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is not present"), "not present(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is in use"), "using(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is not in use"), "not using(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is visible"), "visible(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is hidden"), "not visible(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is destroyed"), "destroyed(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "is not destroyed"), "not destroyed(%1)", type::entity},
    {QT_TRANSLATE_NOOP("Fields", "has been visited"), "visits(%1) > 0", type::location},
    {QT_TRANSLATE_NOOP("Fields", "has not been visited"), "visits(%1) == 0", type::location},
    {QT_TRANSLATE_NOOP("Fields", "is where the player is"), "at(%1)", type::location},
    {QT_TRANSLATE_NOOP("Fields", "is not where the player is"), "not at(%1)", type::location},
    {QT_TRANSLATE_NOOP("Fields", "is true"), "%1", type::boolean},
    {QT_TRANSLATE_NOOP("Fields", "is false"), "not %1", type::boolean},
    {QT_TRANSLATE_NOOP("Fields", "is at least"), "%1 >= %2", type::number},
    {QT_TRANSLATE_NOOP("Fields", "is at most"), "%1 <= %2", type::number},
    {QT_TRANSLATE_NOOP("Fields", "is more than"), "%1 > %2", type::number},
    {QT_TRANSLATE_NOOP("Fields", "is less than"), "%1 < %2", type::number},
    {QT_TRANSLATE_NOOP("Fields", "is"), "%1 == %2", type::number | type::text | type::list},
    {QT_TRANSLATE_NOOP("Fields", "is not"), "%1 != %2", type::number | type::text | type::list},
});

const Expression* subjectOf(const Expression& expression) {
    if (expression.kind == Expression::Kind::Name || expression.kind == Expression::Kind::Member) {
        return &expression;
    }
    return expression.operands.empty() ? nullptr : subjectOf(expression.operands.front());
}

/// A clause has a sentence form if one of the patterns, filled in, spells it again.
Clause clauseOf(const Expression& expression, std::string_view source) {
    const auto spelling = [](QString text) { return text.remove(' '); };
    const QString whole = toQt(expression.span.in(source));
    if (const Expression* subject = subjectOf(expression)) {
        for (const Predicate& predicate : predicateTable) {
            const bool takesValue = predicate.compares() && expression.operands.size() == 2;
            const Clause clause{&predicate, toQt(subject->span.in(source)),
                                takesValue ? toQt(expression.operands[1].span.in(source)) : ""};
            if (spelling(clause.source()) == spelling(whole)) {
                return clause;
            }
        }
    }
    return {nullptr, {}, whole};
}

void gather(const Expression& expression, std::string_view source, Clause& group) {
    const bool joins = expression.kind == Expression::Kind::Operation &&
                       (expression.op == Operator::Or || expression.op == Operator::And);
    if (!joins) {
        group.parts.push_back(clauseOf(expression, source));
        return;
    }
    const bool any = expression.op == Operator::Or;
    Clause& holder = any == group.any ? group : group.parts.emplace_back(Clause{.any = any});
    gather(expression.operands[0], source, holder);
    gather(expression.operands[1], source, holder);
}

Types typeOfLiteral(const Json* literal) {
    const std::optional<Value> value = literal ? Value::fromJson(*literal) : std::nullopt;
    return value ? typeOf(*value) : type::plain;
}

} // namespace

std::span<const Predicate> predicates() {
    return predicateTable;
}

QString Clause::source() const {
    if (predicate) {
        return predicate->compares() ? QString(predicate->pattern).arg(subject, value)
                                     : QString(predicate->pattern).arg(subject);
    }
    QStringList sources;
    for (const Clause& part : parts) {
        if (const QString inner = part.source(); !inner.trimmed().isEmpty()) {
            sources << (part.parts.size() > 1 && parts.size() > 1 ? '(' + inner + ')' : inner);
        }
    }
    return parts.empty() ? value : sources.join(any ? " or " : " and ");
}

Clause Clause::parse(const std::string& source) {
    Clause group;
    try {
        if (!source.empty()) {
            const Expression root = script::parseExpression(source);
            group.any = root.kind == Expression::Kind::Operation && root.op == Operator::Or;
            gather(root, source, group);
        }
    } catch (const script::SourceError&) {
        group.parts = {{nullptr, {}, toQt(source)}};
    }
    return group;
}

Clause& Clause::at(const Path& path) {
    Clause* clause = this;
    for (const std::size_t index : path) {
        clause = &clause->parts[index];
    }
    return *clause;
}

void Clause::join(Clause other, bool byOr) {
    const bool isSingle = predicate || !value.isEmpty();
    if (isSingle || (parts.size() > 1 && any != byOr)) {
        *this = {.parts = {*this}};
    }
    any = byOr;
    parts.push_back(std::move(other));
}

Types typeOfSubject(const Project& project, const QString& subject) {
    const model::Element* owner = project.element(project.find(toStd(subject.section('.', 0, 0))));
    if (subject.contains('.')) {
        const std::string name = toStd(subject.section('.', 1));
        const model::Field* field = owner ? owner->table().find("values") : nullptr;
        const Json::Object values = field ? project.lineage(*owner).members(*field) : Json::Object();
        const Json* value = findMember(values, name);
        return !value && name == "count" ? type::number : typeOfLiteral(value);
    }
    if (const auto* variable = dynamic_cast<const model::Variable*>(owner)) {
        return typeOfLiteral(&variable->value);
    }
    if (dynamic_cast<const model::Location*>(owner)) {
        return type::location;
    }
    if (subject == "turn") {
        return type::number;
    }
    const bool isEntity = owner || subject == "self" || subject == "other";
    return isEntity ? type::entity : type::any;
}

QString sampleOf(Types type) {
    switch (type) {
    case type::boolean: return "true";
    case type::text: return "\"\"";
    case type::list: return "[]";
    default: return "1";
    }
}

Clause clauseAbout(const QString& subject, Types type) {
    const auto fits = std::find_if(predicateTable.begin(), predicateTable.end(),
                                   [type](const Predicate& predicate) { return (predicate.subjects & type) != 0; });
    return {&*fits, subject, sampleOf(type)};
}

} // namespace wend
