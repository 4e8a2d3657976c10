#include "editor/panels/recipes/recipes.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/clipboard.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "runtime/model/references.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace wend {
namespace {

using model::Collection;

RecordKey placeFor(Edit& edit, RecordKey selected) {
    const Project& project = edit.project();
    selected = project.locationOf(selected);
    if (selected == noRecord) {
        selected = project.find(project.header().start, Collection::Locations);
    }
    return selected != noRecord ? selected : addRecord(edit, Collection::Locations);
}

void rename(model::Game& game, const std::string& from, const std::string& to) {
    for (const Collection collection : model::allCollections) {
        for (model::Record& record : game.records(collection)) {
            const std::shared_ptr<model::Element> copy = record->table().copy(*record);
            model::replaceMentions(*copy, [&](std::string_view id) { return id == from ? &to : nullptr; });
            record = copy;
        }
    }
}

void changeRecord(model::Game& game, const std::string& id, const std::function<void(model::Element&)>& change) {
    for (const Collection collection : model::allCollections) {
        for (model::Record& record : game.records(collection)) {
            if (record->id == id) {
                const std::shared_ptr<model::Element> copy = record->table().copy(*record);
                change(*copy);
                record = copy;
            }
        }
    }
}

void leaveOut(model::Game& game, Collection collection, const std::string& id) {
    std::erase_if(game.records(collection), [&](const model::Record& record) { return record->id == id; });
}

/// Hands what the stand-in location has to the real one, and removes it.
void mergeStandIn(Edit& edit, RecordKey standIn, RecordKey place, const Address& lockedExit) {
    const Project& project = edit.project();
    const model::Location from = *project.get<model::Location>(standIn);
    for (const model::Exit& exit : from.exits) {
        if (lockedExit.record == noRecord) {
            insertCopy(edit, place, "exits", SIZE_MAX, exit);
        }
        edit.change<model::Exit>(lockedExit, [&](model::Exit& own) {
            own.condition.text =
                (own.condition.text.empty() ? "" : '(' + own.condition.text + ") and ") + exit.condition.text;
            if (own.locked.empty()) {
                own.locked = exit.locked;
            }
        });
    }
    for (const model::Action& action : from.actions) {
        insertCopy(edit, place, "actions", SIZE_MAX, action);
    }
    edit.remove(standIn);
    const std::string id = project.element(place)->id;
    for (const RecordKey key : project.mentioning(from.id)) {
        edit.change(key, [&](model::Element& record) {
            model::replaceMentions(record,
                                   [&](std::string_view mention) { return mention == from.id ? &id : nullptr; });
        });
    }
}

/// With an exit selected, a recipe that has a locked one locks that, and needs no place behind it.
bool locksExit(const Project& project, const model::Game& game, const Address& selected) {
    const std::vector<model::Exit>& exits = game.locations()[0].exits;
    return project.get<model::Exit>(selected) && !exits.empty() && !exits.front().condition.text.empty();
}

model::Game contentOf(const Project& project, const Recipe& recipe, const Address& selected) {
    model::Game game = format::readProject(recipe.project);
    if (locksExit(project, game, selected)) {
        const std::string behind = game.locations()[0].exits.front().to;
        leaveOut(game, Collection::Locations, behind);
    }
    return game;
}

/// A recipe's ids say what part each record plays.
QString roleOf(const std::string& id) {
    const QString words = toQt(id).replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

/// The game's own variable for the part that one of the recipe's plays; else none.
RecordKey ownStatFor(const Project& project, const model::Game& game, const model::Variable& variable) {
    std::string own = variable.id == game.header->protagonist.health ? project.header().protagonist.health : "";
    const auto isCurrency = [&](const model::Record& record) {
        return static_cast<const model::Entity&>(*record).shop.currency == variable.id;
    };
    if (std::ranges::any_of(game.records(Collection::Entities), isCurrency)) {
        for (const model::Entity& entity : project.game().entities()) {
            own = own.empty() ? entity.shop.currency : own;
        }
    }
    return findAnswer(project, RecipeQuestion::Sort::Stat, toQt(own.empty() ? variable.id : own));
}

void askForNumbers(const model::Entity& entity, std::vector<RecipeQuestion>& questions) {
    const auto ask = [&](const char* key, const std::string& member, const QString& what, const QString& answer) {
        questions.push_back({RecipeQuestion::Sort::Number, entity.id, key, member,
                             QCoreApplication::translate("Recipes", "%1: %2").arg(roleOf(entity.id), what), answer});
    };
    for (const auto& [name, value] : entity.values) {
        if (value.number()) {
            ask("values", name, toQt(name), toQt(compactJson(value)));
        }
    }
    for (const auto& [name, value] : entity.bonus) {
        ask("bonus", name, QCoreApplication::translate("Recipes", "bonus"), toQt(compactJson(value)));
    }
    if (entity.price) {
        ask("price", {}, QCoreApplication::translate("Recipes", "price"), toQt(entity.price->text));
    }
}

void takeNumber(model::Game& game, const RecipeQuestion& question) {
    changeRecord(game, question.id, [&](model::Element& record) {
        const model::Field& field = fieldCalled(record, question.key);
        const Json number = parseFieldText(question.answer, model::FieldType::Number).value_or(0);
        model::assign(record, field,
                      question.member.empty() ? number : withMember(field.get(record), question.member, number));
    });
}

/// Gives the record its name, and the id that goes with that. Gives the id.
std::string takeName(const Project& project, model::Game& game, const RecipeQuestion& question) {
    const auto isTaken = [&](const std::string& id) {
        bool isInRecipe = false;
        changeRecord(game, id, [&](model::Element&) { isInRecipe = id != question.id; });
        return isInRecipe || freeId(project, toQt(id), "thing") != id;
    };
    std::string id = idFrom(question.answer, question.id, isTaken);
    std::string dialogue;
    changeRecord(game, question.id, [&](model::Element& record) {
        record.id = id;
        model::assign(record, fieldCalled(record, "name"), toStd(question.answer));
        const auto* entity = dynamic_cast<const model::Entity*>(&record);
        dialogue = entity ? entity->dialogue.value_or("") : "";
    });
    changeRecord(game, dialogue, [&](model::Element& record) {
        const QString name = QCoreApplication::translate("Recipes", "Talk with %1").arg(question.answer);
        model::assign(record, fieldCalled(record, "name"), toStd(name));
    });
    rename(game, question.id, id);
    return id;
}

/// Puts the game's own stat or slot in the place of the recipe's, or names the new one. Gives its id.
std::string takeOwn(const Project& project, model::Game& game, const RecipeQuestion& question) {
    const RecordKey own = findAnswer(project, question.sort, question.answer);
    if (own == noRecord) {
        return takeName(project, game, question);
    }
    leaveOut(game, question.sort == RecipeQuestion::Sort::Slot ? Collection::Slots : Collection::Variables,
             question.id);
    rename(game, question.id, project.element(own)->id);
    return project.element(own)->id;
}

} // namespace

std::vector<Recipe> recipes() {
    std::vector<Recipe> all;
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name)) {
        std::string project = files::read(file.filePath());
        const model::Game game = format::readProject(project);
        all.push_back({toQt(game.header->title), toQt(game.header->notes), std::move(project)});
    }
    return all;
}

