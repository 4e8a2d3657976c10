#include "editor/panels/outline/outline_model.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/naming.h"
#include "editor/document/edits/features.h"
#include "editor/document/edits/ordering.h"
#include "editor/document/record_drag.h"
#include "editor/widgets/picks/map_colours.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <algorithm>

namespace wend {

using model::Collection;

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent)
    : OutlineTree(workspace.project(), parent), workspace_(workspace) {}

QString OutlineModel::titleAt(const QModelIndex& index) const {
    if (isPage(index)) {
        const auto title = [&](int row) {
            return titleOf(workspace_.project(), keyOf(this->index(row, 0, index))).left(16);
        };
        return title(0) + " – " + title(rowCount(index) - 1);
    }
    if (const std::optional<Heading> heading = headingOf(index)) {
        return QStringList{
            tr("Places"),          tr("Carried"),  tr("Not yet placed"), tr("Dialogues"),    tr("Kinds"),  tr("Slots"),
            tr("Rules"),           tr("Routines"), tr("Named formulas"), tr("Statuses"),     tr("Quests"), tr("Codex"),
            tr("Character sheet"), tr("Pages"),    tr("Classes"),        tr("Achievements"), tr("Endings")}
            .at(static_cast<int>(*heading));
    }
    return titleOf(workspace_.project(), keyOf(index));
}

bool OutlineModel::isRegion(RecordKey key) const {
    const Project& project = workspace_.project();
    const auto* location = project.get<model::Location>(key);
    const auto isLocation = [&](RecordKey held) { return project.collectionOf(held) == Collection::Locations; };
    return location && project.holdsAny(location->id, isLocation);
}

QIcon OutlineModel::iconOf(RecordKey key) const {
    const Project& project = workspace_.project();
    return isRegion(key) ? regionIcon(colourOfRegion(*project.get<model::Location>(key)))
                         : toneIcon(toneOf(project, key));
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
    case Qt::EditRole: return titleAt(index);
    case Qt::FontRole: return key == noRecord && !isPage(index) ? captionFont() : QVariant();
    case Qt::DecorationRole: return key == noRecord ? QVariant() : iconOf(key);
    case Qt::ForegroundRole:
        if (const std::optional<Severity> severity = workspace_.diagnostics.severityOf(key);
            severity && key != noRecord) {
            return theme().ink(severity == Severity::Error ? Tone::Error : Tone::Warning);
        }
        return key == noRecord || (entity && !entity->visible.value_or(true)) ? theme().muted : QVariant();
    default: return {};
    }
}

void OutlineModel::rename(Edit& edit, RecordKey key, const QString& name) {
    const model::Element* record = edit.project().element(key);
    // An undo may have removed the record while its name was being typed.
    if (!record) {
        return;
    }
    if (record->table().find("name")) {
        commitName(edit, key, name.trimmed());
    } else {
        renameId(edit, key, freeId(edit.project(), name.trimmed(), record->table().noun));
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (const RecordKey key = keyOf(index); workspace_.project().element(key) && value != data(index, role)) {
        workspace_.document.edit(tr("Rename"), [&](Edit& edit) { rename(edit, key, value.toString()); });
    }
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const RecordKey key = keyOf(index);
    if (key == noRecord) {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsDropEnabled : Qt::NoItemFlags;
    }
    const Project& project = workspace_.project();
    // Over a row that takes no drop, the view offers the gap above or below it.
    const bool takesDrops =
        project.collectionOf(key) == Collection::Entities ||
        (project.collectionOf(key) == Collection::Locations && (showsThings(project) || isRegion(key)));
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled |
           (takesDrops ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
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
    const RecordKey target = keyOf(isPage(index) ? index.parent() : index);
    const bool isLocation = project.collectionOf(dropped) == Collection::Locations;
    if (!index.isValid()) {
        return std::nullopt;
    }
    if (!holderIdOf(project.element(dropped))) {
        // Nothing holds it, so it can only move within its own list.
        const bool isOwnList = target == noRecord && headingOf(index) == headingOf(indexOf(dropped).parent());
        return isOwnList ? std::optional("") : std::nullopt;
    }
    if (target == noRecord) {
        const std::optional<Heading> heading = headingOf(index);
        if (isLocation) {
            return heading == Heading::Places ? std::optional("") : std::nullopt;
        }
        if (heading == Heading::Carried) {
            return "inventory";
        }
        return heading == Heading::Unplaced ? std::optional("nowhere") : std::nullopt;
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

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                                const QModelIndex& parent) {
    const Project& project = workspace_.project();
    std::vector<RecordKey> keys = draggedRecords(*data);
    std::erase_if(keys, [&](RecordKey key) { return !project.element(key); });
    std::sort(keys.begin(), keys.end(),
              [&](RecordKey a, RecordKey b) { return project.indexOf(a) < project.indexOf(b); });
    workspace_.document.edit(tr("Move"), [&](Edit& edit) {
        for (const RecordKey key : keys) {
            // A story's scene becomes a chapter only when its author asks for one.
            const bool isOnScene = model::isStory(project.header()) && project.get<model::Location>(key) &&
                                   keyOf(parent) != noRecord && !isRegion(keyOf(parent));
            if (isOnScene) {
                place(edit, key, keys, parent.parent(), parent.row() + 1);
            } else {
                place(edit, key, keys, parent, row);
            }
        }
    });
    return true;
}

void OutlineModel::place(Edit& edit, RecordKey key, const std::vector<RecordKey>& dragged, const QModelIndex& parent,
                         int row) const {
    const Project& project = edit.project();
    const std::optional<std::string> holder = holderAt(parent, key);
    if (!holder) {
        return;
    }
    putInside(edit, key, *holder);
    const auto neighbourAt = [&](int at) {
        const RecordKey other = keyOf(index(at, 0, parent));
        const bool stays = std::find(dragged.begin(), dragged.end(), other) == dragged.end();
        return stays && project.collectionOf(other) == project.collectionOf(key) ? other : noRecord;
    };
    if (row < 0) {
        return;
    }
    for (int below = row; below < rowCount(parent); ++below) {
        if (const RecordKey next = neighbourAt(below); next != noRecord) {
            orderBefore(edit, key, next);
            return;
        }
    }
    // After the last of the list, or after the one that was dropped before it.
    const auto position = std::find(dragged.begin(), dragged.end(), key);
    RecordKey previous = noRecord;
    if (position != dragged.begin() && project.collectionOf(*std::prev(position)) == project.collectionOf(key)) {
        previous = *std::prev(position);
    }
    for (int above = row - 1; above >= 0 && previous == noRecord; --above) {
        previous = neighbourAt(above);
    }
    if (previous != noRecord) {
        orderAfter(edit, key, previous);
    }
}

void OutlineModel::step(const QModelIndex& index, int by) {
    QModelIndex beside = index.siblingAtRow(index.row() + by);
    if (const QModelIndex page = index.parent().siblingAtRow(index.parent().row() + by);
        !beside.isValid() && isPage(page)) {
        beside = this->index(by < 0 ? rowCount(page) - 1 : 0, 0, page);
    }
    const RecordKey key = keyOf(index);
    const RecordKey other = keyOf(beside);
    if (key != noRecord && workspace_.project().collectionOf(key) == workspace_.project().collectionOf(other)) {
        workspace_.document.edit(tr("Reorder"),
                                 [&](Edit& edit) { (by < 0 ? orderBefore : orderAfter)(edit, key, other); });
    }
}

} // namespace wend
