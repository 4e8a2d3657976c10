#include "editor/widgets/sentences/typed_values.h"

#include "editor/project/id_from.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/local_names.h"
#include "player/support/files/qt_strings.h"
#include "runtime/program/functions.h"
#include "runtime/script/expression.h"
#include "runtime/script/names.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace wend {
namespace {

using Replacer = std::function<QString(const QRegularExpressionMatch&)>;

std::optional<script::Expression> parsedFormula(const QString& source) {
    try {
        return script::parseExpression(toStd(source));
    } catch (const script::SourceError&) {
        return std::nullopt;
    }
}

QString withMatchesReplaced(const QString& text, const QRegularExpression& pattern, const Replacer& replacer) {
    QString changed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        changed += text.mid(done, match.capturedStart() - done) + replacer(match);
        done = match.capturedEnd();
    }
    return changed + text.mid(done);
}

QString idOfVariableCalled(const Project& project, const QString& words) {
    if (project.find(toStd(words)) != noRecord) {
        return words;
    }
    for (const model::Variable& variable : project.game().variables()) {
        if (QStringList{toQt(variable.name), toQt(variable.id)}.contains(words, Qt::CaseInsensitive)) {
            return toQt(variable.id);
        }
    }
    return words;
}

/// With dice and the names of variables as the language has them. One that holds a text is left as it is.
QString formulaOfTyped(const Project& project, const QString& typed) {
    static const QRegularExpression dice(R"((?<![\w.])(\d*)[dD](\d+)\b)");
    static const QRegularExpression name(R"((?<![\w.])\p{L}\w*(?: \w+)*(?![\w.(]))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (typed.contains('"')) {
        return typed;
    }
    const QString rolled = withMatchesReplaced(typed, dice, [&](const QRegularExpressionMatch& match) {
        if (project.find(toStd(match.captured())) != noRecord) {
            return match.captured();
        }
        return QString("roll(%1, %2)").arg(match.capturedLength(1) == 0 ? "1" : match.captured(1), match.captured(2));
    });
    return withMatchesReplaced(rolled, name, [&](const QRegularExpressionMatch& match) {
        return idOfVariableCalled(project, match.captured());
    });
}

std::optional<bool> truthOfTyped(const Project& project, const QString& typed) {
    const QString word = typed.trimmed().toLower();
    if (!QStringList{"yes", "no", "true", "false"}.contains(word) || project.find(toStd(word)) != noRecord) {
        return std::nullopt;
    }
    return word == "yes" || word == "true";
}

QString textOfTyped(const Project& project, const QString& typed) {
    static const QRegularExpression piece(R"(\{([^{}]+)\}|\{?[^{]+|\{)");
    if (typed.startsWith('"') && parsedFormula(typed)) {
        return typed;
    }
    if (typed.startsWith('{') && typed.endsWith('}') && parsedFormula(typed.mid(1).chopped(1))) {
        return formulaOfTyped(project, typed.mid(1).chopped(1));
    }
    QStringList parts;
    for (const QRegularExpressionMatch& match : piece.globalMatch(typed)) {
        parts << (match.hasCaptured(1) ? "text(" + formulaOfTyped(project, match.captured(1)) + ')'
                                       : toQt(script::textLiteral(toStd(match.captured()))));
    }
    return parts.isEmpty() ? "\"\"" : parts.join(" + ");
}

Types typeOfFormula(const Project& project, const script::Expression& formula, const QString& source) {
    using Kind = script::Expression::Kind;
    switch (formula.kind) {
    case Kind::Number: return type::number;
    case Kind::Boolean: return type::boolean;
    case Kind::Text: return type::text;
    case Kind::List: return type::list;
    case Kind::Name:
    case Kind::Member: return typeOfSubject(project, source.trimmed());
    case Kind::Call: return findFunction(formula.text) ? findFunction(formula.text)->result : type::text;
    case Kind::Operation: break;
    }
    return formula.op < script::Operator::Add ? type::boolean : type::number;
}

