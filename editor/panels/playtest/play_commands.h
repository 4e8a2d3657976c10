#pragma once

#include "editor/panels/playtest/playtest.h"

#include <QAction>

namespace wend::playtest {

/// The commands of the Game menu that begin a play somewhere else than at the start.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    /// Adds them to the actions of `panel`.
    PlayCommands(Workspace& workspace, Playtest& playtest, QWidget& panel);

private:
    QAction* add(const QString& text, void (PlayCommands::*command)(), bool isOnSelection);
    void enable();
    void playFromHere();
    void pickSetUp();
    void jumpHere();
    void openSave();
    void pickLanguage();
    void playIn(const QString& language);
    /// The shortcut to what is selected; empty if play cannot go there.
    std::string jumpToSelection() const;
    void playFrom(Route route, const std::string& jump);

    Workspace& workspace_;
    Playtest& playtest_;
    QWidget& panel_;
    QAction* fromHere_;
    QAction* withSetUp_;
    QAction* jump_;
};

/// A route with no moves yet, and dice of its own.
Route freshRoute();

} // namespace wend::playtest
