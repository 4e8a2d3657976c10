#include "editor/widgets/sentences/field_text.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/program/value.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace wend {
namespace {

/// What is not a number, yes or no, `true` or `false`, or a list is a text, with no need of quotes.
Json parseLiteral(const QString& text) {
    if (text == "yes" || text == "no") {
        return text == "yes";
    }
    try {
        Json json = parseJson(toStd(text));
        return Value::fromJson(json) ? json : toStd(text);
    } catch (const InputError&) {
        return toStd(text);
    }
}

std::optional<Json> parseTypedNumber(const QString& text) {
    // "1,5" is one and a half anywhere, but "1,000" is one only where the comma is the decimal point.
    static const QRegularExpression inThousands(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
    QString digits = text.trimmed();
    const bool isGrouped = QLocale().decimalPoint() != "," && inThousands.match(digits).hasMatch();
    const std::optional<double> number = parseNumber(toStd(digits.replace(',', isGrouped ? "" : ".")));
    return number ? std::optional<Json>(*number) : std::nullopt;
}

} // namespace

QString fieldText(const Json& value, model::FieldType type) {
    if (type == model::FieldType::Literal) {
        if (value.boolean()) {
            return value == Json(true) ? "yes" : "no";
        }
        const bool isBare = value.string() && parseLiteral(toQt(*value.string())) == value;
        return toQt(isBare ? *value.string() : compactJson(value));
    }
    QStringList parts;
    if (const Json::Array* items = value.array()) {
        for (const Json& item : *items) {
            parts << fieldText(item, type);
        }
    } else if (const Json::Object* members = value.object()) {
        for (const auto& [name, member] : *members) {
            const bool isGain = type == model::FieldType::Bonuses && member.number() && *member.number() >= 0;
            parts << toQt(name) + (isGain ? " +" : " ") + fieldText(member, type);
        }
    } else if (!value.isNull()) {
        parts << toQt(value.string() ? *value.string() : compactJson(value));
    }
    return parts.join(", ");
}

std::optional<Json> parseFieldText(const QString& text, model::FieldType type) {
    using enum model::FieldType;
    if (type == Literal) {
        return parseLiteral(text);
    }
    if (text.isEmpty()) {
        return Json();
    }
    if (type == Number) {
        return parseTypedNumber(text);
    }
    if (type != Words && type != References && type != Options && type != Position) {
        return Json(toStd(text));
    }
    Json::Array items;
    for (const QString& part : text.split(',')) {
        if (!part.trimmed().isEmpty()) {
            items.push_back(type == Position ? parseTypedNumber(part).value_or(Json()) : Json(toStd(part.trimmed())));
        }
    }
    const bool fits = type != Position || (items.size() == 2 && items[0].number() && items[1].number());
    return fits ? std::optional<Json>(std::move(items)) : std::nullopt;
}

QString problemWords(const Problem& problem) {
    if (problem.complaint.sentences.empty()) {
        return toQt(problem.message);
    }
    return toQt(problem.complaint.words([](std::string_view pattern) { return toStd(fieldWords(pattern)); }));
}

QString fieldWords(std::string_view words) {
    return QCoreApplication::translate("Fields", std::string(words).c_str());
}

} // namespace wend
