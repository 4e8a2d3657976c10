#include "player/terminal/terminal_game.h"

#include "player/controller/about.h"
#include "player/controller/failures.h"
#include "player/controller/status.h"
#include "player/controller/story.h"
#include "player/support/files/files.h"
#include "player/terminal/passage_printer.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/rules/play.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

using controller::Action;
using Style = Typesetter::Style;

std::string capitalised(std::string words) {
    capitalise(words);
    return words;
}

std::string withNote(const MenuItem& item) {
    return capitalised(item.label) + (item.note.empty() ? "" : " [" + item.note + ']');
}

/// "  Second goblin 3 / 6 (Poisoned, 2 rounds) · Your target"
std::string lineOf(const Session& session, const controller::Fighter& fighter) {
    std::string words = capitalised(fighter.health.name) + ' ' + fighter.health.text;
    for (const std::string& status : fighter.statuses) {
        words = session.wording(Message::Remarked, {words, status});
    }
    return "  " + words + (fighter.isTarget ? " · " + session.wording(Message::YourTarget) : "");
}

bool holdsSomethingElse(const QString& file) {
    return QFileInfo(file).size() > 0 && files::read(file).find("\"wend_save\"") == std::string::npos;
}

} // namespace

void TerminalGame::greet(const std::vector<std::string>& notices) {
    if (!controller_.header().title.empty()) {
        out_.line(controller_.header().title, Style::bold);
    }
    if (controller::hasAboutPage(controller_.header())) {
        showTitleWords();
    }
    out_.line(session_.wording(Message::TerminalHint), Style::faint);
    resume(notices);
    out_.prompt("> ");
}

void TerminalGame::showTitleWords() {
    const controller::TitleWords words = controller::titleWordsOf(controller_.header(), session_);
    const auto show = [this](const std::string& text, std::string_view style) {
        if (!text.empty()) {
            out_.line(squeezed(text), style);
        }
    };
    show(controller_.header().author, Style::italic);
    show(words.version, Style::faint);
    show(words.blurb, {});
    show(words.warning, Style::bold);
    out_.endLine();
    showPageTitles(controller_.trophyPages());
}

void TerminalGame::showNotices(const std::vector<std::string>& notices) {
    for (const std::string& notice : notices) {
        out_.line(notice, Style::alert);
    }
}

void TerminalGame::resume(const std::vector<std::string>& notices) {
    showNotices(notices);
    // The last move of a saved game may not say where the reader stands.
    if (!controller::describesLocation(session_.screen())) {
        printPassage(out_, session_.surroundings());
    }
    showScreen();
}

bool TerminalGame::handleLine(std::string_view line) {
    try {
        dispatch(trimmed(line));
    } catch (const ScriptError& error) {
        out_.line(controller::noticeOfFault(session_, error.what()), Style::alert);
    } catch (const InputError& error) {
        out_.line(error.what(), Style::alert);
    }
    out_.prompt(hasQuit_ ? "" : "> ");
    return !hasQuit_;
}

void TerminalGame::dispatch(std::string_view line) {
    if (unconfirmed_) {
        takeAnswer(line);
        return;
    }
    if (pausedAt_ && (line.empty() || line == "1")) {
        readOn();
        return;
    }
    // Whatever else is typed finds the passage read to its end.
    while (pausedAt_) {
        readOn();
    }
    const bool isAsked = session_.screen().mode == Mode::Question;
    const bool isSlashed = line.starts_with('/');
    const auto [typed, argument] = splitFirstWord(line.substr(isSlashed ? 1 : 0));
    const std::string word = toStd(toQt(typed).toLower());
    if (line.empty() ||
        ((!isAsked || isSlashed) && (runCommand(word, argument) || showPage(line.substr(isSlashed ? 1 : 0))))) {
        return;
    }
    if (isSlashed) {
        throw InputError(session_.wording(Message::TerminalHelp));
    }
    std::string chosen(line);
    const bool isNumber = std::all_of(line.begin(), line.end(), isDigit);
    if (isAsked && (!isNumber || controller::needsTypedAnswer(session_.screen()))) {
        chosen = "answer " + chosen;
    } else if (isNumber) {
        const double number = parseNumber(line).value_or(0);
        if (number < 1 || number > static_cast<double>(numbered_.size())) {
            throw InputError(session_.wording(Message::NoSuchChoice, {std::string(line)}));
        }
        chosen = numbered_[static_cast<std::size_t>(number) - 1];
    } else if (!wordIn<Verb>(verbNames, word)) {
        throw InputError(session_.wording(Message::TerminalHelp));
    }
    if (controller_.perform(chosen).story == controller::Update::Story::Unchanged) {
        showMenu();
    } else {
        showScreen();
    }
}

