#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>

#include <deque>
#include <set>

namespace wend {

/// The shape of the outline: under a few headings, places with what is in them, then each other sort of record.
/// Rows are in the order of the file, and an edit moves only the rows that it concerns.
class OutlineTree : public QAbstractItemModel {
    Q_OBJECT

public:
    /// The top rows, which are always there.
    enum class Heading : std::uint8_t {
        Places,
        Carried,
        Unplaced,
        Dialogues,
        Kinds,
        Slots,
        Rules,
        Routines,
        Formulas,
        Statuses,
        Quests,
        Codex,
        Sheet,
        Pages,
        Classes,
        Achievements,
        Endings
    };
    /// A longer list is cut into pages, since a tree view lays out all its open rows again after each change.
    static constexpr std::size_t longestList = 300;

    OutlineTree(const Project& project, QObject* parent);

    void rebuild();
    void applyChange(const Change& change);

    /// noRecord for a heading or a page.
    RecordKey keyOf(const QModelIndex& index) const { return itemAt(index).key; }
    bool isPage(const QModelIndex& index) const { return itemAt(index).isPage; }
    /// Of a heading or one of its pages.
    std::optional<Heading> headingOf(const QModelIndex& index) const;
    QModelIndex indexOf(RecordKey key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override { return indexOf(itemAt(index).parent); }
    int rowCount(const QModelIndex& parent = {}) const override {
        return static_cast<int>(itemAt(parent).children.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }

private:
    struct Item {
        RecordKey key = noRecord;
        bool isPage = false;
        Item* parent = nullptr;
        int row = 0;
        std::vector<Item*> children;

        bool isPaged() const { return !children.empty() && children.front()->isPage; }
        void renumberFrom(int first);
    };

    const Item& itemAt(const QModelIndex& index) const;
    /// Invalid for the root, and for an item that is out of the tree.
    QModelIndex indexOf(const Item* item) const;
    Item& itemOf(RecordKey key);
    /// The record or heading that a record belongs under; null if it is not listed.
    Item* ownerFor(RecordKey key);
    bool precedes(const Item* a, const Item* b) const;
    std::set<RecordKey> displacedBy(const Change& change) const;
    /// Sorts an item's children, and cuts them into pages if they are many.
    void arrange(Item& item);
    /// The list, which is the owner or one of its pages, and the row in it.
    std::pair<Item*, int> rowFor(const Item& item, Item& owner) const;
    /// Moves a row among its neighbours, so that it stays open and goes on being edited. Gives false if it cannot.
    bool slide(Item& item);
    void detach(Item& item);
    /// Gives false, and does nothing, where the list is full.
    bool attach(Item& item, Item& owner);

    const Project& project_;
    Item root_;
    std::unordered_map<RecordKey, Item> records_;
    std::deque<Item> headingsAndPages_;
    /// Listed under a heading only because their holders go round in a circle.
    std::set<RecordKey> looped_;
};

} // namespace wend
