#pragma once

#include "editor/document/workspace.h"

#include <QAbstractItemModel>

namespace wend {

/// The project as a tree under a few headings: places with what is in them, then each other sort of record.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    OutlineModel(Workspace& workspace, QObject* parent);

    void rebuild();
    /// Whether the tree's shape would differ after the change; if not, the changed rows are repainted.
    bool absorb(const Change& change);

    /// noRecord for a heading.
    RecordKey keyOf(const QModelIndex& index) const {
        return index.isValid() ? items_[index.internalId()].key : noRecord;
    }
    QModelIndex indexOf(RecordKey key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override {
        return static_cast<int>(items_[parent.internalId()].children.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Item {
        RecordKey key = noRecord;
        int parent = 0;
        int row = 0;
        std::vector<int> children;
    };

    struct Heading {
        QString title;
        /// The holder that a record dropped on it gets, if it takes drops.
        std::optional<std::string> holder;
    };

    int add(int parent, RecordKey key);
    void addHeading(Heading heading, const std::vector<RecordKey>& keys, bool always);
    std::optional<std::string> holderAt(const QModelIndex& index, RecordKey dropped) const;

    Workspace& workspace_;
    /// The first is the invisible root.
    std::vector<Item> items_{Item()};
    std::vector<int> itemOfKey_;
    std::vector<Heading> headings_;
};

} // namespace wend