bool TerminalGame::runCommand(std::string_view word, std::string_view argument) {
    const QString file = toQt(argument.empty() ? defaultSave_ : argument);
    if (word == "quit" || word == "q") {
        confirm(Action::Leave, [this] { hasQuit_ = true; });
    } else if (word == "help" || word == "?") {
        out_.line(session_.wording(Message::TerminalHelp), Style::faint);
        showPageTitles(allPages());
        if (controller_.languages().size() > 1) {
            showLanguages();
        }
        if (controller_.stateOf(Action::Retry).isVisible) {
            out_.line(controller::labelled(session_, "retry", session_.wording(Message::Retry)), Style::faint);
        }
        if (controller_.stateOf(Action::PreviousGame).isVisible) {
            out_.line(controller::labelled(session_, "previous", session_.wording(Message::PreviousGame)),
                      Style::faint);
        }
    } else if (word == "save") {
        save(file);
    } else if (word == "load") {
        load(file);
    } else if (word == "previous" && controller_.stateOf(Action::PreviousGame).isVisible) {
        resume(controller_.act(Action::PreviousGame).notices);
    } else if (word == "look" || word == "l") {
        look();
    } else if (word == "inventory" || word == "i") {
        showInventory();
    } else if (word == "back" || word == "b") {
        controller_.perform("unfocus");
        showMenu();
    } else if (word == "undo" || word == "u") {
        const std::string undone = session_.screen().chosen;
        controller_.act(Action::Undo);
        out_.line('(' + controller::labelled(session_, session_.wording(Message::Undo), undone) + ')', Style::faint);
        showScreen();
    } else if (word == "redo" || word == "r") {
        controller_.act(Action::Redo);
        showScreen();
    } else if (word == "retry" && controller_.stateOf(Action::Retry).isVisible) {
        confirm(Action::Retry, [this] { resume(controller_.act(Action::Retry).notices); });
    } else if (word == "page") {
        if (!showPage(argument)) {
            throw InputError(session_.wording(Message::NoSuchPage, {inQuotes(argument)}));
        }
    } else if (word == "language" && !argument.empty()) {
        controller_.setLanguage(argument);
        resume({});
    } else if (word == "language") {
        showLanguages();
    } else if (word == "restart") {
        confirm(Action::Restart, [this] {
            showNotices(controller_.act(Action::Restart).notices);
            showScreen();
        });
    } else {
        return false;
    }
    return true;
}

void TerminalGame::confirm(Action action, std::function<void()> proceed) {
    const controller::ActionState state = controller_.stateOf(action);
    if (!asksFirst_ || !state.isEnabled || !state.confirmation) {
        proceed();
        return;
    }
    out_.line(session_.wording(state.confirmation->question), Style::bold);
    out_.line(" 1. " + session_.wording(state.confirmation->agreement));
    out_.line(" 2. " + session_.wording(Message::Cancel));
    unconfirmed_ = std::move(proceed);
}

