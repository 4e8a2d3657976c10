#pragma once

#include "player/controller/progress.h"
#include "player/terminal/typesetter.h"
#include "runtime/wend.h"

#include <QString>

namespace wend {

/// Gives the notices of Session::load. A refusal names the file.
std::vector<std::string> loadSave(Session& session, const QString& file);

/// The game as a reader plays it in a terminal: numbered choices, and a few commands in words.
class TerminalGame {
public:
    TerminalGame(Game game, Session& session, Typesetter& out, std::string defaultSave)
        : game_(std::move(game)), session_(session), out_(out), defaultSave_(std::move(defaultSave)) {}

    void greet(const std::vector<std::string>& notices);
    /// Gives false when the player has asked to quit.
    bool obey(std::string_view line);

private:
    void dispatch(std::string_view line);
    bool command(std::string_view word, std::string_view argument);
    void save(const QString& file);
    void load(const QString& file);
    void resume(const std::vector<std::string>& notices);
    void look();
    void showInventory();
    void showScreen();
    void showPassage(const Passage& passage);
    void showStatus();
    void showMenu();

    Game game_;
    Session& session_;
    Typesetter& out_;
    std::string defaultSave_;
    /// The command behind each number on the screen.
    std::vector<std::string> numbered_;
    reading::UndoLimit undoLimit_;
    bool hasQuit_ = false;
};

} // namespace wend
