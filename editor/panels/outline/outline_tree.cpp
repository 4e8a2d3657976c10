#include "editor/panels/outline/outline_tree.h"

#include "runtime/base/limits.h"

namespace wend {
namespace {

using model::Collection;
using Heading = OutlineTree::Heading;

constexpr std::size_t pageLength = 100;
/// For more records than this, one rebuild is quicker than moving each row.
constexpr std::size_t mostMoves = 200;

std::optional<Heading> headingFor(Collection collection) {
    switch (collection) {
    case Collection::Locations: return Heading::Places;
    case Collection::Entities: return Heading::Unplaced;
    case Collection::Dialogues: return Heading::Dialogues;
    case Collection::Kinds: return Heading::Kinds;
    case Collection::Slots: return Heading::Slots;
    case Collection::Rules: return Heading::Rules;
    case Collection::Routines: return Heading::Routines;
    case Collection::Formulas: return Heading::Formulas;
    case Collection::Statuses: return Heading::Statuses;
    case Collection::Quests: return Heading::Quests;
    case Collection::Codex: return Heading::Codex;
    case Collection::Sheet: return Heading::Sheet;
    case Collection::Pages: return Heading::Pages;
    case Collection::Classes: return Heading::Classes;
    case Collection::Achievements: return Heading::Achievements;
    case Collection::Endings: return Heading::Endings;
    default: return std::nullopt;
    }
}

} // namespace

void OutlineTree::Item::renumberFrom(int first) {
    for (int i = first; i < std::ssize(children); ++i) {
        children[i]->parent = this;
        children[i]->row = i;
    }
}

OutlineTree::OutlineTree(const Project& project, QObject* parent) : QAbstractItemModel(parent), project_(project) {
    rebuild();
}

const OutlineTree::Item& OutlineTree::itemAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Item*>(index.internalPointer()) : root_;
}

QModelIndex OutlineTree::index(int row, int column, const QModelIndex& parent) const {
    const std::vector<Item*>& children = itemAt(parent).children;
    return row >= 0 && row < std::ssize(children) && column == 0 ? createIndex(row, 0, children[row]) : QModelIndex();
}

QModelIndex OutlineTree::indexOf(const Item* item) const {
    const Item* top = item;
    while (top && top != &root_) {
        top = top->parent;
    }
    return top && item != top ? createIndex(item->row, 0, item) : QModelIndex();
}

QModelIndex OutlineTree::indexOf(RecordKey key) const {
    const auto found = records_.find(key);
    return found == records_.end() ? QModelIndex() : indexOf(&found->second);
}

std::optional<Heading> OutlineTree::headingOf(const QModelIndex& index) const {
    const QModelIndex top = isPage(index) ? index.parent() : index;
    return top.isValid() && !top.parent().isValid() ? std::optional(static_cast<Heading>(top.row())) : std::nullopt;
}

OutlineTree::Item& OutlineTree::itemOf(RecordKey key) {
    Item& item = records_[key];
    item.key = key;
    return item;
}

OutlineTree::Item* OutlineTree::ownerFor(RecordKey key) {
    const model::Element* element = project_.element(key);
    std::optional<Heading> heading =
        element && key != headerKey ? headingFor(*project_.collectionOf(key)) : std::nullopt;
    looped_.erase(key);
    if (const RecordKey holder = project_.holderOf(key); holder != noRecord) {
        RecordKey outer = holder;
        for (std::size_t depth = 0; outer != noRecord && depth < 2 * limits::hierarchyDepth; ++depth) {
            outer = project_.holderOf(outer);
        }
        if (outer == noRecord) {
            return &itemOf(holder);
        }
        looped_.insert(key);
    } else if (heading == Heading::Unplaced && *holderIdOf(element) == "inventory") {
        heading = Heading::Carried;
    }
    return heading ? root_.children[static_cast<std::size_t>(*heading)] : nullptr;
}

bool OutlineTree::precedes(const Item* a, const Item* b) const {
    // What is in a location comes before the locations inside it.
    const auto rank = [this](RecordKey key) {
        return std::pair(project_.collectionOf(key) == Collection::Locations, project_.indexOf(key));
    };
    return rank(a->key) < rank(b->key);
}

void OutlineTree::arrange(Item& item) {
    std::sort(item.children.begin(), item.children.end(),
              [this](const Item* a, const Item* b) { return precedes(a, b); });
    if (item.children.size() >= longestList) {
        const std::vector<Item*> all = std::exchange(item.children, {});
        for (std::size_t i = 0; i < all.size(); i += pageLength) {
            Item& page = headingsAndPages_.emplace_back();
            const std::span rows = std::span(all).subspan(i, std::min(pageLength, all.size() - i));
            page.isPage = true;
            page.children.assign(rows.begin(), rows.end());
            page.renumberFrom(0);
            item.children.push_back(&page);
        }
    }
    item.renumberFrom(0);
}