void TerminalGame::takeAnswer(std::string_view line) {
    const std::function<void()> proceed = std::exchange(unconfirmed_, nullptr);
    const std::string answer = toStd(toQt(line).toLower());
    if (answer == "1" || answer == "y" || answer == session_.wording(Message::Yes)) {
        proceed();
    } else {
        showMenu();
    }
}

void TerminalGame::save(const QString& file) {
    if (holdsSomethingElse(file)) {
        files::fail(file, toQt(session_.wording(Message::NotASaveFile)));
    }
    controller::failingWith(session_, Message::FileNotWritten, [&] { files::write(file, controller_.exportSave()); });
    controller_.noteExported();
    const std::string saved = session_.wording(Message::Saved);
    out_.line(trimmed(session_.wording(Message::Remarked, {saved, toStd(file)})), Style::faint);
}

void TerminalGame::load(const QString& file) {
    const std::string bytes = controller::failingWith(session_, Message::CannotLoad, [&] { return files::read(file); });
    confirm(Action::LoadSave, [this, bytes, name = toStd(QDir::toNativeSeparators(file))] {
        resume(controller_.importSave(bytes, name).notices);
    });
}

void TerminalGame::look() {
    if (session_.screen().mode != Mode::Explore) {
        showScreen();
        return;
    }
    while (session_.screen().interactions.size() > 1) {
        controller_.perform("unfocus");
    }
    printPassage(out_, session_.surroundings());
    showStatus();
    showMenu();
}

void TerminalGame::showInventory() {
    const Screen& screen = session_.screen();
    if (screen.inventory.empty()) {
        out_.line(session_.wording(Message::EmptyHanded));
    } else if (screen.mode == Mode::Explore) {
        controller_.perform("focus inventory");
        showMenu();
    } else {
        std::string names;
        for (const ThingView& thing : screen.inventory) {
            names = names.empty() ? thing.name : session_.wording(Message::ListComma, {names, thing.name});
        }
        out_.line(controller::labelled(session_, session_.wording(Message::Carrying), names));
    }
}

std::vector<controller::PageLink> TerminalGame::allPages() const {
    std::vector<controller::PageLink> pages = controller_.pages();
    const std::vector<controller::PageLink> trophies = controller_.trophyPages();
    pages.insert(pages.end(), trophies.begin(), trophies.end());
    return pages;
}

bool TerminalGame::showPage(std::string_view title) {
    const std::vector<controller::PageLink> pages = allPages();
    const auto found = std::find_if(pages.begin(), pages.end(), [&](const controller::PageLink& link) {
        return toQt(link.title).compare(toQt(title), Qt::CaseInsensitive) == 0;
    });
    if (found == pages.end()) {
        return false;
    }
    const Page page = controller_.openPage(found->id);
    out_.endLine();
    out_.line("— " + page.title + " —", Style::bold);
    for (const PageSection& section : page.sections) {
        printPassage(out_, section.passage);
        for (const Stat& stat : section.stats) {
            out_.line("  " + std::string(stat.name) + ' ' + controller::readoutOf(stat, session_.program()).text);
        }
    }
    showMenu();
    return true;
}

void TerminalGame::showPageTitles(const std::vector<controller::PageLink>& pages) {
    std::string titles;
    for (const controller::PageLink& page : pages) {
        titles += (titles.empty() ? "" : " · ") + page.title + (page.hasNews ? " ●" : "");
    }
    if (!titles.empty()) {
        out_.line(session_.wording(Message::PagesHint, {titles}), Style::faint);
    }
}

void TerminalGame::showLanguages() {
    for (const translation::Language& language : controller_.languages()) {
        out_.line(controller::labelled(session_, "language " + language.tag, language.name), Style::faint);
    }
}

void TerminalGame::showScreen() {
    pausedAt_.reset();
    readOn();
}

