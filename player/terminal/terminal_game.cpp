#include "player/terminal/terminal_game.h"

#include "player/files/files.h"
#include "runtime/base/strings.h"

#include <QRandomGenerator>

#include <algorithm>

namespace wend {
namespace {

using Style = Typesetter::Style;

constexpr std::string_view help = "Type a number to choose. Or type: undo (u), redo (r), save [FILE], load [FILE], "
                                  "look (l), restart, help (?), quit (q). At a question, start these with \"/\".";

std::string styleOf(const Run& run, Role role) {
    std::string style;
    const auto add = [&](bool applies, std::string_view code) {
        style += applies ? (style.empty() ? "" : ";") + std::string(code) : "";
    };
    add(run.strong || run.speaker || role == Role::Heading, Style::bold);
    add(run.emphasis, Style::italic);
    add(!run.command.empty(), Style::link);
    return style;
}

} // namespace

void TerminalGame::greet(const std::vector<std::string>& notices) {
    if (!titleOf(game_).empty()) {
        out_.line(titleOf(game_), Style::bold);
    }
    out_.line(help, Style::faint);
    for (const std::string& notice : notices) {
        out_.line(notice, Style::alert);
    }
    showScreen();
    out_.prompt("> ");
}

bool TerminalGame::obey(std::string_view line) {
    try {
        dispatch(trimmed(line));
    } catch (const InputError& error) {
        out_.line(error.what(), Style::alert);
    }
    out_.prompt(hasQuit_ ? "" : "> ");
    return !hasQuit_;
}

void TerminalGame::dispatch(std::string_view line) {
    const bool isAsked = session_.screen().mode == Mode::Question;
    const bool isSlashed = line.starts_with('/');
    const auto [word, argument] = splitFirstWord(line.substr(isSlashed ? 1 : 0));
    if (line.empty() || ((!isAsked || isSlashed) && command(word, argument))) {
        return;
    }
    std::string chosen(line);
    if (isAsked) {
        chosen = "answer " + chosen;
    } else if (std::all_of(line.begin(), line.end(), isDigit)) {
        const double number = parseNumber(line).value_or(0);
        if (number < 1 || number > static_cast<double>(numbered_.size())) {
            throw InputError("There is no choice " + std::string(line) + ".");
        }
        chosen = numbered_[static_cast<std::size_t>(number) - 1];
    } else if (!wordIn<Verb>(verbNames, word)) {
        throw InputError(std::string(help));
    }
    session_.perform(chosen) ? showScreen() : showMenu();
}

bool TerminalGame::command(std::string_view word, std::string_view argument) {
    const QString file = toQt(argument.empty() ? defaultSave_ : argument);
    if (word == "quit" || word == "q") {
        hasQuit_ = true;
        return true;
    }
    if (word == "help" || word == "?") {
        out_.line(help, Style::faint);
        return true;
    }
    if (word == "save") {
        files::write(file, session_.save());
        out_.line(session_.wording(Message::Saved) + " (" + toStd(file) + ")", Style::faint);
        return true;
    }
    if (word == "undo" || word == "u") {
        session_.undo();
    } else if (word == "redo" || word == "r") {
        session_.redo();
    } else if (word == "restart") {
        session_ = Session(game_, {QRandomGenerator::global()->generate(), {}});
    } else if (word == "load") {
        for (const std::string& notice : session_.load(files::read(file))) {
            out_.line(notice, Style::alert);
        }
    } else if (word != "look" && word != "l") {
        return false;
    }
    showScreen();
    return true;
}

void TerminalGame::showScreen() {
    showPassage();
    showStatus();
    showMenu();
}

void TerminalGame::showPassage() {
    const Passage& passage = session_.screen().passage;
    for (const Paragraph& paragraph : passage.paragraphs) {
        out_.endLine();
        for (const Run& run : passage.runsOf(paragraph)) {
            out_.write(run.text, styleOf(run, paragraph.role));
        }
        out_.endLine();
    }
}

void TerminalGame::showStatus() {
    const Screen& screen = session_.screen();
    std::string status;
    const auto add = [&](std::string_view name, const std::string& value, std::optional<double> most) {
        status +=
            (status.empty() ? "" : " · ") + std::string(name) + ' ' + value + (most ? '/' + formatNumber(*most) : "");
    };
    for (const Stat& stat : screen.stats) {
        add(stat.name, stat.text, stat.max);
    }
    if (screen.foe && screen.foe->health) {
        add(screen.foe->name, formatNumber(*screen.foe->health), screen.foe->fullHealth);
    }
    if (!status.empty() && screen.mode != Mode::Dialogue && screen.mode != Mode::Question) {
        out_.endLine();
        out_.line(status, Style::faint);
    }
}

void TerminalGame::showMenu() {
    const Screen& screen = session_.screen();
    out_.endLine();
    numbered_.clear();
    const auto number = [&](std::string_view command) {
        numbered_.emplace_back(command);
        out_.write((numbered_.size() < 10 ? " " : "") + std::to_string(numbered_.size()) + ". ", Style::accent);
        out_.hangIndent();
    };
    if (screen.mode == Mode::Ended) {
        out_.line("— " + session_.wording(Message::TheEnd) + " —", Style::bold);
        out_.line("undo, load, restart or quit", Style::faint);
    } else if (screen.mode == Mode::Explore && screen.interactions.size() > 1) {
        out_.line(screen.interactions.back().title, Style::bold);
    }
    // A terminal has nothing to click, so moves that only a link offers get numbers too.
    for (const Passage::Mark& mark : screen.passage.marks) {
        const auto unlisted = [&](const Offer& offer) { return !offer.listed && offer.id == mark.command; };
        if (screen.interactions.size() == 1 && std::any_of(screen.moves.begin(), screen.moves.end(), unlisted)) {
            number(mark.command);
            out_.line(std::string_view(screen.passage.text).substr(mark.begin, mark.end - mark.begin), Style::link);
        }
    }
    for (const MenuItem& item : session_.menu()) {
        if (item.kind == MenuItem::Kind::Locked) {
            out_.write("    ");
            out_.hangIndent();
            out_.line(item.label + " (" + item.reason + ")", Style::faint);
        } else {
            number(item.command);
            out_.write(item.label, item.kind == MenuItem::Kind::Thing ? Style::link : "");
            out_.line(item.kind == MenuItem::Kind::Thing || item.kind == MenuItem::Kind::Inventory ? "…" : "");
        }
    }
}

} // namespace wend
