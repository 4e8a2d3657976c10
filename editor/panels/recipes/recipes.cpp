#include "editor/panels/recipes/recipes.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/clipboard.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/format/project_format.h"
#include "runtime/model/references.h"

#include <QDir>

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

std::vector<Address> applyRecipe(Edit& edit, const Recipe& recipe, const Address& selected) {
    const Project& project = edit.project();
    const RecordKey place = placeFor(edit, selected.record);
    model::Game game = format::readProject(recipe.project);
    const std::string health = game.header->protagonist.health;
    if (const std::string own = project.header().protagonist.health; !health.empty() && !own.empty()) {
        leaveOut(game, Collection::Variables, health);
        rename(game, health, own);
    }
    const std::vector<model::Exit> exits = game.locations()[0].exits;
    const bool locksExit =
        project.get<model::Exit>(selected) && !exits.empty() && !exits.front().condition.text.empty();
    if (locksExit) {
        leaveOut(game, Collection::Locations, exits.front().to);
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
    mergeStandIn(edit, locations.front(), place, locksExit ? selected : Address());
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