void TerminalGame::readOn() {
    const Passage& passage = session_.screen().passage;
    const std::vector<std::size_t> stops = controller::readingStops(passage);
    const std::size_t from = pausedAt_.value_or(0);
    const std::size_t to = pausedAt_ ? *std::upper_bound(stops.begin(), stops.end(), from) : stops.front();
    printPassage(out_, passage, from, to);
    if (to < stops.back()) {
        pausedAt_ = to;
        out_.endLine();
        out_.write(" 1. ", Style::accent);
        out_.line(session_.wording(Message::Continue));
        return;
    }
    pausedAt_.reset();
    showStatus();
    const std::vector<controller::PageLink> pages = controller_.pages();
    if (std::any_of(pages.begin(), pages.end(), [](const controller::PageLink& page) { return page.hasNews; })) {
        showPageTitles(pages);
    }
    showMenu();
}

void TerminalGame::showStatus() {
    const Screen& screen = session_.screen();
    std::string status = screen.time;
    const auto add = [&](const std::string& name, const controller::Readout& readout) {
        status += (status.empty() ? "" : " · ") + (name.empty() ? "" : name + ' ') + readout.text;
    };
    const controller::Status all = controller::statusOf(session_);
    for (const controller::Readout& stat : all.stats) {
        add(stat.name, stat);
    }
    for (const Aside& aside : session_.asides()) {
        for (const Stat& stat : aside.stats) {
            add(std::string(stat.name), controller::readoutOf(stat, session_.program()));
        }
    }
    if (all.load) {
        add(all.load->name, *all.load);
    }
    if (screen.foe && !all.portraits.empty() && all.portraits.back().health) {
        add(capitalised(all.portraits.back().name), *all.portraits.back().health);
    }
    if (!status.empty() && screen.mode != Mode::Dialogue && screen.mode != Mode::Question) {
        out_.endLine();
        out_.line(status, Style::faint);
    }
    for (const controller::Side& side : all.sides) {
        out_.line(side.heading, Style::bold);
        for (const controller::Fighter& fighter : side.fighters) {
            out_.line(lineOf(session_, fighter));
        }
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
    const bool isFocused = controller::hasThingInFocus(screen);
    if (screen.mode == Mode::Ended) {
        if (const std::string theEnd = session_.wording(Message::TheEnd); !theEnd.empty()) {
            out_.line("— " + theEnd + " —", Style::bold);
        }
        const std::string commands = std::string(session_.canRetry() ? "retry, " : "") + "undo, load, restart";
        out_.line(session_.wording(Message::EndHint, {commands}), Style::faint);
        showPageTitles(controller_.trophyPages());
    } else if (isFocused) {
        out_.line(capitalised(screen.interactions.back().title), Style::bold);
    }
    // A terminal has nothing to click, so moves that only a link offers get numbers too.
    for (const Offer& offer : screen.moves) {
        if (isFocused || (offer.listed && !controller::isReplacedByLink(session_, offer.id))) {
            continue;
        }
        if (const Passage::Mark* link = screen.passage.findLink(offer.id)) {
            number(offer.id);
            out_.line(capitalised(screen.passage.text.substr(link->begin, link->end - link->begin)), Style::link);
        }
    }
    for (const MenuItem& item : controller::menuOf(session_)) {
        if (item.kind == MenuItem::Kind::Locked) {
            out_.write("    ");
            out_.hangIndent();
            out_.line(session_.wording(Message::Remarked, {withNote(item), item.reason}), Style::faint);
        } else {
            number(item.command);
            out_.write(withNote(item), item.kind == MenuItem::Kind::Thing ? Style::link : "");
            out_.line(item.kind == MenuItem::Kind::Thing || item.kind == MenuItem::Kind::Inventory ? "…" : "");
        }
    }
    for (const controller::Side& side : controller::statusOf(session_).sides) {
        for (const controller::Fighter& fighter : side.fighters) {
            if (!fighter.command.empty()) {
                number(fighter.command);
                out_.line(fighter.commandLabel, Style::link);
            }
        }
    }
}

} // namespace wend
