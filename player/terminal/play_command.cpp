#include "player/terminal/play_command.h"

#include "player/controller/failures.h"
#include "player/support/files/files.h"
#include "player/support/platform/platform.h"
#include "player/terminal/console.h"
#include "player/terminal/folder_storage.h"
#include "player/terminal/terminal_game.h"
#include "runtime/play/step_lines.h"
#include "runtime/program/program.h"
#include "runtime/protocol/line_protocol.h"
#include "runtime/translation/languages.h"

#include <QCommandLineParser>
#include <QDir>
#include <QLocale>
#include <QRandomGenerator>

#include <iostream>

namespace wend {
namespace {

void speakProtocol(Session& session, const std::vector<std::string>& notices) {
    LineProtocol protocol(
        session, {[](const std::string& path, const std::string& contents) { files::write(toQt(path), contents); },
                  [](const std::string& path) { return files::read(toQt(path)); }});
    console::LineReader input;
    std::string out;
    protocol.greet(out, notices);
    for (std::string_view line;; protocol.answer(line, out)) {
        // Answers to lines that came together go out together.
        if (!input.hasLineReady() || out.size() > 1U << 15U) {
            std::cout << out << std::flush;
            out.clear();
        }
        if (!input.read(line)) {
            return;
        }
    }
}

/// Gives the notices of Session::load. A refusal names the file.
std::vector<std::string> loadSave(Session& session, const QString& file) {
    std::string bytes = files::read(file);
    try {
        return session.load(std::move(bytes));
    } catch (const InputError& error) {
        files::fail(file, toQt(error.what()));
    }
}

void playInTerminal(const Game& game, Session session, const QString& file, std::vector<std::string> notices) {
    // Prose is hard to read in longer lines.
    constexpr std::size_t widestLine = 88;
    if (!session.openingError().empty()) {
        notices.push_back(controller::noticeOfFault(session, session.openingError()));
    }
    // This holds only what is earned across plays, since the saves are files that the reader names. Piped input must
    // give the same output every time, so it neither reads nor adds to what a reader has earned.
    FolderStorage lasting(*game->untranslated().source.header);
    controller::MemoryStorage passing;
    controller::Storage& storage = platform::inputIsTerminal() ? static_cast<controller::Storage&>(lasting) : passing;
    controller::Controller controller(game, storage, std::move(session));
    Typesetter out(std::cout, std::min(console::width(), widestLine), console::wantsColour());
    TerminalGame terminal(controller, out, toStd(files::projectName(file)) + ".save");
    if (platform::inputIsTerminal()) {
        terminal.askBeforeLosingProgress();
    }
    terminal.greet(notices);
    console::LineReader input;
    for (std::string_view line; input.read(line);) {
        if (!terminal.handleLine(line)) {
            return;
        }
    }
    std::cout << '\n';
}

} // namespace

int runReportingErrors(const std::function<int()>& command) {
    try {
        return command();
    } catch (const InputError& error) {
        std::cerr << console::printable(error.what()) << '\n';
        return ExitUnusable;
    }
}

std::optional<QStringList> parseArguments(QCommandLineParser& parser, const QStringList& arguments,
                                          const QString& usage, qsizetype least, qsizetype most) {
    parser.addOption({{"h", "help"}, "Show this help."});
    const auto refuse = [&](const QString& cause) { throw InputError(toStd(cause + "\nUsage: " + usage)); };
    if (!parser.parse(QStringList("wend") + arguments)) {
        refuse(parser.errorText());
    }
    if (parser.isSet("help")) {
        const QString help = parser.helpText();
        std::cout << toStd("Usage: " + usage + help.mid(help.indexOf('\n')));
        return std::nullopt;
    }
    QStringList given = parser.positionalArguments();
    if (given.size() < least) {
        refuse("An argument is missing.");
    }
    if (given.size() > most) {
        refuse("Unexpected argument '" + given[most] + "'.");
    }
    return given;
}

void printProblems(const QString& file, const std::vector<Problem>& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += toStd(file) + ": " + problem.place +
                 (problem.severity == Severity::Error ? ": error: " : ": warning: ") + problem.message + '\n';
    }
    std::cerr << console::printable(lines);
}

int playCommand(const QString& program, const QStringList& arguments, const QString& defaultGame) {
    QCommandLineParser parser;
    parser.addOptions(
        {{"seed", "Start the dice from this number, not from a random one.", "N"},
         {"load", "Go on from a saved game.", "SAVE"},
         {"language", "Play a translation, such as de. en-XA is a made-up long language, for testing.", "TAG"},
         {"json", "Speak the line protocol: one JSON object for each line read."}});
    const QString usage =
        program + (defaultGame.isEmpty() ? " GAME" : " [GAME]") + " [--seed N] [--load SAVE] [--language TAG] [--json]";
    const auto given = parseArguments(parser, arguments, usage, defaultGame.isEmpty() ? 1 : 0, 1);
    if (!given) {
        return ExitFine;
    }
    const std::uint32_t seed =
        parser.isSet("seed") ? parseSeed(toStd(parser.value("seed"))) : QRandomGenerator::global()->generate();
    const QString file = files::findProject(given->value(0, defaultGame));
    Game game = Program::compile(files::readProjectWithTranslations(file));
    if (game->hasErrors()) {
        printProblems(file, game->problems);
        return ExitGameIsFaulty;
    }
    if (parser.isSet("language")) {
        game = translation::inLanguage(game, toStd(parser.value("language")));
    } else if (platform::inputIsTerminal() && !parser.isSet("json")) {
        // Piped input must give the same output on every computer.
        const std::string tag = translation::languageFor(*game, systemLanguages());
        game = tag.empty() ? game : translation::inLanguage(game, tag);
    }
    std::optional<Session> session;
    try {
        session.emplace(game, Opening{seed, {}});
    } catch (const InputError& error) {
        std::cerr << console::printable(toStd(file) + ": " + error.what()) << '\n';
        return ExitGameIsFaulty;
    }
    std::vector<std::string> notices;
    if (parser.isSet("load")) {
        notices = loadSave(*session, parser.value("load"));
    }
    if (parser.isSet("json")) {
        speakProtocol(*session, notices);
    } else {
        playInTerminal(game, std::move(*session), file, notices);
    }
    return ExitFine;
}

std::vector<std::string> systemLanguages() {
    std::vector<std::string> tags;
    for (const QString& tag : QLocale::system().uiLanguages()) {
        tags.push_back(toStd(tag));
    }
    return tags;
}

QString folderBesidePlayer() {
    const QDir own(QCoreApplication::applicationDirPath());
    // An export for Windows has the game below its program, and one for Linux beside bin.
    for (const char* folder : {".", "game", "../game"}) {
        if (!files::projectsIn(own.filePath(folder)).isEmpty()) {
            return QDir::cleanPath(own.filePath(folder));
        }
    }
    return own.path();
}

} // namespace wend