void OutlineTree::rebuild() {
    beginResetModel();
    records_.clear();
    looped_.clear();
    headingsAndPages_.assign(static_cast<std::size_t>(Heading::Endings) + 1, {});
    root_.children.clear();
    for (Item& heading : headingsAndPages_) {
        root_.children.push_back(&heading);
    }
    root_.renumberFrom(0);
    for (RecordKey key = 0; key < project_.keyCount(); ++key) {
        if (Item* owner = ownerFor(key)) {
            owner->children.push_back(&itemOf(key));
        }
    }
    for (Item* heading : root_.children) {
        arrange(*heading);
    }
    for (auto& [key, item] : records_) {
        arrange(item);
    }
    endResetModel();
}

void OutlineTree::detach(Item& item) {
    Item* parent = item.parent;
    if (!parent) {
        return;
    }
    const QModelIndex shown = indexOf(parent);
    if (shown.isValid()) {
        beginRemoveRows(shown, item.row, item.row);
    }
    parent->children.erase(parent->children.begin() + item.row);
    parent->renumberFrom(item.row);
    item.parent = nullptr;
    if (shown.isValid()) {
        endRemoveRows();
    }
    if (parent->isPage && parent->children.empty()) {
        detach(*parent);
    }
}

std::pair<OutlineTree::Item*, int> OutlineTree::rowFor(const Item& item, Item& owner) const {
    const auto isEarlier = [&](const Item* other) {
        return precedes(other->isPage ? other->children.back() : other, &item);
    };
    Item& list =
        owner.isPaged() ? **std::partition_point(owner.children.begin(), owner.children.end() - 1, isEarlier) : owner;
    return {&list, std::partition_point(list.children.begin(), list.children.end(), isEarlier) - list.children.begin()};
}

bool OutlineTree::slide(Item& item) {
    Item* from = item.parent;
    Item* owner = ownerFor(item.key);
    if (!from || from->children.size() < 2 || owner != (from->isPage ? from->parent : from) || !looped_.empty()) {
        return false;
    }
    from->children.erase(from->children.begin() + item.row);
    const auto [to, row] = rowFor(item, *owner);
    from->children.insert(from->children.begin() + item.row, &item);
    if (to->children.size() >= longestList) {
        return false;
    }
    // Qt declines a move that changes nothing.
    if (beginMoveRows(indexOf(from), item.row, item.row, indexOf(to), to == from && row > item.row ? row + 1 : row)) {
        from->children.erase(from->children.begin() + item.row);
        from->renumberFrom(item.row);
        to->children.insert(to->children.begin() + row, &item);
        to->renumberFrom(row);
        endMoveRows();
    }
    return true;
}

bool OutlineTree::attach(Item& item, Item& owner) {
    const auto [place, row] = rowFor(item, owner);
    Item& list = *place;
    if (list.children.size() >= longestList) {
        return false;
    }
    const QModelIndex shown = indexOf(&list);
    if (shown.isValid()) {
        beginInsertRows(shown, row, row);
    }
    list.children.insert(list.children.begin() + row, &item);
    list.renumberFrom(row);
    if (shown.isValid()) {
        endInsertRows();
    }
    return true;
}

std::set<RecordKey> OutlineTree::displacedBy(const Change& change) const {
    std::set<RecordKey> keys;
    for (const Change::Record& record : change.records) {
        const model::Element* before = record.before.get();
        const model::Element* after = record.after.get();
        const bool keepsId = before && after && before->id == after->id;
        const bool stays =
            keepsId && !change.reorders && (!holderIdOf(after) || *holderIdOf(before) == *holderIdOf(after));
        if (!stays) {
            keys.insert(record.key);
        }
        // Whatever names it as its holder has gained or lost one.
        for (const model::Element* version : {before, after}) {
            if (version && (!keepsId || change.reorders)) {
                const std::vector<RecordKey> held = project_.heldBy(version->id);
                keys.insert(held.begin(), held.end());
            }
        }
    }
    if (!keys.empty()) {
        keys.insert(looped_.begin(), looped_.end());
    }
    return keys;
}

void OutlineTree::applyChange(const Change& change) {
    std::set<RecordKey> displaced = displacedBy(change);
    if (displaced.size() == 1 && slide(itemOf(*displaced.begin()))) {
        displaced.clear();
    }
    if (displaced.size() > mostMoves) {
        rebuild();
        return;
    }
    // All leave before any returns, so that those that stay are in order when it looks for its row.
    for (const RecordKey key : displaced) {
        detach(itemOf(key));
    }
    for (const RecordKey key : displaced) {
        if (Item* owner = ownerFor(key)) {
            if (!attach(itemOf(key), *owner) || looped_.contains(key)) {
                rebuild();
                return;
            }
        }
    }
    for (const Change::Record& record : change.records) {
        if (const QModelIndex index = indexOf(record.key); index.isValid()) {
            Q_EMIT dataChanged(index, index, {Qt::DecorationRole});
        }
    }
}

} // namespace wend
