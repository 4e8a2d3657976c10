#pragma once

#include "editor/panels/outline/outline_model.h"

#include <QWidget>

#include <map>

class QMenu;
class QTreeView;

namespace wend {

/// The tree of all the records, beside the pages. It shows the selection and sets it.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    /// `fillMenu` adds what other parts of the editor can do with the selection to the context menu.
    OutlinePanel(Workspace& workspace, std::function<void(QMenu&)> fillMenu);

    /// Makes a record of any sort. An entity goes into the selected place.
    QMenu* addMenu() const { return addMenu_; }

protected:
    bool eventFilter(QObject* tree, QEvent* event) override;

private:
    /// Opens the new rows and those within them, as far as the author has not closed them.
    void expandRows(const QModelIndex& parent, int first, int last);
    void hideEmptyHeadings();
    void showSelection();
    void publishSelection();
    void add(model::Collection collection);
    void addRolePlayingMenu();
    void addEncounter();
    /// Switches a feature on, and turns to the game's field for it.
    void startUsing(Feature feature, std::string_view key);

    Workspace& workspace_;
    OutlineModel* model_;
    QTreeView* tree_;
    QMenu* addMenu_;
    /// Rows that the author has opened or closed, which stay so when they move.
    std::map<RecordKey, bool> isOpen_;
    bool isSyncing_ = false;
};

} // namespace wend
