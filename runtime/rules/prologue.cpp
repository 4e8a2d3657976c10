#include "runtime/rules/prologue.h"

#include "runtime/rules/effects.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/offers.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"

#include <algorithm>

namespace wend {
namespace {

constexpr std::size_t mostPrologueMoves = 1000;

std::string presentAnswer(Play& play) {
    const Waiting& question = play.world.agenda().questions.front();
    const compiled::Effect& ask = *play.program.anchors[question.anchor].effect;
    return spoken(play, read(play, locate(play, ask.subject->root, question.scope)));
}

Move prologueMove(Play& play, const Situation& situation, Index characterClass, std::size_t number) {
    const Program& program = play.program;
    const std::string_view line = situation.mode == Mode::Dialogue ? program.placeName(currentNode(play).place) : "";
    if (line == "creation/classes" && characterClass != none) {
        return situation.moves.at(characterClass).move;
    }
    return situation.moves[line == "creation/raised" ? number % situation.moves.size() : 0].move;
}

} // namespace

bool isOpeningHeldBy(const World& world, Waiting waiting) {
    const Program& program = world.program();
    return !program.source.header->asksFirst && program.prologue == none && world.get(Global::Turn) == 0 &&
           waiting.anchor != none &&
           program.placeName(program.anchors[waiting.anchor].effect->place).starts_with("setup/");
}

bool waitsForSetup(const World& world) {
    const Agenda& agenda = world.agenda();
    const auto holds = [&](Waiting waiting) { return isOpeningHeldBy(world, waiting); };
    const auto isTalkThatHolds = [&](const Encounter& each) { return !each.isFight() && holds(each.then); };
    return !world.fight() && (std::any_of(agenda.questions.begin(), agenda.questions.end(), holds) ||
                              std::any_of(agenda.queued.begin(), agenda.queued.end(), isTalkThatHolds) ||
                              (agenda.open && isTalkThatHolds(*agenda.open)));
}

void endPrologue(Play& play, const Encounter& last) {
    play.isFree = true;
    play.isLookDue = true;
    tell(play, play.program.intro, {});
    resume(play, last.then);
}

void skipPrologue(Play& play, Index characterClass) {
    Situation situation;
    for (std::size_t moves = 0; isInPrologue(play.world); ++moves) {
        Play next(play.world, nullptr, play.dice);
        survey(next, situation);
        std::erase_if(situation.moves, [](const Possibility& possibility) { return possibility.locked; });
        if (situation.moves.empty() || moves == mostPrologueMoves) {
            next.fail("What comes before the story cannot be played by taking the first choice.");
        }
        const std::string answer = situation.mode == Mode::Question ? presentAnswer(next) : "";
        makeMove(next, prologueMove(next, situation, characterClass, moves), answer);
    }
}

void openGameAs(Play& play, Index characterClass) {
    openGame(play);
    skipPrologue(play, characterClass);
}

} // namespace wend
