#include "runtime/format/project_format.h"

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/format/migrations.h"
#include "runtime/model/effect_keys.h"

#include <algorithm>
#include <typeinfo>
#include <utility>

namespace wend::format {
namespace {

using model::Element;
using model::Field;
using model::FieldType;

/// Gathers its place while the stack unwinds, so that reading a sound file builds no places.
struct Misshapen : std::exception {
    std::string place;
    std::string cause;

    Misshapen(std::string where, std::string why) : place(std::move(where)), cause(std::move(why)) {}
    void within(std::string_view step) { place = std::string(step) + (place.empty() ? "" : "/") + place; }
};

void readMembers(Json::Object& members, Element& element);

void readItem(Json& item, Element& element, std::string_view key, std::size_t index) {
    try {
        if (!item.object()) {
            throw Misshapen("", "this should be an object in { }, but is " + std::string(item.typeName()));
        }
        readMembers(*item.object(), element);
    } catch (Misshapen& error) {
        error.within(model::placeStep(element, index));
        error.within(key);
        throw;
    }
}

bool readField(Json& value, Element& element, const Field& field) {
    if (value.isNull()) {
        return true;
    }
    if (field.type == FieldType::Group && value.object()) {
        try {
            readMembers(*value.object(), field.child(element, 0));
        } catch (Misshapen& error) {
            error.within(field.key);
            throw;
        }
        return true;
    }
    if (field.type == FieldType::List && value.array()) {
        Json::Array& items = *value.array();
        field.children->reserve(element, items.size());
        for (std::size_t i = 0; i < items.size(); ++i) {
            readItem(items[i], field.children->insert(element, i, nullptr), field.key, i);
        }
        return true;
    }
    return !field.children && field.set(element, value);
}

[[noreturn]] void refuseRepeat(const std::string& key) {
    throw Misshapen(key, "this key is given twice; remove one");
}

/// Takes an effect's key from among the members that have no row, or else fixes it by the contents as they are now.
void readKey(model::Effect& effect) {
    const auto written = std::find_if(effect.strays.begin(), effect.strays.end(), [](const Json::Member& member) {
        return member.first == "key" && member.second.string();
    });
    if (written != effect.strays.end()) {
        effect.key = std::move(*written->second.string());
        effect.strays.erase(written);
    } else if (model::canBeReferredTo(effect)) {
        effect.key = model::contentKey(effect);
    }
}

void writeKey(const model::Effect& effect, Json::Object& members) {
    if (!effect.key.empty() && effect.key != model::contentKey(effect)) {
        members.emplace_back("key", effect.key);
    }
}

void readMembers(Json::Object& members, Element& element) {
    // An effect's verb picks its table, and an id names the place of any error.
    const auto leading = std::find_if(members.begin(), members.end(), [&](const Json::Member& member) {
        return member.first == element.table().fields.front().key;
    });
    if (leading != members.end() && leading->second.string()) {
        Json copy = leading->second;
        element.table().fields.front().set(element, copy);
    }
    const model::Table& table = element.table();
    std::uint64_t seen = 0;
    for (auto& [key, value] : members) {
        const Field* field = table.find(key);
        const std::uint64_t bit = field ? std::uint64_t{1} << static_cast<unsigned>(field - table.fields.data()) : 0;
        if ((seen & bit) != 0) {
            refuseRepeat(key);
        }
        seen |= bit;
        if (!field || !readField(value, element, *field)) {
            element.strays.emplace_back(std::move(key), std::move(value));
        }
    }
    if (typeid(element) == typeid(model::Effect)) {
        readKey(static_cast<model::Effect&>(element));
    }
}

void readCollection(Json& value, model::Collection collection, int version, model::Game& game) {
    const std::string key(nameIn(model::collectionKeys, collection));
    if (!value.array()) {
        throw Misshapen(key, "this should be a list in [ ], but is " + std::string(value.typeName()));
    }
    std::vector<model::Record>& records = game.records(collection);
    if (!records.empty()) {
        refuseRepeat(key);
    }
    const model::Table& table = model::tableOf(collection);
    for (Json& item : *value.array()) {
        std::shared_ptr<Element> record = table.copy(*table.blank);
        readItem(item, *record, key, records.size());
        migrate(*record, version);
        records.push_back(std::move(record));
        // Freed while it is still in the cache, and so that the model can reuse its memory.
        item = Json();
    }
}

void checkWording(const std::string& language, const Json::Object& wording) {
    for (const auto& [key, text] : wording) {
        if (text.string() && text.string()->size() > limits::textBytes) {
            throw Misshapen(std::string("wordings/").append(language).append("/").append(key),
                            "a text may be at most " + std::to_string(limits::textBytes) + " bytes long");
        }
    }
}

/// Only an export has these. Gives false for any other member.
bool readLanguages(Json::Member& member, model::Languages& languages) {
    auto& [key, value] = member;
    if (key != "translations" && key != "wordings") {
        return false;
    }
    const auto isObject = [](const Json::Member& each) { return each.second.object() != nullptr; };
    if (!value.object() || !std::all_of(value.object()->begin(), value.object()->end(), isObject)) {
        throw Misshapen(key, "this should be an object in { }, with an object for each language");
    }
    for (auto& [language, texts] : *value.object()) {
        if (key == "wordings") {
            checkWording(language, *texts.object());
            languages.wordings.emplace_back(language, std::move(texts));
        } else {
            languages.translations.push_back({language, {}, std::move(*texts.object())});
        }
    }
    return true;
}

void writeLanguages(const model::Languages& languages, Json::Object& root) {
    Json::Object translations;
    for (const model::Translation& translation : languages.translations) {
        if (!translation.catalogue) {
            translations.emplace_back(translation.language, translation.texts);
        }
    }
    if (!translations.empty()) {
        root.emplace_back("translations", std::move(translations));
    }
    if (!languages.wordings.empty()) {
        root.emplace_back("wordings", languages.wordings);
    }
}

Json::Object membersOf(const Element& element) {
    Json::Object members;
    for (const Field& field : element.table().fields) {
        if (model::isDefault(element, field)) {
            // A variable's value fixes its type, so it is worth reading even when it is 0.
            if (field.type == FieldType::Literal && !findMember(element.strays, field.key)) {
                members.emplace_back(field.key, field.get(element));
            }
        } else if (field.type == FieldType::Group) {
            members.emplace_back(field.key, membersOf(field.child(element, 0)));
        } else if (field.type == FieldType::List) {
            Json::Array items;
            for (std::size_t i = 0; i < field.count(element); ++i) {
                items.emplace_back(membersOf(field.child(element, i)));
            }
            members.emplace_back(field.key, std::move(items));
        } else {
            const Json value = field.get(element);
            members.emplace_back(field.key, value.isNull() ? Json("") : value);
        }
    }
    if (typeid(element) == typeid(model::Effect)) {
        writeKey(static_cast<const model::Effect&>(element), members);
    }
    for (const Json::Member& stray : element.strays) {
        const Field* field = element.table().find(stray.first);
        if (!field || model::isDefault(element, *field)) {
            members.push_back(stray);
        }
    }
    return members;
}

} // namespace

model::Game readProject(std::string bytes) {
    Json root = parseJson(decodeTextFile(std::move(bytes)));
    const int version = versionOf(root);
    model::Game game;
    try {
        Json::Object headerMembers;
        const auto languages = std::make_shared<model::Languages>();
        for (Json::Member& member : *root.object()) {
            const auto collection = wordIn<model::Collection>(model::collectionKeys, member.first);
            if (collection && !member.second.isNull()) {
                readCollection(member.second, *collection, version, game);
            } else if (version > 1 && readLanguages(member, *languages)) {
                game.languages = languages;
            } else if (!collection && member.first != "wend") {
                headerMembers.push_back(std::move(member));
            }
        }
        auto header = std::make_shared<model::Header>();
        readMembers(headerMembers, *header);
        migrate(*header, version);
        game.header = std::move(header);
    } catch (const Misshapen& error) {
        throw InputError(error.place + ": " + error.cause);
    }
    return game;
}

Json writeElement(const Element& element) {
    return membersOf(element);
}

void readElement(Json json, Element& element) {
    try {
        readItem(json, element, element.table().noun, 0);
    } catch (const Misshapen& error) {
        throw InputError(error.place + ": " + error.cause);
    }
}

std::string writeProject(const model::Game& game) {
    // A record at a time, since the whole as one Json would take twice the memory of the file.
    std::string out = "{\n  \"wend\": " + std::to_string(projectVersion);
    const auto startMember = [&out](std::string_view key) {
        out += ",\n  ";
        appendJsonString(out, key);
        out += ": ";
    };
    const auto addMembers = [&](const Json::Object& members) {
        for (const auto& [key, value] : members) {
            startMember(key);
            appendIndentedJson(out, value, 1);
        }
    };
    addMembers(membersOf(*game.header));
    for (const model::Collection collection : model::allCollections) {
        if (game.records(collection).empty()) {
            continue;
        }
        startMember(nameIn(model::collectionKeys, collection));
        const char* separator = "[\n    ";
        for (const model::Record& record : game.records(collection)) {
            out += std::exchange(separator, ",\n    ");
            appendIndentedJson(out, membersOf(*record), 2);
        }
        out += "\n  ]";
    }
    if (game.languages) {
        Json::Object members;
        writeLanguages(*game.languages, members);
        addMembers(members);
    }
    out += "\n}\n";
    return out;
}

} // namespace wend::format
