#include "editor/analysis/prover/deadlines.h"

#include "editor/analysis/prover/graph/guided_search.h"
#include "runtime/base/strings.h"
#include "runtime/play/step_lines.h"
#include "runtime/rules/step.h"

namespace wend::prover {
namespace {

constexpr std::size_t statesToFindAWin = 20'000;

/// Gives false if the move is not on offer.
bool playLine(World& world, std::string_view line, bool isFree) {
    Play play(world);
    Situation situation;
    survey(play, situation);
    for (const Possibility& offer : situation.moves) {
        std::string id;
        appendMoveId(id, world.program(), offer);
        if (!offer.locked && (id == line || offer.move.verb == Verb::Answer)) {
            play.isFree = isFree;
            makeMove(play, offer.move, splitFirstWord(line).second);
            return true;
        }
    }
    return false;
}

/// The state after a walkthrough whose moves take no turn once `timed` of them have been made; nothing if it cannot be
/// played so.
std::optional<State> afterHurrying(const Program& program, const Lines& lines, std::ptrdiff_t timed) {
    World world(program);
    auto line = lines.begin();
    const auto forceDice = [&] {
        const bool hasDice = line != lines.end() && isDiceLine(*line);
        world.changeAgenda().forcedDice = hasDice ? parseDice(splitFirstWord(*line++).second) : std::vector<int>();
    };
    try {
        forceDice();
        Play opening(world);
        openGame(opening);
        // What the opening has left over belongs to the first move.
        for (; line != lines.end(); ++line) {
            if (line != lines.begin() + 1 || world.agenda().forcedDice.empty()) {
                forceDice();
            }
            if (line == lines.end() || !playLine(world, *line, timed-- <= 0)) {
                return std::nullopt;
            }
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return world.state();
}

} // namespace

bool losesOnlyByTime(const Program& program, const Abstraction& abstraction, const Landmarks& landmarks,
                     const Lines& walkthrough, const Budget& budget) {
    const auto winsAfter = [&](std::ptrdiff_t timed, const Budget& share) {
        const std::optional<State> state = afterHurrying(program, walkthrough, timed);
        if (!state) {
            return false;
        }
        std::string key;
        Packer(abstraction).pack(*state, key);
        Graph graph(abstraction, landmarks, 1, key);
        return GuidedSearch(graph).seek(0, goal::win, share, statesToFindAWin);
    };
    // A walkthrough may need time to pass, as for a tide. Then only its last move can be hurried.
    const std::ptrdiff_t moves = movesIn(walkthrough);
    return abstraction.hasClock && moves > 0 &&
           (winsAfter(0, budget.part(0.7)) || (moves > 1 && winsAfter(moves - 1, budget)));
}

} // namespace wend::prover
