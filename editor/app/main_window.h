#pragma once

#include "editor/document/workspace.h"

#include <QMainWindow>

class QLabel;
class QMenuBar;
class QPushButton;
class QShortcut;
class QStackedWidget;
class QTabWidget;

namespace wend {

class Docks;
class EditCommands;
class FileCommands;
class ManualWindow;
class ManuscriptPage;
class MapPage;
class OutlinePanel;
class Pages;
class PlaytestPanel;
class SafetyBar;
class SearchPanel;
class WriteCommands;
class WritePage;

/// Puts the features side by side. They meet in the workspace, so this only lays them out and turns the pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with a blank project.
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    FileCommands& files() const { return *files_; }
    SafetyBar& safety() const { return *safety_; }
    /// Covers the editor until a project is chosen or changed.
    void showWelcome();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    enum Page : std::uint8_t {
        Map,
        Write,
        Entities,
        Actions,
        Dialogues,
        Variables,
        Game,
        Proof,
        Manuscript,
        Publish,
        Translate
    };

    void addPages();
    void addWritePage();
    /// Its tab is there only while it shows, since the others fill a small screen.
    void addPublishPage();
    /// The Write page has the room of the inspector and the problems, until either is asked for.
    void makeRoomToWrite();
    /// A story that has only begun opens ready to write, and anything else on the map.
    void showOpeningPage();
    /// Puts the caret where a story's unsaved words end.
    void resumeWriting();
    /// Opens the first thing that both sides of a merge changed.
    void compareVersions();
    void addDocks();
    void addResults();
    void showResults(QWidget* panel, int leastHeight);
    void addTopBar();
    /// Where the bar is short of room, it leaves out what the menus offer too.
    void fitTopBar();
    QList<QAction*> gameActions() const;
    /// What any context menu offers for the selection.
    void addSelectionActions(QMenu& menu) const;
    void fillFileMenu();
    void fillEditMenu();
    QMenu* makeViewMenu();
    QMenu* makeGameMenu();
    QMenu* makeHelpMenu();
    /// The link into the manual for where the author is working.
    QString contextHelp();
    void showManual(const QString& link);
    /// Beside the editor, since it is read while working there.
    void showTutorial();
    /// In the order of reading.
    QWidgetList panes() const;
    void leaveWelcome();
    void restoreSize();
    void showPlayPanel();
    void play();
    void turnTo(const FieldAddress& field);
    /// Hides what a story has no use for.
    void showWhatIsNeeded();
    void showTitle();

    Workspace workspace_;
    FileCommands* files_;
    MapPage* map_;
    EditCommands* edits_;
    Docks* docks_;
    Pages* pages_;
    /// The pages, and over them the welcome page while there is one.
    QStackedWidget* centre_;
    QMenuBar* menus_;
    QPushButton* goTo_;
    SafetyBar* safety_;
    WritePage* write_ = nullptr;
    WriteCommands* writing_ = nullptr;
    /// Those of the View menu, by Page.
    QList<QAction*> pageActions_;
    QShortcut* secondPageKey_ = nullptr;
    int pageBeforeWriting_ = Map;
    ManualWindow* manual_ = nullptr;
    QDockWidget* tutorialDock_ = nullptr;
    ManuscriptPage* manuscript_ = nullptr;
    OutlinePanel* outline_ = nullptr;
    PlaytestPanel* playtest_ = nullptr;
    /// Problems, search results and usages, under the pages.
    QTabWidget* results_ = nullptr;
    SearchPanel* search_ = nullptr;
    QDockWidget* outlineDock_ = nullptr;
    QDockWidget* resultsDock_ = nullptr;
    QDockWidget* inspectorDock_ = nullptr;
    QDockWidget* playDock_ = nullptr;
    QLabel* title_ = nullptr;
    /// What stands in the top bar beside the menus, the most needed first.
    QWidgetList topBarParts_;
};

} // namespace wend
