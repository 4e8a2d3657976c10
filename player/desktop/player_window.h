#pragma once

#include "runtime/wend.h"

#include <QMainWindow>

namespace wend {

class PlayView;

/// The desktop player: the play widget under a bar for undo, saves and restart, all in the game's own wording.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws InputError if the file is unusable or the game has errors.
    explicit PlayerWindow(const QString& projectFile);

private:
    QWidget* makeBar();
    void restart();
    void save();
    void load();
    QString suggestedSave() const;

    Game game_;
    QString folder_;
    PlayView* view_;
};

} // namespace wend
