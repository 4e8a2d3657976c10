#pragma once

#include "editor/document/workspace.h"
#include "player/style/theme.h"
#include "runtime/play/session.h"

#include <QWidget>

class QLabel;

namespace wend {

class PlayView;

/// The player's own widget beside the editor. After an edit, the moves so far are made again on the changed game.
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
    void closeRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void catchUp();
    void play(const std::vector<std::string>& moves);
    void setNote(const QString& note, Tone tone);

    Workspace& workspace_;
    PlayView* view_;
    QLabel* note_;
    Opening opening_;
    /// The game that is being played, which is the last one that had no errors.
    std::shared_ptr<const Program> program_;
};

} // namespace wend
