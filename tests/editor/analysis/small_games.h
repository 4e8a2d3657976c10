#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/prover.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/wend.h"

#include <QTest>

namespace wend::test {

/// A project that starts in "hall" and has the endings "won" and "lost". `WIN` and `LOSE` stand for their effects,
/// and a single quote for one inside an expression.
inline std::string smallProject(QString members) {
    members.replace('\'', "\\\"");
    members.replace("WIN", R"({"do": "end", "ending": "won"})").replace("LOSE", R"({"do": "end", "ending": "lost"})");
    return R"({"wend": 1, "start": "hall", "endings": [{"id": "won", "outcome": "win"}, {"id": "lost", "outcome": "lose"}],)" +
           toStd(members) + '}';
}

inline Game checkedGame(std::string bytes) {
    Game game = loadGame(std::move(bytes));
    return game->hasErrors()
               ? throw std::runtime_error(game->problems.front().place + ": " + game->problems.front().message)
               : game;
}

inline Game millGame() {
    return checkedGame(files::read(WEND_SOURCE_DIR "/templates/mill/mill.wend.json"));
}

inline QString joinedLines(const std::vector<std::string>& lines) {
    QStringList list;
    for (const std::string& line : lines) {
        list << toQt(line);
    }
    return list.join(", ");
}

inline QString joinedPlaces(const std::vector<GamePlace>& places) {
    QStringList list;
    for (const GamePlace& place : places) {
        list << toQt(place.text());
    }
    return list.join(", ");
}

/// How the oracle's Truth names a move.
inline std::string causeInTruth(const MoveKey& move) {
    return move.place.text() + ' ' + move.id;
}

/// The key can be left above a drop that has no way back.
inline const QString chuteGame = R"("locations": [
    {"id": "hall", "name": "Hall", "exits": [{"id": "down", "label": "Jump", "to": "pit"}]},
    {"id": "pit", "name": "Pit", "actions": [{"id": "open", "label": "Open the hatch", "with": "key", "effects": [WIN]}]}],
    "entities": [{"id": "key", "name": "brass key", "in": "hall", "portable": true}])";

} // namespace wend::test
