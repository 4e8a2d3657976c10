#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace wend {

class Chip;
class SessionView;

namespace playtest {
class MovesPage;
class Playtest;
class WalkthroughRunner;
} // namespace playtest

/// The player's own widget beside the editor, with tabs for the state, the moves and the tests. Where it is wide
/// enough, the game stays in sight beside them.
/// Its actions() join the Game menu, and those with the property "onSelection" also join context menus.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPanel(Workspace& workspace);

    /// Starts the game as it is now, with fresh dice.
    void restart();

Q_SIGNALS:
    /// The panel is about to play, and must be in sight.
    void openRequested();
    /// Ends the play. Merely hidden, the panel keeps it.
    void closeRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab : std::uint8_t { Game, State, Moves, Tests };

    QLayout* makeTopBar();
    QLayout* makePages();
    QLayout* makeBottomBar();
    void addCommands();
    void arrange();
    bool isWide() const;
    void showGame();
    void showPlay();
    void showResults();
    void markCoverage();

    Workspace& workspace_;
    SessionView* view_;
    playtest::Playtest* playtest_;
    playtest::WalkthroughRunner* runner_;
    QAction* showCoverage_;
    QTabBar* tabs_;
    QSplitter* game_;
    QWidget* divider_;
    QStackedWidget* tools_;
    playtest::MovesPage* moves_ = nullptr;
    Chip* undo_ = nullptr;
    Chip* retry_ = nullptr;
    Chip* whyNot_;
    /// Where the play was when the map was last asked to follow it.
    RecordKey followed_ = noRecord;
};

} // namespace wend
