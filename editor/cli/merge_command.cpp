#include "editor/cli/subcommands.h"
#include "editor/project/merge.h"
#include "runtime/format/project_format.h"

namespace wend {

int mergeCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    const auto given = parseArguments(parser, arguments, "wend merge BASE OURS THEIRS", 3, 3);
    if (!given) {
        return ExitFine;
    }
    // Git gives an empty base for a file that both branches added.
    const model::Game base = files::read(given->at(0)).empty() ? model::Game() : files::readProject(given->at(0));
    const Merge merge = mergeGames(base, files::readProject(given->at(1)), files::readProject(given->at(2)));
    files::write(given->at(1), format::writeProject(merge.game));
    for (const std::string& place : merge.conflicts) {
        std::cerr << console::printable(place)
                  << ": both sides changed this. Open the project; Problems shows what the other side has.\n";
    }
    return merge.conflicts.empty() ? ExitFine : ExitGameIsFaulty;
}

} // namespace wend
