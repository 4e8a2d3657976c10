#include "editor/analysis/lint/check.h"
#include "editor/cli/subcommands.h"
#include "editor/export/destination.h"
#include "editor/export/export_job.h"

namespace wend {

int exportCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(
        {{"target", "Where it is to be played: web or linux.", "TARGET"},
         {{"o", "output"}, "The folder to write; or an archive, NAME.zip for web and NAME.tar.gz for linux.", "FOLDER"},
         {"skip-walkthroughs", "Export even if a walkthrough fails."}});
    const QString usage = "wend export GAME --target web|linux -o FOLDER [--skip-walkthroughs]";
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    const QString target = parser.value("target");
    const QString output = parser.value("output");
    const bool isKnown = target == "web" || target == "linux";
    if (!isKnown || output.isEmpty()) {
        const QString cause = isKnown ? "Name the folder to write with -o." : R"(The target must be "web" or "linux".)";
        throw InputError(toStd(cause + "\nUsage: " + usage));
    }
    const OpenGame game(given->front());
    printProblems(game.file, checkProject(*game.program, game.folder));
    const ExportJob job{game.program, game.folder,
                        parser.isSet("skip-walkthroughs") ? Walkthroughs() : readWalkthroughs(game.file),
                        target == "web" ? ExportTarget::Web : ExportTarget::Linux, output};
    try {
        runExport(job);
    } catch (const FaultyGame& fault) {
        std::cerr << console::printable(toStd(game.file) + ": " + fault.what()) << '\n';
        if (!game.program->hasErrors()) {
            std::cerr << "Nothing was exported. Mend the game or the walkthrough, or add --skip-walkthroughs.\n";
        }
        return ExitGameIsFaulty;
    }
    say(packingOf(output) == Packing::Folder
            ? "Exported. Start the game with " + QDir(output).filePath(entryPoint(job.target))
            : "Exported to " + output);
    return ExitFine;
}

} // namespace wend
