#include "editor/analysis/check.h"
#include "editor/bundles/linux_bundle.h"
#include "editor/cli/subcommands.h"

namespace wend {

int exportCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(
        {{"target", "The system to play on: linux.", "TARGET"}, {{"o", "output"}, "The folder to write.", "FOLDER"}});
    const QString usage = "wend export GAME --target linux -o FOLDER";
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    if (parser.value("target") != "linux" || parser.value("output").isEmpty()) {
        const QString cause =
            parser.value("target") == "linux" ? "Name the folder to write with -o." : "The target must be \"linux\".";
        throw InputError(toStd(cause + "\nUsage: " + usage));
    }
    const OpenGame game(given->front());
    printProblems(game.file, checkProject(*game.program, game.folder));
    if (game.program->hasErrors()) {
        std::cerr << "The game has errors, so it was not exported.\n";
        return ExitGameIsFaulty;
    }
    exportLinuxBundle(*game.program, game.folder, parser.value("output"));
    say("Exported. Start the game with " + QDir(parser.value("output")).filePath("play"));
    return ExitFine;
}

} // namespace wend
