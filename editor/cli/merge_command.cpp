#include "editor/cli/subcommands.h"
#include "editor/project/merge.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"

#include <iostream>
#include <optional>

namespace wend {
namespace {

/// One of the three files. Git's names for them say nothing, so messages go by `role`.
struct MergeInput {
    MergeInput(const QString& path, const QString& role) : bytes(files::read(path)) {
        try {
            game = files::parseProject(role, bytes);
        } catch (const InputError& error) {
            fault = error.what();
        }
    }

    std::string bytes;
    /// Nothing if it is no project, and then `fault` says why.
    std::optional<model::Game> game;
    std::string fault;
};

/// Git keeps OURS whatever the exit status. Left as it was, it would pass for the merged file.
std::string withConflictMarkers(const std::string& ours, const std::string& theirs) {
    const auto wholeLines = [](const std::string& text) { return text.ends_with('\n') ? text : text + '\n'; };
    return "<<<<<<< checked out\n" + wholeLines(ours) + "=======\n" + wholeLines(theirs) + ">>>>>>> incoming\n";
}

void noteUnreadableBase(Merge& merge) {
    auto header = std::make_shared<model::Header>(*merge.game.header);
    ConflictNotes notes = conflictNotesOf(header->strays);
    addConflictNote(notes, "(base)", "Their common ancestor could not be read, so what only one deleted is back.");
    std::erase_if(header->strays, [](const Json::Member& stray) { return stray.first == conflictKey; });
    header->strays.emplace_back(conflictKey, std::move(notes));
    merge.game.header = std::move(header);
}

void complain(const std::string& line) {
    std::cerr << console::printable(line) << '\n';
}

} // namespace

int mergeCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    const auto given = parseArguments(parser, arguments, "wend merge BASE OURS THEIRS", 3, 3);
    if (!given) {
        return ExitFine;
    }
    const QString& result = given->at(1);
    const MergeInput base(given->at(0), "The common ancestor");
    const MergeInput ours(result, "The checked-out version");
    const MergeInput theirs(given->at(2), "The incoming version");
    if (!ours.game || !theirs.game) {
        files::write(result, withConflictMarkers(ours.bytes, theirs.bytes));
        complain(ours.game ? theirs.fault : ours.fault);
        complain("Nothing was merged. The file now holds both versions whole, between conflict markers.");
        return ExitUnusable;
    }
    Merge merge = mergeGames(base.game.value_or(model::Game()), *ours.game, *theirs.game);
    // Git gives an empty base for a file that both branches added.
    const bool isBaseUnreadable = !base.game && !base.bytes.empty();
    if (isBaseUnreadable) {
        noteUnreadableBase(merge);
    }
    files::write(result, format::writeProject(merge.game));
    if (isBaseUnreadable) {
        complain(base.fault);
        complain("All that either version has was kept, so what only one of them deleted is back.");
    }
    for (const std::string& place : merge.conflicts) {
        complain(place + ": both sides changed this.");
    }
    if (!merge.conflicts.empty()) {
        complain("The checked-out version stands: in a merge your branch, in a rebase the branch that you rebase onto. "
                 "Open the project; Problems shows what the other side has.");
    }
    return merge.conflicts.empty() && !isBaseUnreadable ? ExitFine : ExitGameIsFaulty;
}

} // namespace wend
