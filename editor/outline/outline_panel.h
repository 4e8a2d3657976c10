#pragma once

#include "editor/outline/outline_model.h"

#include <QWidget>

#include <set>

class QMenu;
class QTreeView;

namespace wend {

class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    /// `fillMenu` adds what other parts of the editor can do with the selection to the context menu.
    OutlinePanel(Workspace& workspace, std::function<void(QMenu&)> fillMenu);

    /// Makes a record of any sort. An entity goes into the selected place.
    QMenu* addMenu() const { return addMenu_; }

private:
    void rebuild();
    void showSelection();
    void publishSelection();
    void add(model::Collection collection);

    Workspace& workspace_;
    OutlineModel* model_;
    QTreeView* tree_;
    QMenu* addMenu_;
    /// The tree is rebuilt whole, so that waits until an edit has been painted, and a burst of edits pays once.
    QTimer stale_;
    std::set<RecordKey> folded_;
    bool isSyncing_ = false;
};

} // namespace wend
