#pragma once

#include "player/controller/controller.h"
#include "player/desktop/double_click_guard.h"
#include "player/support/sound/audio_output.h"
#include "player/terminal/folder_storage.h"

#include <QMainWindow>
#include <QTimer>

#include <functional>
#include <map>

class QLabel;
class QMenu;
class QStackedWidget;

namespace wend {

class PageBar;
class PlayView;
class TitlePage;

/// The desktop player: a title page, and the play widget under a bar, all in the game's own look and wording.
/// It only draws; what it draws, and what each control does, is the controller's.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws InputError if the file is unusable or the game has errors.
    explicit PlayerWindow(const QString& projectFile);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    PlayerWindow(const QString& projectFile, const Game& game);

    void makeActions();
    QWidget* makeBar();
    QWidget* makeWarning();
    void applySettings();

    // player_window_languages.cpp
    void makeLanguageMenu();
    void chooseLanguage(const std::string& tag);
    /// Gives the window and its controls their words, and their direction.
    void showWords();
    /// Opens the action's page or dialog, or else passes it to the controller.
    void trigger(controller::Action action);
    /// Draws what comes of a request to the controller, or else shows why it was refused.
    void attempt(const std::function<controller::Update()>& request);
    void updateActions();
    void showTitlePage();
    void showStory(const controller::Update& update);
    void showSaves();
    void openPage(const QString& id);
    /// Also shows or takes away the warning.
    void autosave();

    QString folder_;
    FolderStorage storage_;
    controller::Controller controller_;
    AudioOutput audio_;
    QTimer autosaveDelay_;
    DoubleClickGuard doubleClickGuard_;
    std::map<controller::Action, QAction*> actions_;
    QStackedWidget* pages_;
    TitlePage* title_;
    PlayView* view_;
    QLabel* locationName_;
    QLabel* time_;
    PageBar* pageBar_;
    QLabel* warning_ = nullptr;
    bool hasAgreedToLeave_ = false;
    /// For the achievements and the gallery of endings.
    QList<QAction*> trophyActions_;
    QString projectName_;
    QAction* menuOpener_ = nullptr;
    /// Null in a game with one language.
    QMenu* languages_ = nullptr;
};

} // namespace wend
