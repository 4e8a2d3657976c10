#pragma once

#include "editor/document/authoring/clipboard.h"
#include "editor/document/workspace.h"

class QAction;
class QMenu;

namespace wend {

class MapPage;

/// The Edit menu: undo, and the clipboard and deletion for whatever is selected.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Workspace& workspace, MapPage& map, QWidget* window);

    QMenu* menu() const { return menu_; }
    QMenu* recipeMenu() const { return recipeMenu_; }
    /// Cut, copy, paste, duplicate, make a kind, delete and find usages.
    const QList<QAction*>& selectionActions() const { return selectionActions_; }

private:
    void addRecipes();
    /// Brings what an undo or a redo has changed into sight.
    void showChange(const Change& change);
    std::string copyOfSelection() const;
    void copy() const;
    void cut();
    void duplicate();
    void makeKind();
    void paste(const QString& label, const std::string& text, std::optional<model::Point> at);
    void remove(const QString& label, std::vector<Address> addresses);

    Workspace& workspace_;
    MapPage& map_;
    QMenu* menu_;
    QMenu* recipeMenu_;
    QList<QAction*> selectionActions_;
    /// Pasted back into this project, a cut is a move, and so keeps its exits.
    struct {
        std::string text;
        std::vector<SeveredExit> exits;
    } lastCut_;
};

} // namespace wend
