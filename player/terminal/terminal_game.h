#pragma once

#include "player/controller/controller.h"
#include "player/terminal/typesetter.h"

#include <QString>

#include <functional>
#include <optional>

namespace wend {

/// The game as a reader plays it in a terminal: numbered choices, and a few commands in words.
class TerminalGame {
public:
    /// The controller has a game under way. `defaultSave` is the file that `save` and `load` use if none is named.
    TerminalGame(controller::Controller& controller, Typesetter& out, std::string defaultSave)
        : controller_(controller), session_(controller.session()), out_(out), defaultSave_(std::move(defaultSave)) {}

    /// For a reader at a keyboard. Piped input cannot answer a question that it did not expect.
    void askBeforeLosingProgress() { asksFirst_ = true; }
    void greet(const std::vector<std::string>& notices);
    /// Gives false when the reader has asked to quit.
    bool handleLine(std::string_view line);

private:
    void dispatch(std::string_view line);
    /// Gives false if the word is none of the commands.
    bool runCommand(std::string_view word, std::string_view argument);
    /// Proceeds at once, or if the action is to be confirmed, when the next line agrees.
    void confirm(controller::Action action, std::function<void()> proceed);
    void takeAnswer(std::string_view line);
    void save(const QString& file);
    void load(const QString& file);
    void showTitleWords();
    void showNotices(const std::vector<std::string>& notices);
    void resume(const std::vector<std::string>& notices);
    void look();
    void showInventory();
    /// Those of the bar, and then the achievements and the endings.
    std::vector<controller::PageLink> allPages() const;
    /// Gives false if no page has that title.
    bool showPage(std::string_view title);
    void showPageTitles(const std::vector<controller::PageLink>& pages);
    void showLanguages();
    void showScreen();
    /// Shows the screen's passage up to its next pause, and after the last part the status and the menu.
    void readOn();
    void showStatus();
    void showMenu();

    controller::Controller& controller_;
    const Session& session_;
    Typesetter& out_;
    std::string defaultSave_;
    /// The command behind each number on the screen.
    std::vector<std::string> numbered_;
    /// How many paragraphs of the screen's passage are shown, while a pause holds back the rest.
    std::optional<std::size_t> pausedAt_;
    /// What waits for the reader's yes.
    std::function<void()> unconfirmed_;
    bool asksFirst_ = false;
    bool hasQuit_ = false;
};

} // namespace wend
