#pragma once

#include "player/controller/progress.h"
#include "player/desktop/save_store.h"
#include "player/support/sound/speaker.h"
#include "runtime/wend.h"

#include <QMainWindow>
#include <QTimer>

#include <map>

class QLabel;
class QStackedWidget;

namespace wend {

class PlayView;
class TitlePage;

/// The desktop player: a title page, and the play widget under a bar, all in the game's own look and wording.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws InputError if the file is unusable or the game has errors.
    explicit PlayerWindow(const QString& projectFile);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    const Session& session() const;
    const model::Header& header() const;
    void makeActions();
    QWidget* makeBar();
    void applySettings();
    void showTitlePage();
    void showStory();
    void followScreen();
    void playCues();
    void askToRestart();
    void restart();
    void resume();
    /// Throws InputError.
    void load(const QString& path);
    void autosave();

    Game game_;
    QString folder_;
    SaveStore store_;
    reading::UndoLimit undoLimit_;
    Speaker speaker_;
    QTimer autosaveDelay_;
    /// Until then the view holds a game that nobody has seen, for its wording.
    bool isUnderWay_ = false;
    bool isKept_ = true;
    std::map<Message, QAction*> actions_;
    QStackedWidget* pages_;
    TitlePage* title_;
    PlayView* view_;
    QLabel* place_;
};

} // namespace wend
