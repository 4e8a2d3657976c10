#pragma once

#include "editor/document/workspace.h"

#include <QMainWindow>

class QLabel;
class QTabWidget;

namespace wend {

class EditCommands;
class FileCommands;
class MapPage;
class OutlinePanel;
class PlaytestPanel;
class SearchPanel;

/// Puts the features side by side. They meet in the workspace, so this only lays them out and turns the pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with a blank project.
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    FileCommands& files() const { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    enum Page : std::uint8_t { Map, Entities, Actions, Dialogues, Variables, Game };

    void addPages();
    void addDocks();
    void addFindings();
    void showFindings(QWidget* panel, int leastHeight);
    QDockWidget* addDock(const QString& name, QWidget* panel, Qt::DockWidgetArea area);
    void addTopBar();
    QList<QAction*> gameActions() const;
    /// What any context menu offers for the selection.
    void addSelectionActions(QMenu& menu) const;
    QMenu* makeViewMenu();
    void showPlayPanel();
    void play();
    void turnTo(const FieldAddress& field);
    void showTitle();

    Workspace workspace_;
    FileCommands* files_;
    EditCommands* edits_;
    MapPage* map_;
    QTabWidget* pages_;
    OutlinePanel* outline_ = nullptr;
    PlaytestPanel* playtest_ = nullptr;
    /// Problems, search results and usages, under the pages.
    QTabWidget* findings_ = nullptr;
    SearchPanel* search_ = nullptr;
    QDockWidget* findingsDock_ = nullptr;
    QDockWidget* inspectorDock_ = nullptr;
    QDockWidget* playDock_ = nullptr;
    QLabel* title_ = nullptr;
};

} // namespace wend