std::vector<RecipeQuestion> questionsOf(const Project& project, const Recipe& recipe, const Address& selected) {
    const model::Game game = contentOf(project, recipe, selected);
    std::vector<RecipeQuestion> questions;
    const auto askForName = [&](const model::Element& record) -> RecipeQuestion& {
        return questions.emplace_back(
            RecipeQuestion{.id = record.id, .label = roleOf(record.id), .answer = toQt(model::displayName(record))});
    };
    for (const model::Entity& entity : game.entities()) {
        askForName(entity);
        askForNumbers(entity, questions);
    }
    for (std::size_t i = 1; i < game.locations().size(); ++i) {
        askForName(game.locations()[i]);
    }
    for (const model::Ending& ending : game.endings()) {
        askForName(ending);
    }
    for (const model::Variable& variable : game.variables()) {
        if (model::hasTag(*game.header, variable.id)) {
            RecipeQuestion& question = askForName(variable);
            question.sort = RecipeQuestion::Sort::Stat;
            if (const RecordKey own = ownStatFor(project, game, variable); own != noRecord) {
                question.answer = titleOf(project, own);
            }
        } else if (variable.show) {
            askForName(variable);
        }
    }
    for (const model::Slot& slot : game.slots()) {
        RecipeQuestion& question = askForName(slot);
        question.sort = RecipeQuestion::Sort::Slot;
        question.label = QCoreApplication::translate("Recipes", "Slot");
        if (const RecordKey own = findAnswer(project, question.sort, toQt(slot.id)); own != noRecord) {
            question.answer = titleOf(project, own);
        }
    }
    return questions;
}

