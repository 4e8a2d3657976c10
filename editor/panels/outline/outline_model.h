#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/outline/outline_tree.h"

namespace wend {

/// What the outline's rows show, and what renaming and dragging them does.
class OutlineModel : public OutlineTree {
    Q_OBJECT

public:
    OutlineModel(Workspace& workspace, QObject* parent);

    QVariant data(const QModelIndex& index, int role) const override;
    /// What typing over a row does.
    static void rename(Edit& edit, RecordKey key, const QString& name);
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

    /// Changes places with the row above, for -1, or below, for 1.
    void step(const QModelIndex& index, int by);

private:
    bool isRegion(RecordKey key) const;
    /// Puts one of the dragged records under `parent`, before the row that is `row` now; -1 leaves its order alone.
    void place(Edit& edit, RecordKey key, const std::vector<RecordKey>& dragged, const QModelIndex& parent,
               int row) const;
    QString titleAt(const QModelIndex& index) const;
    QIcon iconOf(RecordKey key) const;
    std::optional<std::string> holderAt(const QModelIndex& index, RecordKey dropped) const;

    Workspace& workspace_;
};

} // namespace wend