Types typeOfNamesake(const Project& project, const std::string& id) {
    if (const auto* variable = project.get<model::Variable>(project.find(id))) {
        return valueTypeOf(variable->value).type;
    }
    using enum model::Collection;
    for (const model::Collection collection : {Kinds, Entities, Locations}) {
        const model::Field& values = *model::tableOf(collection).find("values");
        for (const model::Record& record : project.game().records(collection)) {
            if (const Json* value = findMember(*static_cast<const Json::Object*>(values.address(*record)), id)) {
                return valueTypeOf(*value).type;
            }
        }
    }
    return 0;
}

Types typeSuggestedBy(const QString& id) {
    static const QStringList amounts =
        QString("health hp attack defence defense damage armour armor skill stamina luck strength might wits charm "
                "speed mana magic gold coins money price cost xp experience level score points trust hunger fuel "
                "charges uses weight age count max")
            .split(' ');
    static const QStringList texts = QString("name title class answer password").split(' ');
    const QString last = id.section('_', -1);
    if (id.startsWith("has_") || id.startsWith("is_")) {
        return type::boolean;
    }
    if (amounts.contains(last)) {
        return type::number;
    }
    return texts.contains(last) ? type::text : type::boolean;
}

} // namespace

QString sourceOfTyped(const Project& project, const QString& typed, Types wanted) {
    const bool isWordForList =
        wanted == type::list && !typed.startsWith('[') && !typed.isEmpty() && typeOfTyped(project, typed) == type::text;
    if (wanted == type::text || isWordForList) {
        return textOfTyped(project, typed);
    }
    if (const std::optional<bool> truth = truthOfTyped(project, typed); truth && wanted != type::number) {
        return *truth ? "true" : "false";
    }
    return formulaOfTyped(project, typed);
}

QString typedOfSource(const QString& source, Types wanted) {
    if (wanted == type::text) {
        const std::optional<script::Expression> formula = parsedFormula(source);
        if (!formula || formula->kind != script::Expression::Kind::Text) {
            return source.isEmpty() || source.startsWith('"') ? source : '{' + source + '}';
        }
        const QString words = toQt(formula->text);
        return words.startsWith('"') || words.contains('{') || words.contains('\n') ? source : words;
    }
    if (source == "true" || source == "false") {
        return source == "true" ? "yes" : "no";
    }
    static const QRegularExpression roll(R"((?<![\w.])roll\((\d+), ?(\d+)\))");
    return source.contains('"') ? source : QString(source).replace(roll, R"(\1d\2)");
}

Types typeOfTyped(const Project& project, const QString& typed) {
    if (truthOfTyped(project, typed)) {
        return type::boolean;
    }
    const QString source = formulaOfTyped(project, typed);
    const std::optional<script::Expression> formula = parsedFormula(source);
    if (!formula || typed.startsWith('"')) {
        return type::text;
    }
    std::vector<script::Span> names;
    script::collectNames(*formula, names);
    const std::string bytes = toStd(source);
    const auto isKnown = [&](const script::Span& name) {
        const std::string id(name.in(bytes));
        return script::isReserved(id) || project.find(id) != noRecord || typeOfSpecialName(project, id) != 0;
    };
    return std::ranges::all_of(names, isKnown) ? typeOfFormula(project, *formula, source) : type::text;
}

const std::vector<ValueType>& valueTypes() {
    static const std::vector<ValueType> types{{type::boolean, QT_TRANSLATE_NOOP("Fields", "yes or no"), false},
                                              {type::number, QT_TRANSLATE_NOOP("Fields", "number"), 0},
                                              {type::text, QT_TRANSLATE_NOOP("Fields", "text"), ""},
                                              {type::list, QT_TRANSLATE_NOOP("Fields", "list"), Json::Array()}};
    return types;
}

const ValueType& valueTypeOf(const Json& literal) {
    const Types type = typeOf(Value::fromJson(literal).value_or(Value()));
    return *std::ranges::find(valueTypes(), type, &ValueType::type);
}

std::vector<ValueType> likelyTypes(const Project& project, const QString& name) {
    const std::string id = idFrom(name, "value");
    const Types ofNamesake = typeOfNamesake(project, id);
    const Types likeliest = ofNamesake != 0 ? ofNamesake : typeSuggestedBy(toQt(id));
    std::vector<ValueType> types(valueTypes().begin(), valueTypes().end() - 1);
    std::ranges::stable_partition(types, [likeliest](const ValueType& each) { return each.type == likeliest; });
    return types;
}

} // namespace wend
