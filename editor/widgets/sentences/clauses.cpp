#include "editor/widgets/sentences/clauses.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/local_names.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/letter_case.h"
#include "runtime/model/references.h"
#include "runtime/script/expression.h"

#include <QStringList>

#include <algorithm>

namespace wend {
namespace {

using script::Expression;
using script::Operator;

/// A clause has a sentence form if one of the patterns, filled in, spells it again.
Clause clauseOf(const Expression& expression, std::string_view source) {
    const auto spelling = [](QString text) { return text.remove(' '); };
    const auto textOf = [source](const Expression* part) { return part ? toQt(part->span.in(source)) : QString(); };
    const QString whole = textOf(&expression);
    if (const std::optional<PredicateMatch> match = matchPredicate(expression)) {
        Clause clause{match->predicate, textOf(match->subject), textOf(match->value)};
        if (spelling(clause.source()) == spelling(whole)) {
            return clause;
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

bool isAskedFor(const Project& project, const std::string& variable) {
    bool isAsked = false;
    for (const RecordKey key : project.mentioning(variable)) {
        model::forEachElement(*project.element(key), [&](const model::Element& element) {
            const auto* effect = dynamic_cast<const model::Effect*>(&element);
            isAsked = isAsked || (effect && effect->verb == "ask" && effect->target == variable);
        });
    }
    return isAsked;
}

/// Empty where the first predicate of the subject's type will do.
std::string_view usualPattern(const Project& project, const std::string& subject, Types type) {
    if (type == type::text && isAskedFor(project, subject)) {
        return "lower(%1) == %2";
    }
    const auto* entity = project.get<model::Entity>(project.find(subject));
    if (!entity) {
        return {};
    }
    const auto effective = [&](std::string_view key) {
        return project.lineage(*entity).value(*entity->table().find(key)).value;
    };
    if (effective("portable") == Json(true)) {
        return {};
    }
    if (effective("dialogue").string()) {
        return "present(%1)";
    }
    if (effective("fights") == Json(true)) {
        return "destroyed(%1)";
    }
    // What stands somewhere and cannot be taken is a person or a fixture. The rest wait to be handed over.
    return project.find(entity->in, model::Collection::Locations) == noRecord ? "" : "present(%1)";
}

} // namespace

QString Clause::source() const {
    if (predicate) {
        return QString(predicate->pattern).replace("%1", subject).replace("%2", value);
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
    if (isRoll(subject)) {
        return type::number;
    }
    if (topicsOf(project, toStd(subject)) != 0) {
        return type::kind;
    }
    if (const Types special = typeOfSpecialName(project, toStd(subject)); special != 0) {
        return special;
    }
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

bool canBeSaid(const Project& project, const Predicate& predicate, const QString& subject, Types type) {
    if (predicate.subjects == 0) {
        return !predicate.needsClock || project.header().clock.minutes;
    }
    return (predicate.subjects & type) != 0 &&
           (predicate.topics == 0 || (predicate.topics & topicsOf(project, toStd(subject))) != 0);
}

QString sampleOf(Types type) {
    switch (type) {
    case type::boolean: return "true";
    case type::text: return "\"\"";
    case type::list: return "[]";
    default: return "1";
    }
}

QString sampleFor(const Project& project, const Predicate& predicate, Types subject) {
    if (predicate.subjects == 0) {
        return "3";
    }
    if (predicate.values == type::kind) {
        return project.game().kinds().size() == 0 ? QString() : toQt(project.game().kinds()[0].id);
    }
    if (targetsOf(predicate.values) != 0) {
        return (predicate.values & type::location) != 0 ? "here" : "self";
    }
    return sampleOf(predicate.values == 0 ? subject : predicate.values);
}

Clause usualClause(const Project& project, const QString& subject) {
    const Types type = typeOfSubject(project, subject);
    const std::string_view pattern = usualPattern(project, toStd(subject), type);
    const auto usual = std::ranges::find_if(predicates(), [&](const Predicate& predicate) {
        return pattern.empty() ? predicate.subjects != 0 && canBeSaid(project, predicate, subject, type)
                               : predicate.pattern == pattern;
    });
    return {&*usual, subject, sampleOf(type)};
}

Types typeOfValue(const Project& project, const Clause& clause) {
    if (!clause.predicate) {
        return type::any;
    }
    return clause.predicate->values == 0 ? typeOfSubject(project, clause.subject) : clause.predicate->values;
}

QString comparedValue(const Project& project, const Predicate& predicate, const QString& typed, Types wanted) {
    QString source = sourceOfTyped(project, typed, wanted);
    if (!predicate.ignoresCase() || source.startsWith("lower(")) {
        return source;
    }
    if (typed.contains('{') || (typed.startsWith('"') && typed.contains('+'))) {
        return "lower(" + source + ')';
    }
    return toQt(inSmallLetters(toStd(source), project.header().language));
}

model::Targets targetsOf(Types values) {
    using namespace model::target;
    if ((values & type::plain) != 0) {
        return 0;
    }
    model::Targets targets = 0;
    for (const auto& [type, named] :
         {std::pair(type::entity, entity | self), std::pair(type::location, location | here),
          std::pair(type::offstage, offstage), std::pair(type::kind, kind)}) {
        targets |= (values & type) != 0 ? named : 0;
    }
    return targets;
}

bool isRoll(const QString& source) {
    try {
        return source.startsWith("roll(") && isRollSum(script::parseExpression(toStd(source)));
    } catch (const script::SourceError&) {
        return false;
    }
}

} // namespace wend
