#include "editor/document/authoring/authoring.h"

#include "editor/document/authoring/move_references.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/model/references.h"
#include "runtime/program/messages.h"
#include "runtime/program/wording.h"
#include "runtime/script/text.h"

#include <QCoreApplication>

namespace wend {
namespace {

using model::Collection;

/// Whether its id is still the one that it got with no name: its noun, perhaps numbered, as in `exit_2`.
bool hasPlaceholderId(const model::Element& element) {
    const std::string_view noun = element.table().noun;
    if (!element.id.starts_with(noun)) {
        return false;
    }
    const std::string_view suffix = std::string_view(element.id).substr(noun.size());
    const bool isNumber =
        suffix.size() > 1 && suffix[0] == '_' && std::all_of(suffix.begin() + 1, suffix.end(), isDigit);
    return suffix.empty() || isNumber;
}

/// A world is played to be won. A story is not, and its reader should not be told "You have won".
bool lacksWin(const Project& project) {
    for (const model::Ending& ending : project.game().endings()) {
        if (wordIn<Outcome>(outcomeNames, ending.outcome) == Outcome::Win) {
            return false;
        }
    }
    return !model::isStory(project.header());
}

void forEachLink(model::Dialogue& dialogue, const std::function<void(std::string&)>& visit) {
    visit(dialogue.start);
    for (model::Node& node : dialogue.nodes) {
        for (model::Choice& choice : node.choices) {
            visit(choice.to);
        }
        for (model::Next& next : node.next) {
            visit(next.to);
        }
    }
}

/// The actions that stand in for a kind's, in its heirs.
std::vector<Address> replacementsOf(const Project& project, const Address& action) {
    std::vector<Address> found;
    for (const Collection collection : {Collection::Kinds, Collection::Entities}) {
        for (const RecordKey key : project.keys(collection)) {
            const auto& heir = *project.get<model::Thing>(key);
            const bool inherits = project.lineage(heir).inheritsFrom(project.element(action.record));
            for (std::size_t i = 0; inherits && i < heir.actions.size(); ++i) {
                if (heir.actions[i].id == project.element(action)->id) {
                    found.push_back(Address(key).child("actions", i));
                }
            }
        }
    }
    return found;
}

/// In a message that has a parameter of this name, such as `money`, the word never meant the id.
void keepParameters(Edit& edit, const Json::Object& wording, const std::string& name) {
    for (const MessageInfo& message : messages()) {
        const std::vector<std::string_view> parameters = words(message.parameters);
        const auto isIt = [&](std::string_view each) { return each.substr(each.starts_with('#') ? 1 : 0) == name; };
        if (const Json* text = findMember(wording, message.key);
            text && std::any_of(parameters.begin(), parameters.end(), isIt)) {
            edit.set(headerKey, "messages",
                     withMember(edit.project().header().messages, std::string(message.key), *text));
        }
    }
}

/// In its routine, and in every call of that.
void renameParameter(Edit& edit, RecordKey routine, const std::string& old, const std::string& id) {
    const Project& project = edit.project();
    edit.change(routine, [&](model::Element& record) {
        model::replaceMentions(record, [&](std::string_view mention) { return mention == old ? &id : nullptr; });
    });
    const std::string called = project.element(routine)->id;
    std::vector<Address> calls;
    for (const RecordKey key : project.mentioning(called)) {
        forEachField(*project.element(key), key,
                     [&](const Address& at, const model::Element& element, const model::Field& field) {
                         if (field.type == model::FieldType::Arguments &&
                             static_cast<const model::Effect&>(element).subject == called) {
                             calls.push_back(at);
                         }
                     });
    }
    for (const Address& call : calls) {
        edit.change<model::Effect>(call, [&](model::Effect& effect) {
            for (Json::Member& argument : effect.arguments) {
                if (argument.first == old) {
                    argument.first = id;
                }
            }
        });
    }
}

void replaceId(Edit& edit, const Address& address, const std::string& id) {
    const Project& project = edit.project();
    const std::string old = project.element(address)->id;
    // Of two records with one id, every mention means the first.
    const bool isMeant = !address.isRecord() || project.find(old) == address.record;
    if (isMeant) {
        renameInMoves(edit, address, id);
    }
    if (address.isRecord() && isMeant) {
        const Json::Object wording = project.header().messages;
        for (const RecordKey key : project.mentioning(old)) {
            edit.change(key, [&](model::Element& record) {
                model::replaceMentions(record,
                                       [&](std::string_view mention) { return mention == old ? &id : nullptr; });
            });
        }
        keepParameters(edit, wording, old);
    } else if (project.get<model::Parameter>(address)) {
        renameParameter(edit, address.record, old, id);
    } else if (project.get<model::Objective>(address)) {
        const std::string quest = project.element(address.record)->id;
        for (const RecordKey key : project.mentioning(quest)) {
            edit.change(key, [&](model::Element& record) { model::replacePart(record, quest, old, id); });
        }
    } else if (project.get<model::Node>(address) && !old.empty()) {
        edit.change<model::Dialogue>(address.record, [&](model::Dialogue& dialogue) {
            forEachLink(dialogue, [&](std::string& link) {
                if (link == old) {
                    link = id;
                }
            });
        });
    } else if (project.get<model::Action>(address) && project.get<model::Kind>(address.record)) {
        for (const Address& replacement : replacementsOf(project, address)) {
            edit.change(replacement, [&](model::Element& action) {
                action.id = id;
                action.was.push_back(old);
            });
        }
    }
    edit.set(address, "id", id);
}

bool siblingHasId(const Project& project, const Address& address, const std::string& id) {
    const model::Element& owner = *project.element(address.parent());
    const model::Field& list = fieldCalled(owner, address.path.back().key);
    for (std::size_t i = 0; i < list.count(owner); ++i) {
        if (list.child(owner, i).id == id) {
            return true;
        }
    }
    return false;
}

void detachRecord(Edit& edit, RecordKey key) {
    const Project& project = edit.project();
    const std::string* holderId = holderIdOf(project.element(key));
    const std::string id = project.element(key)->id;
    if (!holderId || project.find(id) != key) {
        return;
    }
    const std::string holder = *holderId;
    const bool isLocation = project.collectionOf(key) == Collection::Locations;
    for (const RecordKey held : project.heldBy(id)) {
        putInside(edit, held, isLocation && project.collectionOf(held) == Collection::Entities ? "" : holder);
    }
    const auto leadsHere = [&](const model::Exit& exit) { return exit.to == id; };
    for (const RecordKey other : project.mentioning(id)) {
        if (const auto* from = project.get<model::Location>(other);
            from && std::any_of(from->exits.begin(), from->exits.end(), leadsHere)) {
            edit.change<model::Location>(other,
                                         [&](model::Location& location) { std::erase_if(location.exits, leadsHere); });
        }
    }
}

void detachNode(Edit& edit, const Address& address) {
    const std::string id = edit.project().element(address)->id;
    edit.change<model::Dialogue>(address.record, [&](model::Dialogue& dialogue) {
        forEachLink(dialogue, [&](std::string& link) {
            if (link == id) {
                link.clear();
            }
        });
    });
}

/// The last line of foes is emptied and stays, so that the encounter has a problem and does not turn into an ordinary
/// entity unseen. Deleting the empty line does that on purpose, to one that has a name to go by.
bool keepsItAnEncounter(const Project& project, const Address& address) {
    const auto* line = project.get<model::Foe>(address);
    const auto* encounter = project.get<model::Entity>(address.record);
    return line && encounter && encounter->foes.size() == 1 &&
           (!line->foe.empty() || encounter->name.value_or("").empty());
}

} // namespace

std::string freeId(const Project& project, const QString& name, std::string_view fallback) {
    return idFrom(name, fallback, [&](const std::string& id) {
        return script::isReserved(id) || project.find(id) != noRecord || project.isEarlierId(id);
    });
}

std::string freeId(const Project& project, const Address& owner, std::string_view list, const QString& name,
                   std::string_view fallback) {
    std::unordered_set<std::string_view> taken;
    const auto takeFrom = [&](const model::Element& holder) {
        const model::Field& field = fieldCalled(holder, list);
        for (std::size_t i = 0; i < field.count(holder); ++i) {
            const model::Element& sibling = field.child(holder, i);
            taken.insert(sibling.id);
            taken.insert(sibling.was.begin(), sibling.was.end());
        }
    };
    takeFrom(*project.element(owner));
    // An action with the id of its kind's would replace that.
    const model::Lineage lineage = project.lineage(*project.element(owner));
    for (const model::Thing* kind : lineage.kinds()) {
        takeFrom(*kind);
    }
    return idFrom(name, fallback, [&](const std::string& id) { return taken.contains(id); });
}

RecordKey addRecord(Edit& edit, Collection collection, const QString& name,
                    const std::function<void(model::Element&)>& fill) {
    const model::Table& table = model::tableOf(collection);
    const std::shared_ptr<model::Element> record = table.copy(*table.blank);
    record->id = freeId(edit.project(), name, table.noun);
    if (const model::Field* field = table.find("name"); field && !name.isEmpty()) {
        model::assign(*record, *field, toStd(name));
    }
    if (auto* dialogue = dynamic_cast<model::Dialogue*>(record.get())) {
        model::Node& first = dialogue->nodes.emplace_back();
        first.id = first.table().noun;
        first.position = model::Point();
    }
    if (auto* ending = dynamic_cast<model::Ending*>(record.get()); ending && lacksWin(edit.project())) {
        ending->outcome = nameIn(outcomeNames, Outcome::Win);
    }
    if (fill) {
        fill(*record);
    }
    return edit.add(collection, *record);
}

Address addChild(Edit& edit, const Address& owner, std::string_view list,
                 const std::function<void(model::Element&)>& fill) {
    const model::Element& holder = *edit.project().element(owner);
    const model::Table& table = fieldCalled(holder, list).children->table();
    const std::shared_ptr<model::Element> child = table.copy(*table.blank);
    if (table.find("id")) {
        child->id = freeId(edit.project(), owner, list, {}, table.noun);
    }
    if (fill) {
        fill(*child);
    }
    return edit.add(owner, list, *child);
}

std::string_view namingKey(const model::Element& element) {
    for (const std::string_view key : {"name", "label", "text"}) {
        if (element.table().find(key) && element.table().find("id")) {
            return key;
        }
    }
    return {};
}

void adoptName(Edit& edit, const Address& address) {
    const Project& project = edit.project();
    const model::Element* element = project.element(address);
    if (!element || namingKey(*element).empty() || !hasPlaceholderId(*element)) {
        return;
    }
    const Json name = element->table().find(namingKey(*element))->get(*element);
    const QString words = name.string() ? toQt(script::plainPreview(*name.string())) : QString();
    const std::string_view noun = element->table().noun;
    const std::string plain = idFrom(words, noun);
    if (plain == noun || plain == element->id) {
        return;
    }
    if (address.isRecord()) {
        replaceId(edit, address, freeId(project, words, noun));
        edit.moveToUsualIndex(address.record);
    } else {
        replaceId(edit, address, freeId(project, address.parent(), address.path.back().key, words, noun));
    }
}

void commitField(Edit& edit, const Address& address, std::string_view key, const Json& value) {
    const model::Element* element = edit.project().element(address);
    if (!element) {
        return;
    }
    const model::Field& field = fieldCalled(*element, key);
    const std::shared_ptr<model::Element> heir = element->table().copy(*element);
    model::assign(*heir, field, {});
    const bool isInherited =
        field.is(model::trait::inherited) && edit.project().lineage(*heir).value(field).value == value;
    edit.set(address, key, isInherited ? Json() : value);
    if (key == namingKey(*heir)) {
        adoptName(edit, address);
    }
    if (address == Address(headerKey) && key == "form") {
        for (const std::string_view ofWorlds : {"map", "headings", "turns"}) {
            edit.set(address, ofWorlds, !model::isStory(edit.project().header()));
        }
    }
}

void commitField(Edit& edit, const Address& address, const model::Field& field, const Json& value) {
    if (edit.project().hasField(address, field.key)) {
        commitField(edit, address, field.key, value);
    }
}

QString idError(const Project& project, const Address& address, const std::string& id) {
    if (id == project.element(address)->id) {
        return {};
    }
    if (!script::isId(id)) {
        return QCoreApplication::translate(
            "Authoring", "An id is made of letters, digits and “_”, and does not start with a digit.");
    }
    // A parameter stands in formulas beside the ids of the game.
    const bool isInFormulas = address.isRecord() || project.get<model::Parameter>(address);
    if (isInFormulas && script::isReserved(id)) {
        return QCoreApplication::translate("Authoring", "“%1” is a word of the language.").arg(toQt(id));
    }
    const bool isTaken =
        (isInFormulas && project.find(id) != noRecord) || (!address.isRecord() && siblingHasId(project, address, id));
    return isTaken ? QCoreApplication::translate("Authoring", "The id “%1” is taken.").arg(toQt(id)) : QString();
}

void renameId(Edit& edit, const Address& address, const std::string& id) {
    const std::string old = edit.project().element(address)->id;
    if (id == old) {
        return;
    }
    replaceId(edit, address, id);
    edit.change(address, [&](model::Element& element) {
        std::erase(element.was, id);
        // No save can depend on something that has only just been added.
        const auto isSet = [&](const model::Field& field) {
            return field.key != "id" && !model::isDefault(element, field);
        };
        if (script::isId(old) && std::any_of(element.table().fields.begin(), element.table().fields.end(), isSet)) {
            element.was.push_back(old);
        }
    });
}

void removeElements(Edit& edit, std::vector<Address> addresses) {
    // Inner elements first and later ones first, so that each address still holds when its turn comes.
    const auto rank = [&](const Address& address) {
        const bool isRecord = address.isRecord();
        return std::pair(address.path.size(),
                         isRecord ? edit.project().indexOf(address.record) : address.path.back().index);
    };
    std::stable_sort(addresses.begin(), addresses.end(),
                     [&](const Address& a, const Address& b) { return rank(a) > rank(b); });
    const Project& project = edit.project();
    for (const Address& address : addresses) {
        if (keepsItAnEncounter(project, address)) {
            edit.set(address, "foe", {});
            continue;
        }
        if (project.get<model::Node>(address)) {
            detachNode(edit, address);
        } else if (address.isRecord() && project.element(address)) {
            detachRecord(edit, address.record);
        }
        edit.remove(address);
    }
}

RecordKey endGameAt(Edit& edit, RecordKey location) {
    const QString name = toQt(model::displayName(*edit.project().element(location)));
    const bool isFirst = edit.project().keys(Collection::Endings).empty();
    const RecordKey ending =
        addRecord(edit, Collection::Endings, isFirst ? toQt(Wording(edit.project().game()).usual("the_end")) : name,
                  [&](model::Element& made) { made.id = freeId(edit.project(), "end " + name, "ending"); });
    model::Action action;
    action.id = freeId(edit.project(), location, "actions", "end", "action");
    action.on = "enter";
    action.effects.emplace_back().verb = "end";
    action.effects.back().subject = edit.project().element(ending)->id;
    edit.add(location, "actions", action);
    return ending;
}

void putInside(Edit& edit, RecordKey key, const std::string& holderId) {
    const Project& project = edit.project();
    if (!holderIdOf(project.element(key)) || (!holderId.empty() && project.isWithin(project.find(holderId), key))) {
        return;
    }
    edit.set(key, project.collectionOf(key) == Collection::Locations ? "parent" : "in",
             holderId.empty() ? Json() : Json(holderId));
}

Json withMember(const Json& object, const std::string& name, const Json& value) {
    Json::Object members = object.object() ? *object.object() : Json::Object();
    const auto found =
        std::find_if(members.begin(), members.end(), [&](const Json::Member& member) { return member.first == name; });
    if (found == members.end()) {
        members.emplace_back(name, value);
    } else {
        found->second = value;
    }
    std::erase_if(members, [](const Json::Member& member) { return member.second.isNull(); });
    return members;
}

} // namespace wend
