#include "editor/outline/outline_model.h"

#include "editor/document/authoring.h"
#include "editor/document/record_drag.h"
#include "editor/forms/picker.h"
#include "editor/forms/sentence.h"
#include "player/files/qt_strings.h"

namespace wend {

using model::Collection;

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {}

int OutlineModel::add(int parent, RecordKey key) {
    const auto item = static_cast<int>(items_.size());
    items_.push_back({key, parent, static_cast<int>(items_[parent].children.size()), {}});
    items_[parent].children.push_back(item);
    if (key != noRecord) {
        itemOfKey_[key] = item;
    }
    return item;
}

void OutlineModel::addHeading(Heading heading, const std::vector<RecordKey>& keys, bool always) {
    if (keys.empty() && !always) {
        return;
    }
    const Project& project = workspace_.project();
    headings_.push_back(std::move(heading));
    const int top = add(0, noRecord);
    for (const RecordKey key : keys) {
        for (int next = itemOfKey_[key] == 0 ? add(top, key) : static_cast<int>(items_.size());
             next < std::ssize(items_); ++next) {
            const model::Element* element = project.element(items_[next].key);
            for (const RecordKey held : holderIdOf(element) ? project.heldBy(element->id) : std::vector<RecordKey>()) {
                if (itemOfKey_[held] == 0 && project.holderOf(held) == items_[next].key) {
                    add(next, held);
                }
            }
        }
    }
}

void OutlineModel::rebuild() {
    const Project& project = workspace_.project();
    beginResetModel();
    items_.assign(1, {});
    headings_.clear();
    itemOfKey_.assign(project.keyCount(), 0);
    // What is left of a collection, outermost first; anything caught in a loop of holders comes last.
    const auto remaining = [&](Collection collection) {
        std::vector<RecordKey> keys = project.keys(collection);
        std::erase_if(keys, [this](RecordKey key) { return itemOfKey_[key] != 0; });
        std::stable_partition(keys.begin(), keys.end(),
                              [&](RecordKey key) { return project.holderOf(key) == noRecord; });
        return keys;
    };
    addHeading({tr("Places"), ""}, remaining(Collection::Locations), true);
    addHeading({tr("Carried"), "inventory"}, project.heldBy("inventory"), false);
    addHeading({tr("Not yet placed"), "nowhere"}, remaining(Collection::Entities), false);
    const std::initializer_list<std::pair<QString, Collection>> others{
        {tr("Dialogues"), Collection::Dialogues}, {tr("Kinds"), Collection::Kinds},
        {tr("Slots"), Collection::Slots},         {tr("Rules"), Collection::Rules},
        {tr("Routines"), Collection::Routines},   {tr("Endings"), Collection::Endings}};
    for (const auto& [title, collection] : others) {
        addHeading({title, {}}, project.keys(collection), false);
    }
    endResetModel();
}

bool OutlineModel::absorb(const Change& change) {
    bool reshapes = change.reorders;
    for (const Change::Record& record : change.records) {
        const std::string* before = holderIdOf(record.before.get());
        const std::string* after = holderIdOf(record.after.get());
        reshapes = reshapes || (before && after && (*before != *after || record.before->id != record.after->id));
        if (const QModelIndex index = indexOf(record.key); !reshapes && index.isValid()) {
            Q_EMIT dataChanged(index, index, {Qt::DecorationRole});
        }
    }
    return reshapes;
}

QModelIndex OutlineModel::indexOf(RecordKey key) const {
    const int item = key >= 0 && key < std::ssize(itemOfKey_) ? itemOfKey_[key] : 0;
    return item == 0 ? QModelIndex() : createIndex(items_[item].row, 0, item);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    const std::vector<int>& children = items_[parent.internalId()].children;
    return row >= 0 && row < std::ssize(children) && column == 0 ? createIndex(row, 0, children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    const int parent = items_[index.internalId()].parent;
    return parent == 0 ? QModelIndex() : createIndex(items_[parent].row, 0, parent);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const Project& project = workspace_.project();
    const RecordKey key = keyOf(index);
    if (!index.isValid() || (key != noRecord && !project.element(key))) {
        return {};
    }
    const auto* entity = project.get<model::Entity>(key);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return key == noRecord ? headings_[index.row()].title : titleOf(project, key);
    case Qt::FontRole: return key == noRecord ? captionFont() : QVariant();
    case Qt::DecorationRole: return key == noRecord ? QVariant() : toneIcon(toneOf(project, key));
    case Qt::ForegroundRole:
        if (const std::optional<Severity> severity = workspace_.marks.severityOf(key); severity && key != noRecord) {
            return theme().ink(severity == Severity::Error ? Tone::Error : Tone::Warning);
        }
        return key == noRecord || (entity && !entity->visible.value_or(true)) ? theme().muted : QVariant();
    default: return {};
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const RecordKey key = keyOf(index);
    const std::string name = toStd(value.toString().trimmed());
    // An undo may have removed the record while its name was being typed.
    if (workspace_.project().element(key) && value != data(index, role)) {
        workspace_.document.edit(tr("Rename"), [&](Edit& edit) {
            const Project& project = edit.project();
            if (project.element(key)->table().find("name")) {
                commitField(edit, key, "name", name);
            } else {
                renameId(edit, key, freeId(project, toQt(name), project.element(key)->table().noun));
            }
        });
    }
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const RecordKey key = keyOf(index);
    if (key == noRecord) {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsDropEnabled : Qt::NoItemFlags;
    }
    const auto collection = workspace_.project().collectionOf(key);
    const bool nests = collection == Collection::Locations || collection == Collection::Entities;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
           (nests ? Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

QStringList OutlineModel::mimeTypes() const {
    return {recordMimeType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<RecordKey> keys;
    for (const QModelIndex& index : indexes) {
        keys.push_back(keyOf(index));
    }
    return dragOfRecords(keys);
}

std::optional<std::string> OutlineModel::holderAt(const QModelIndex& index, RecordKey dropped) const {
    const Project& project = workspace_.project();
    const RecordKey target = keyOf(index);
    const bool isLocation = project.collectionOf(dropped) == Collection::Locations;
    if (!index.isValid()) {
        return std::nullopt;
    }
    if (target == noRecord) {
        const std::optional<std::string>& holder = headings_[index.row()].holder;
        return holder && holder->empty() == isLocation ? holder : std::nullopt;
    }
    const bool fits = project.get<model::Location>(target) || (project.get<model::Entity>(target) && !isLocation);
    return fits && !project.isWithin(target, dropped) ? std::optional(project.element(target)->id) : std::nullopt;
}

bool OutlineModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                   const QModelIndex& parent) const {
    const std::vector<RecordKey> keys = draggedRecords(*data);
    return !keys.empty() &&
           std::all_of(keys.begin(), keys.end(), [&](RecordKey key) { return holderAt(parent, key).has_value(); });
}

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) {
    workspace_.document.edit(tr("Move"), [&](Edit& edit) {
        for (const RecordKey key : draggedRecords(*data)) {
            if (const std::optional<std::string> holder = holderAt(parent, key)) {
                putInside(edit, key, *holder);
            }
        }
    });
    return true;
}

} // namespace wend
