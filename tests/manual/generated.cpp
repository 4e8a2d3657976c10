#include "tests/manual/generated.h"

#include "editor/analysis/words/condition_parts.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"
#include "runtime/model/vocabulary.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace wend::test {
namespace {

using model::Field;
using model::FieldType;
using model::Table;

const Table& tableOfEffect(std::string_view verb) {
    model::Effect effect;
    effect.verb = verb;
    return effect.table();
}

/// Each once, outermost first. Of the effects, only the stand-in for all of them.
std::vector<const Table*> allTables() {
    std::vector<const Table*> tables{&model::Header().table()};
    for (const model::Collection collection : model::allCollections) {
        tables.push_back(&model::tableOf(collection));
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        for (const Field& field : tables[i]->fields) {
            if (field.children && std::count(tables.begin(), tables.end(), &field.children->table()) == 0) {
                tables.push_back(&field.children->table());
            }
        }
    }
    tables.push_back(&model::Chance().table());
    return tables;
}

bool isCommon(const Field& field) {
    return field.key == "id" || field.key == "notes" || field.key == "tags" || field.key == "was" || field.key == "do";
}

struct TypeWords {
    const char* words;
    const char* schema;
};

TypeWords wordsOf(FieldType type) {
    using enum FieldType;
    constexpr const char* text = R"({"type": "string"})";
    constexpr const char* script = R"({"type": ["string", "number", "boolean"]})";
    constexpr const char* texts = R"({"type": "array", "items": {"type": "string"}})";
    switch (type) {
    case Id:
    case Reference: return {"an id", text};
    case Line:
    case Note: return {"plain text", text};
    case Label:
    case Prose: return {"text with markup", text};
    case Condition: return {"a condition", script};
    case Amount: return {"a number or an expression", script};
    case Expression: return {"an expression", script};
    case Target: return {"a variable or a value", text};
    case References: return {"a list of ids", texts};
    case Option: return {"one of", text};
    case Options: return {"some of", texts};
    case Words: return {"a list of words", texts};
    case Flag: return {"true or false", R"({"type": "boolean"})"};
    case Number: return {"a number", R"({"type": "number"})"};
    case Literal:
        return {"a number, true or false, a text or a list", R"({"type": ["number", "boolean", "string", "array"]})"};
    case Position:
        return {"x and y", R"({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})"};
    case Colour: return {"`#rrggbb`", text};
    case Image:
    case Sound: return {"a file's path", text};
    case Values:
        return {"values by name",
                R"({"type": "object", "additionalProperties": {"type": ["number", "boolean", "string", "array"]}})"};
    case Bonuses: return {"numbers by variable", R"({"type": "object", "additionalProperties": {"type": "number"}})"};
    case Messages: return {"texts by key", R"({"type": "object", "additionalProperties": {"type": "string"}})"};
    case Arguments:
        return {"expressions by parameter",
                R"({"type": "object", "additionalProperties": {"type": ["number", "boolean", "string"]}})"};
    case Group: return {"a", "{}"};
    case List: return {"a list of", R"({"type": "array"})"};
    }
    return {};
}

std::string holds(const Field& field) {
    std::string words = wordsOf(field.type).words;
    if (field.children) {
        const std::string noun(field.children->table().noun);
        words += " [" + noun + (field.type == FieldType::List ? "s" : "") + "](#" + noun + ')';
    }
    for (const std::string_view option :
         field.type == FieldType::Line ? std::span<const std::string_view>() : field.options) {
        words += " `" + std::string(option) + '`';
    }
    return words + (field.is(model::trait::required) ? "; required" : "");
}

std::string rowsOf(const Table& table, const std::function<std::string(const Field&)>& label) {
    std::string rows;
    for (const Field& field : table.fields) {
        if (!isCommon(field)) {
            rows += "| " + label(field) + " | `" + std::string(field.key) + "` | " + holds(field) + " | " +
                    std::string(field.help) + " |\n";
        }
    }
    return rows;
}

Json referenceTo(std::string_view noun) {
    return Json::Object{{"$ref", "#/definitions/" + std::string(noun)}};
}

Json schemaOf(const Field& field) {
    if (field.type == FieldType::Group) {
        return referenceTo(field.children->table().noun);
    }
    Json::Object schema = *parseJson(wordsOf(field.type).schema).object();
    const Json::Member options{"enum", Json::Array(field.options.begin(), field.options.end())};
    if (field.type == FieldType::List) {
        schema.emplace_back("items", referenceTo(field.children->table().noun));
    } else if (field.type == FieldType::Option) {
        schema.push_back(options);
    } else if (field.type == FieldType::Options) {
        schema.back().second = Json::Object{options};
    }
    schema.emplace_back("description", field.help);
    return schema;
}

Json::Object schemaOf(const Table& table, Json::Object properties = {}, Json::Array required = {}) {
    for (const Field& field : table.fields) {
        if (!findMember(properties, field.key)) {
            properties.emplace_back(field.key, schemaOf(field));
        }
        if (field.is(model::trait::required)) {
            required.emplace_back(field.key);
        }
    }
    Json::Object schema{{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
    if (!required.empty()) {
        schema.emplace_back("required", std::move(required));
    }
    return schema;
}

} // namespace

std::string fieldsPage() {
    std::string page = "# Fields\n\nEach field, by its label in the editor and its key in the file. Anything can also "
                       "have `notes` and `tags`, and\n"
                       "anything with an `id` can have `was`. [The format](format.md) gives the rules. This page and "
                       "the JSON Schema,\n"
                       "`docs/wend.schema.json`, are made from the field tables.\n";
    for (const Table* table : allTables()) {
        std::string heading(table->noun);
        capitalise(heading);
        page += "\n## " + heading + "\n\n";
        if (table->noun == "kind") {
            page += "The fields of an [entity](#entity), but for `in`.\n";
        } else if (table->noun == "effect") {
            page += "`do` names it; `look` and `stop` have no other key.\n\n| `do` | Key | Holds | Meaning "
                    "|\n|---|---|---|---|\n";
            for (const std::string_view verb : effectNames) {
                page += rowsOf(tableOfEffect(verb), [verb](const Field&) { return '`' + std::string(verb) + '`'; });
            }
        } else {
            page += "| Label | Key | Holds | Meaning |\n|---|---|---|---|\n" +
                    rowsOf(*table, [](const Field& field) { return std::string(field.label); });
        }
    }
    return page;
}

std::string jsonSchema() {
    Json::Array effects;
    for (const std::string_view verb : effectNames) {
        const Json::Object key{{"type", "string"}, {"description", "Lets old saves find it. The editor writes it."}};
        effects.emplace_back(schemaOf(tableOfEffect(verb), {{"do", Json::Object{{"const", verb}}}, {"key", key}}));
    }
    Json::Object definitions{{"effect", Json::Object{{"oneOf", std::move(effects)}}}};
    for (const Table* table : allTables()) {
        if (table->noun != "effect" && table->noun != "game") {
            definitions.emplace_back(table->noun, schemaOf(*table));
        }
    }
    Json::Object top{{"wend", Json::Object{{"type", "integer"}, {"minimum", 1}, {"maximum", format::projectVersion}}}};
    for (const model::Collection collection : model::allCollections) {
        top.emplace_back(nameIn(model::collectionKeys, collection),
                         Json::Object{{"type", "array"}, {"items", referenceTo(model::tableOf(collection).noun)}});
    }
    Json::Object schema = schemaOf(model::Header().table(), std::move(top), {"wend", "locations"});
    schema.insert(schema.begin(),
                  {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A Wend project"}});
    schema.emplace_back("definitions", std::move(definitions));
    return indentedJson(schema);
}

namespace {

/// The literal in each call of `translatable`, in the folders that report problems.
std::set<std::string> patternsOfProblems() {
    const QString literal = R"re("((?:[^"\\]|\\.)*)")re";
    const QRegularExpression call(R"(\btranslatable\((?:\s*)" + literal + ")+");
    std::set<std::string> patterns{std::string(Json().typeName()), std::string(Json(Json::Object()).typeName())};
    for (const char* folder :
         {"/runtime/base", "/runtime/script", "/runtime/program", "/editor/analysis/lint", "/editor/analysis/proofs"}) {
        for (QDirIterator file(WEND_SOURCE_DIR + QString(folder), {"*.cpp"}); file.hasNext();) {
            for (const QRegularExpressionMatch& found : call.globalMatch(toQt(files::read(file.next())))) {
                QString pattern;
                for (const QRegularExpressionMatch& part : QRegularExpression(literal).globalMatch(found.captured())) {
                    pattern += part.captured(1);
                }
                patterns.insert(toStd(pattern.replace(QRegularExpression(R"(\\(.))"), R"(\1)")));
            }
        }
    }
    return patterns;
}

} // namespace

std::string translatableStrings() {
    std::vector<const Table*> tables = allTables();
    std::transform(effectNames.begin(), effectNames.end(), std::back_inserter(tables),
                   [](std::string_view verb) { return &tableOfEffect(verb); });
    const std::set<std::string> patterns = patternsOfProblems();
    std::set<std::string_view> strings(patterns.begin(), patterns.end());
    for (const Table* table : tables) {
        strings.insert({table->noun, table->hint});
        for (const Field& field : table->fields) {
            strings.insert({field.label, field.help});
            strings.insert(field.options.begin(), field.options.end());
        }
    }
    for (const std::string_view words : wordsOfConditions()) {
        strings.insert(words);
    }
    strings.erase("");
    std::string source =
        "// For lupdate alone, and made by `./run manual`: the words of fields and problems, which have "
        "no Qt to mark them.\n// clang-format off\n";
    for (const std::string_view words : strings) {
        source += "QT_TRANSLATE_NOOP(\"Fields\", " + compactJson(words) + ")\n";
    }
    return source;
}

} // namespace wend::test
