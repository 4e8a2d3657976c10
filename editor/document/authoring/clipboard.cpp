#include "editor/document/authoring/clipboard.h"

#include "editor/document/authoring/authoring.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"
#include "runtime/model/references.h"

#include <set>

namespace wend {
namespace {

using model::Collection;

constexpr double pasteOffset = 40;

std::optional<model::Point>* positionMember(model::Element& record) {
    if (auto* location = dynamic_cast<model::Location*>(&record)) {
        return &location->position;
    }
    auto* sticky = dynamic_cast<model::Sticky*>(&record);
    return sticky ? &sticky->position : nullptr;
}

/// What the records name that is neither on the map nor among them, and what that names in turn.
std::set<RecordKey> supportOf(const Project& project, const std::vector<RecordKey>& keys) {
    const std::set<RecordKey> copied(keys.begin(), keys.end());
    std::set<RecordKey> support;
    for (std::vector<RecordKey> open = keys; !open.empty();) {
        const model::Element& record = *project.element(open.back());
        open.pop_back();
        model::forEachMention(record, [&](std::string_view id) {
            const RecordKey key = project.find(std::string(id));
            if (key != noRecord && !holderIdOf(project.element(key)) && !copied.contains(key) &&
                support.insert(key).second) {
                open.push_back(key);
            }
        });
    }
    return support;
}

struct Pasted {
    Collection collection;
    std::shared_ptr<model::Element> record;
    bool isSupport;
};

void shift(const std::vector<Pasted>& pasted, std::optional<model::Point> at) {
    std::vector<model::Point*> positions;
    for (const Pasted& entry : pasted) {
        if (std::optional<model::Point>* position = positionMember(*entry.record); position && *position) {
            positions.push_back(&**position);
        }
    }
    model::Point corner = positions.empty() ? model::Point() : *positions.front();
    for (const model::Point* position : positions) {
        corner = {std::min(corner.x, position->x), std::min(corner.y, position->y)};
    }
    const model::Point to = at.value_or(model::Point{corner.x + pasteOffset, corner.y + pasteOffset});
    for (model::Point* position : positions) {
        *position = {position->x - corner.x + to.x, position->y - corner.y + to.y};
    }
}

} // namespace

std::vector<RecordKey> withContents(const Project& project, const std::vector<Address>& selected) {
    std::vector<RecordKey> keys;
    std::set<RecordKey> seen;
    const auto add = [&](RecordKey key) {
        if (key != headerKey && project.element(key) && seen.insert(key).second) {
            keys.push_back(key);
        }
    };
    for (const Address& address : selected) {
        add(address.isRecord() ? address.record : headerKey);
    }
    // The list grows as it is walked.
    for (std::size_t next = 0; next < keys.size();) {
        for (const RecordKey held : project.heldBy(project.element(keys[next++])->id)) {
            add(held);
        }
    }
    return keys;
}

std::string copyRecords(const Project& project, const std::vector<RecordKey>& keys,
                        const std::function<std::optional<model::Point>(RecordKey)>& positionOf) {
    const std::set<RecordKey> copied(keys.begin(), keys.end());
    model::Game game;
    auto header = std::make_shared<model::Header>();
    for (const RecordKey key : supportOf(project, keys)) {
        header->tags.push_back(project.element(key)->id);
        game.records(*project.collectionOf(key)).push_back(project.record(key));
    }
    game.header = header;
    for (const RecordKey key : keys) {
        const std::shared_ptr<model::Element> copy = project.element(key)->table().copy(*project.element(key));
        if (auto* location = dynamic_cast<model::Location*>(copy.get())) {
            location->position = location->position || !positionOf ? location->position : positionOf(key);
            std::erase_if(location->exits, [&](const model::Exit& exit) {
                const RecordKey to = project.find(exit.to);
                return to != noRecord && !copied.contains(to);
            });
        }
        game.records(*project.collectionOf(key)).push_back(copy);
    }
    return format::writeProject(game);
}

std::vector<Address> pasteRecords(Edit& edit, std::string text, std::optional<model::Point> at) {
    const Project& project = edit.project();
    const model::Game game = format::readProject(std::move(text));
    // The header's tags list the records that only came along.
    const std::set<std::string> support(game.header->tags.begin(), game.header->tags.end());
    std::vector<Pasted> pasted;
    std::set<std::string> incoming;
    for (const Collection collection : model::allCollections) {
        for (const model::Record& record : game.records(collection)) {
            if (!support.contains(record->id) || project.find(record->id, collection) == noRecord) {
                pasted.push_back({collection, record->table().copy(*record), support.contains(record->id)});
                incoming.insert(record->id);
            }
        }
    }
    std::unordered_map<std::string, std::string> newIds;
    for (const Pasted& entry : pasted) {
        std::string& id = entry.record->id;
        if (project.find(id) != noRecord) {
            const auto isTaken = [&](const std::string& other) {
                return project.find(other) != noRecord || incoming.contains(other);
            };
            id = newIds[id] = idFrom(toQt(id), entry.record->table().noun, isTaken);
            incoming.insert(id);
            entry.record->was.clear();
            // Two places of one name could not be told apart in any list.
            if (auto* location = dynamic_cast<model::Location*>(entry.record.get());
                location && !location->name.empty()) {
                location->name += ' ' + id.substr(id.rfind('_') + 1);
            }
        }
    }
    shift(pasted, at);
    std::vector<Address> outermost;
    for (const Pasted& entry : pasted) {
        model::replaceMentions(*entry.record, [&](std::string_view id) {
            const auto found = newIds.find(std::string(id));
            return found == newIds.end() ? nullptr : &found->second;
        });
        const std::string* holder = holderIdOf(entry.record.get());
        const bool isInner = holder && incoming.contains(*holder);
        if (holder && !isInner && *holder != "inventory" && project.find(*holder) == noRecord) {
            model::assign(*entry.record, model::fieldOf(*entry.record, holder), {});
        }
        const RecordKey key = edit.add(entry.collection, *entry.record);
        if (!isInner && !entry.isSupport) {
            outermost.emplace_back(key);
        }
    }
    return outermost;
}

std::vector<SeveredExit> exitsAcross(const Project& project, const std::vector<RecordKey>& keys) {
    const std::set<RecordKey> inside(keys.begin(), keys.end());
    std::set<RecordKey> owners = inside;
    for (const RecordKey key : keys) {
        std::ranges::copy(project.mentioning(project.element(key)->id), std::inserter(owners, owners.end()));
    }
    std::vector<SeveredExit> exits;
    for (const RecordKey owner : owners) {
        const auto* location = project.get<model::Location>(owner);
        if (!location) {
            continue;
        }
        for (const model::Exit& exit : location->exits) {
            if (inside.contains(owner) != inside.contains(project.find(exit.to))) {
                exits.push_back({location->id, exit});
            }
        }
    }
    return exits;
}

void restoreExits(Edit& edit, const std::vector<SeveredExit>& exits) {
    const Project& project = edit.project();
    for (const auto& [from, exit] : exits) {
        const RecordKey owner = project.find(from, Collection::Locations);
        const auto* location = project.get<model::Location>(owner);
        if (location && project.find(exit.to, Collection::Locations) != noRecord &&
            std::ranges::find(location->exits, exit.id, &model::Exit::id) == location->exits.end()) {
            edit.add(owner, "exits", exit);
        }
    }
}

std::string copyListElement(const model::Element& element) {
    const bool isEffect = dynamic_cast<const model::Effect*>(&element) != nullptr;
    return indentedJson(
        Json::Object{{isEffect ? "effect" : std::string(element.table().noun), format::writeElement(element)}});
}

std::shared_ptr<model::Element> readListElement(const std::string& text, const model::Field& list) {
    const model::Table& table = list.children->table();
    try {
        const Json copy = parseJson(text);
        if (const Json* found = copy.find(table.noun); found && found->object()) {
            std::shared_ptr<model::Element> element = table.copy(*table.blank);
            format::readElement(*found, *element);
            return element;
        }
        return nullptr;
    } catch (const InputError&) {
        return nullptr;
    }
}

Address insertCopy(Edit& edit, const Address& owner, std::string_view list, std::size_t index,
                   const model::Element& element) {
    const std::shared_ptr<model::Element> copy = element.table().copy(element);
    if (!copy->id.empty()) {
        copy->id = freeId(edit.project(), owner, list, toQt(copy->id), copy->table().noun);
        copy->was.clear();
    }
    const Address added = edit.add(owner, list, *copy);
    index = std::min(index, added.path.back().index);
    edit.reorder(added, index);
    return owner.child(added.path.back().key, index);
}

} // namespace wend