std::vector<RecordKey> answersAtHand(const Project& project, RecipeQuestion::Sort sort) {
    if (sort == RecipeQuestion::Sort::Slot) {
        return project.keys(Collection::Slots);
    }
    std::vector<RecordKey> stats = project.keys(Collection::Variables);
    std::erase_if(stats, [&](RecordKey key) { return !project.get<model::Variable>(key)->value.number(); });
    return stats;
}

RecordKey findAnswer(const Project& project, RecipeQuestion::Sort sort, const QString& name) {
    for (const RecordKey key : answersAtHand(project, sort)) {
        if (QStringList{titleOf(project, key), toQt(project.element(key)->id)}.contains(name, Qt::CaseInsensitive)) {
            return key;
        }
    }
    return noRecord;
}

std::vector<Address> applyRecipe(Edit& edit, const Recipe& recipe, const std::vector<RecipeQuestion>& answered,
                                 const Address& selected) {
    using Sort = RecipeQuestion::Sort;
    const Project& project = edit.project();
    const RecordKey place = placeFor(edit, selected.record);
    model::Game game = contentOf(project, recipe, selected);
    const bool locks = locksExit(project, game, selected);
    std::string health = game.header->protagonist.health;
    // A question knows its record by the recipe's id, so the numbers go in before any id changes.
    for (const RecipeQuestion& question : answered) {
        if (question.sort == Sort::Number) {
            takeNumber(game, question);
        }
    }
    for (const RecipeQuestion& question : answered) {
        if (question.sort == Sort::Name) {
            takeName(project, game, question);
        } else if (question.sort != Sort::Number) {
            const std::string id = takeOwn(project, game, question);
            health = question.id == game.header->protagonist.health ? id : health;
        }
    }

    // Keys are handed out in the order of the recipe, in which the stand-in is the first location.
    const RecordKey firstNew = project.keyCount();
    pasteRecords(edit, format::writeProject(game), std::nullopt);
    std::vector<RecordKey> locations;
    std::vector<Address> entities;
    for (RecordKey key = firstNew; key < project.keyCount(); ++key) {
        if (project.get<model::Location>(key)) {
            locations.push_back(key);
        } else if (project.get<model::Entity>(key)) {
            entities.emplace_back(key);
        }
    }
    mergeStandIn(edit, locations.front(), place, locks ? selected : Address());
    for (std::size_t i = 1; i < locations.size(); ++i) {
        putInside(edit, locations[i], project.get<model::Location>(place)->parent);
    }
    if (project.header().protagonist.health.empty() && project.find(health, Collection::Variables) != noRecord) {
        edit.set(Address(headerKey).child("protagonist", 0), "health", health);
    }
    return {entities.empty() ? Address(place).child("actions", project.get<model::Location>(place)->actions.size() - 1)
                             : entities.front()};
}

} // namespace wend
