#include "editor/document/edits/edit.h"

#include "editor/document/edits/ordering.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

namespace wend {

const model::Field& fieldCalled(const model::Element& element, std::string_view key) {
    const model::Field* field = element.table().find(key);
    if (!field) {
        throw std::invalid_argument("No " + std::string(element.table().noun) + " has the key " + std::string(key));
    }
    return *field;
}

void Edit::swap(RecordKey key, model::Record after, std::size_t index) {
    swaps_.push_back({key, project_.record(key), std::move(after), index});
    project_.put(key, swaps_.back().after, index);
}

void Edit::set(const Address& address, std::string_view key, const Json& value) {
    const model::Element* element = project_.element(address);
    if (!element) {
        return;
    }
    const model::Field& field = fieldCalled(*element, key);
    const std::shared_ptr<model::Element> trial = element->table().copy(*element);
    const bool fits = model::assign(*trial, field, value);
    const Json before = field.get(*element);
    const Json after = field.get(*trial);
    const bool keepsStrays = trial->strays == element->strays;
    if (!fits || (before == after && keepsStrays)) {
        return;
    }
    if (field.hasMarkup() && before.string() && after.string() && keepsStrays) {
        reword(address, field, after);
    } else {
        change(address, [&](model::Element& changed) { model::assign(changed, field, value); });
    }
}

void Edit::reword(const Address& address, const model::Field& field, const Json& words) {
    const FieldAddress text{address, field.key};
    const std::shared_ptr<model::Element> copy = project_.spare().copyApartFrom(project_.record(address.record), text);
    model::assign(const_cast<model::Element&>(*descend(copy.get(), address.path)), field, words);
    swap(address.record, copy, 0);
    swaps_.back().reworded = text;
    project_.spare().keep(swaps_.back().before, copy, text);
}

void Edit::set(const Address& address, const model::Field& field, const Json& value) {
    if (project_.hasField(address, field.key)) {
        set(address, field.key, value);
    }
}

RecordKey Edit::add(model::Collection collection, const model::Element& record) {
    const RecordKey key = project_.newKey(collection);
    const bool goesLast = collection == model::Collection::Locations && hasAuthorsOrder(project_);
    swap(key, record.table().copy(record),
         goesLast ? project_.keys(collection).size() : project_.game().indexForNew(collection, record));
    return key;
}

Address Edit::add(const Address& owner, std::string_view list, const model::Element& element) {
    Address added;
    change(owner, [&](model::Element& changed) {
        const model::Field& field = fieldCalled(changed, list);
        if (field.type != model::FieldType::List) {
            throw std::invalid_argument("The key " + std::string(list) + " is not that of a list");
        }
        added = owner.child(field.key, field.count(changed));
        field.children->insert(changed, field.count(changed), &element);
    });
    return added;
}

void Edit::remove(const Address& address) {
    if (!project_.element(address) || address == Address(headerKey)) {
        return;
    }
    if (address.isRecord()) {
        swap(address.record, nullptr, project_.indexOf(address.record));
        return;
    }
    change(address.parent(), [&](model::Element& owner) {
        if (const model::Field& field = *owner.table().find(address.path.back().key);
            field.type == model::FieldType::List) {
            field.children->erase(owner, address.path.back().index);
        }
    });
}

void Edit::setWalkthrough(const QString& name, const std::optional<std::string>& text) {
    // A rename offers each walkthrough again, and most of them are as they were.
    if (sidecarText(*project_.walkthroughs(), name) != text) {
        setSidecar(walkthroughKind, name, text);
    }
}

void Edit::setSidecar(const SidecarKind& kind, const QString& name, const std::optional<std::string>& text) {
    Sidecars changed = *project_.sidecars();
    const QString path = sidecarPath(changed, kind, name);
    if (text) {
        changed[path] = *text;
    } else {
        changed.erase(path);
    }
    setSidecars(std::move(changed));
}

void Edit::setSidecars(Sidecars sidecars) {
    if (sidecars != *project_.sidecars()) {
        project_.setSidecars(std::make_shared<Sidecars>(std::move(sidecars)));
    }
}

std::vector<SidecarChange> Edit::changedSidecars() const {
    if (project_.sidecars() == sidecarsBefore_) {
        return {};
    }
    return sidecarChanges(*sidecarsBefore_, *project_.sidecars());
}

void Edit::revert() {
    for (; !swaps_.empty(); swaps_.pop_back()) {
        project_.put(swaps_.back().key, swaps_.back().before, swaps_.back().index);
    }
    if (project_.sidecars() != sidecarsBefore_) {
        project_.setSidecars(sidecarsBefore_);
    }
}

QString Edit::freeWalkthroughName(const QString& wanted) const {
    QString base = files::fitName(wanted).left(60);
    if (base.isEmpty()) {
        base = "walkthrough";
    }
    // Some file systems do not tell capitals from small letters.
    const auto isTaken = [this](const QString& name) {
        return std::any_of(project_.walkthroughs()->begin(), project_.walkthroughs()->end(),
                           [&](const auto& entry) { return files::foldName(entry.first) == files::foldName(name); });
    };
    QString name = base;
    for (int number = 2; isTaken(name); ++number) {
        name = QString("%1-%2").arg(base).arg(number);
    }
    return name;
}

void Edit::replaceIfDifferent(RecordKey key, const model::Record& record) {
    if (format::writeElement(*project_.record(key)) != format::writeElement(*record)) {
        swap(key, record, 0);
    }
}

void Edit::replaceGame(const model::Game& game) {
    replaceIfDifferent(headerKey, game.header);
    for (const model::Collection collection : model::allCollections) {
        replaceCollection(collection, game.records(collection));
    }
}

void Edit::replaceCollection(model::Collection collection, const std::vector<model::Record>& records) {
    std::unordered_set<std::string_view> wantedIds;
    for (const model::Record& record : records) {
        wantedIds.insert(record->id);
    }
    // This follows each change that is made below.
    const std::vector<RecordKey>& keys = project_.keys(collection);
    for (std::size_t i = keys.size(); i-- > 0;) {
        if (!wantedIds.contains(project_.element(keys[i])->id)) {
            remove(keys[i]);
        }
    }
    for (std::size_t i = 0; i < records.size(); ++i) {
        const RecordKey key = project_.find(records[i]->id, collection);
        // One that stands earlier is taken already, by another record with the same id.
        if (key != noRecord && project_.indexOf(key) >= i) {
            reorder(key, i);
            replaceIfDifferent(key, records[i]);
        } else {
            swap(project_.newKey(collection), records[i], i);
        }
    }
    while (keys.size() > records.size()) {
        remove(keys.back());
    }
}

void Edit::moveToUsualIndex(RecordKey key) {
    if (project_.collectionOf(key) == model::Collection::Locations && hasAuthorsOrder(project_, key)) {
        return;
    }
    const model::Record record = project_.record(key);
    remove(key);
    swap(key, record, project_.game().indexForNew(*project_.collectionOf(key), *record));
}

void Edit::reorder(const Address& address, std::size_t index) {
    if (address.isRecord()) {
        const model::Record record = project_.record(address.record);
        if (index != project_.indexOf(address.record)) {
            remove(address);
            swap(address.record, record, std::min(index, project_.keys(*project_.collectionOf(address.record)).size()));
        }
        return;
    }
    change(address.parent(), [&](model::Element& owner) {
        const auto [key, from] = address.path.back();
        const model::Field& field = *owner.table().find(key);
        const std::shared_ptr<model::Element> moved = field.child(owner, from).table().copy(field.child(owner, from));
        field.children->erase(owner, from);
        field.children->insert(owner, std::min(index, field.count(owner)), moved.get());
    });
}

} // namespace wend
