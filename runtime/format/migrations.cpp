#include "runtime/format/migrations.h"

#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"
#include "runtime/format/project_format.h"
#include "runtime/model/effect_keys.h"
#include "runtime/script/writing.h"

#include <algorithm>
#include <array>

namespace wend::format {
namespace {

void keepProsePlain(model::Element& element, const model::Field& field) {
    if (const Json text = field.get(element); text.string()) {
        if (Json plain = script::withoutTypography(*text.string()); plain != text) {
            field.set(element, plain);
        }
    }
}

/// In format 1 the start was entered before the questions of `setup` were answered.
void keepQuestionsLast(model::Header& header) {
    for (const model::Effect& effect : header.setup) {
        model::forEachEffect(
            effect, [&](const model::Effect& inner) { header.asksFirst = header.asksFirst && inner.verb != "ask"; });
    }
}

/// These keys meant nothing in format 1, so a number or a list under one must stay a warning.
void keepOwnKeysApart(model::Header& header) {
    for (auto& [key, value] : header.strays) {
        if (key == "blurb" || key == "version" || key == "content_warning" || key == "credits" ||
            key == "translations" || key == "wordings") {
            key.insert(0, "format_1_");
        }
    }
}

/// Format 2 added typography to prose, and keys to effects.
void fromFormat1(model::Element& element) {
    if (auto* header = dynamic_cast<model::Header*>(&element)) {
        keepQuestionsLast(*header);
        keepOwnKeysApart(*header);
    }
    auto* effect = dynamic_cast<model::Effect*>(&element);
    // A "key" meant nothing, and was kept with a warning.
    if (effect && !effect->key.empty() && effect->key != model::contentKey(*effect)) {
        effect->strays.emplace_back("format_1_key", effect->key);
    }
    for (const model::Field& field : element.table().fields) {
        if (field.type == model::FieldType::Prose) {
            keepProsePlain(element, field);
        }
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            fromFormat1(field.child(element, i));
        }
    }
    if (effect && !effect->key.empty()) {
        effect->key = model::contentKey(*effect);
    }
}

/// Moves what a key held while it meant nothing to where it still does not.
void keepKeyApart(model::Element& element, std::string_view key) {
    const std::string apart = "format_1_" + std::string(key);
    for (Json::Member& stray : element.strays) {
        stray.first = stray.first == key ? apart : stray.first;
    }
    const model::Field& field = *element.table().find(key);
    if (Json value = field.get(element); !value.isNull()) {
        element.strays.emplace_back(apart, std::move(value));
        model::assign(element, field, {});
    }
}

/// In format 1 the engine spoke English whatever the game's language, and knew no other grammar.
void keepEnglish(model::Element& record) {
    if (auto* header = dynamic_cast<model::Header*>(&record)) {
        keepKeyApart(record, "wording");
        header->wording = header->language.empty() || primaryLanguage(header->language) == "en" ? "" : "en";
    } else if (const auto* thing = dynamic_cast<model::Thing*>(&record)) {
        if (thing->gender || thing->proper || thing->forms || !thing->strays.empty()) {
            for (const std::string_view key : {"gender", "proper", "forms"}) {
                keepKeyApart(record, key);
            }
        }
    } else if (const auto* location = dynamic_cast<model::Location*>(&record)) {
        if (!location->definite.empty() || !location->strays.empty()) {
            keepKeyApart(record, "definite");
        }
    } else if (const auto* variable = dynamic_cast<model::Variable*>(&record)) {
        if (!variable->singular.empty() || !variable->strays.empty()) {
            keepKeyApart(record, "singular");
        }
    }
}

void recordFromFormat1(model::Element& record) {
    keepEnglish(record);
    fromFormat1(record);
}

/// The first brings an element from format 1 to format 2, and so on.
constexpr std::array<void (*)(model::Element&), projectVersion - 1> migrations{recordFromFormat1};

} // namespace

int versionOf(const Json& project) {
    const std::string latest = std::to_string(projectVersion);
    const Json* version = project.find("wend");
    if (!version) {
        throw InputError("this is not a Wend project: it has no \"wend\": " + latest + " at the top level");
    }
    const double number = version->number() ? *version->number() : 0;
    if (number > projectVersion) {
        throw InputError("wend: this project is in format " + compactJson(*version) +
                         ", which needs a newer version of Wend");
    }
    if (number < 1 || number != static_cast<int>(number)) {
        throw InputError("wend: the format version should be a whole number from 1 to " + latest + ", but is " +
                         (version->number() ? compactJson(*version) : std::string(version->typeName())));
    }
    return static_cast<int>(number);
}

void migrate(model::Element& element, int version) {
    std::for_each(migrations.begin() + (version - 1), migrations.end(), [&element](auto step) { step(element); });
}

} // namespace wend::format
